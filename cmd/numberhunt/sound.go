package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"numberhunt/audio"
	"numberhunt/internal/textfile"
)

func soundCommand(args []string) error {
	flags := newFlags()
	streak, exact, out := flags.Int("streak", 0, ""), flags.Bool("exact", false, ""), flags.String("out", "", "")
	words, err := parse(flags, args)
	sound := audio.Sound{Cue: audio.Cue(strings.ToLower(strings.Join(words, " "))), Streak: *streak}
	switch {
	case err != nil:
		return err
	case !slices.Contains(audio.Cues(), sound.Cue):
		return wrongCall(fmt.Sprintf("there is no cue %q; use one of %v", sound.Cue, audio.Cues()))
	case *streak < 0:
		return wrongCall("--streak cannot be negative; use 0 or more")
	case *out == "":
		return wrongCall("sound needs a file to write; add --out FILE.wav")
	}

	var clip audio.Clip
	if *exact {
		clip = audio.RenderExact(sound)
	} else {
		clip = audio.Render(sound, rand.Uint64())
	}
	var wav bytes.Buffer
	if err = clip.WriteWAV(&wav); err == nil {
		err = os.WriteFile(*out, wav.Bytes(), 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w; choose another place with --out", *out, textfile.Cause(err))
	}
	return nil
}
