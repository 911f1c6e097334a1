package main

import (
	"fmt"
	"os"

	"numberhunt/internal/eventlog"
	"numberhunt/internal/store"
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
	if o.replay, err = store.LoadReplay(files[0]); err != nil {
		return fmt.Errorf("cannot play %s: %w; use a replay just as this version or an earlier one saved it", files[0], err)
	}
	if !*verify {
		return launch(*o)
	}
	match, end, _ := o.replay.Verify() // LoadReplay has refused a mismatch
	log := eventlog.New(os.Stdout)
	log.Event(end, match)
	return log.Flush()
}
