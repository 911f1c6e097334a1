package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/save/textfile"
)

// music is no cue, but the command takes it for one.
const music audio.Cue = "music"

func soundCommand(args []string) error {
	flags := newFlags()
	streak, exact, out := flags.Int("streak", 0, ""), flags.Bool("exact", false, ""), flags.String("out", "", "")
	words, err := parse(flags, args)
	sound := audio.Sound{Cue: audio.Cue(strings.ToLower(strings.Join(words, " "))), Streak: *streak}
	names := append(audio.Cues(), music)
	switch {
	case err != nil:
		return err
	case !slices.Contains(names, sound.Cue):
		return wrongCall(fmt.Sprintf("there is no cue %q; use one of %v", sound.Cue, names))
	case *streak < 0:
		return wrongCall("--streak cannot be negative; use 0 or more")
	case *exact && sound.Cue == music:
		return wrongCall("the music comes only through the master stage; leave out --exact")
	case *out == "":
		return wrongCall("sound needs a file to write; add --out FILE.wav")
	}

	if err := checkOutput("--out", *out); err != nil {
		return err
	}

	var clip audio.Clip
	switch {
	case sound.Cue == music:
		clip = renderMusic(game.Streak(*streak).Tier())
	case *exact:
		clip = audio.RenderExact(sound)
	default:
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

// renderMusic plays a short round at full volume: calm, then ever more urgent, then a second to fade out.
func renderMusic(tier game.Tier) audio.Clip {
	const calm, urgent, second = 20, 10, 2 * audio.SampleRate
	clip := audio.Clip{Channels: 2, Samples: make([]float32, (calm+urgent+1)*second)}
	mixer := audio.NewMixer(1) // always one tune, so that two tiers can be compared
	mixer.SetMusicVolume(1)
	for at := range calm + urgent + 1 {
		mixer.SetMood(audio.Mood{Playing: at < calm+urgent, Layers: int(tier), Urgency: float32(at+1-calm) / urgent})
		mixer.Mix(clip.Samples[at*second:][:second])
	}
	return clip
}
