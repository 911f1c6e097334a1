package main

import (
	"errors"
	"fmt"
	"os"

	"numberhunt/game/replay"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/save/replays"
)

func replayCommand(args []string) error {
	o, flags := gameFlags()
	verify := flags.Bool("verify", false, "")
	files, err := parse(flags, args)
	if err != nil {
		return err
	}
	if len(files) != 1 {
		return wrongCall("replay needs one file, such as one from the replays folder beside settings.toml")
	}
	if o.replay, err = replays.Load(files[0]); err != nil {
		remedy := "name a replay just as the game saved it"
		if errors.Is(err, replay.ErrNewer) {
			remedy = "update the game"
		}
		return fmt.Errorf("cannot play %s: %w; %s", files[0], err, remedy)
	}
	if !*verify {
		o.replayPath = files[0]
		return launch(o)
	}
	match, end, _ := o.replay.Verify() // Load has refused a mismatch
	log := eventlog.New(os.Stdout)
	log.Event(end, match)
	return log.Flush()
}
