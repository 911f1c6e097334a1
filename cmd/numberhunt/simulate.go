package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"

	"numberhunt/internal/save/setting"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/seating"
	"numberhunt/internal/simulation"
	"numberhunt/render/draw"
)

// flagsOfAWindow set up no match, so simulate refuses them.
var flagsOfAWindow = []string{"size", "fullscreen", "reduced-motion", "lang", "mute", "event-log", "version"}

func simulateCommand(args []string) error {
	series, err := parseSeries(args)
	if err != nil {
		return err
	}
	if err := series.Play(os.Stdout); err != nil {
		return fmt.Errorf("cannot write the event log: %w; send the output somewhere else", textfile.Cause(err))
	}
	return nil
}

// parseSeries lays the flags over the settings of a first run, with a bot in each seat.
func parseSeries(args []string) (simulation.Series, error) {
	series := simulation.Series{Matches: 1}
	o, flags := gameFlags()
	flags.Func("matches", "", func(text string) (err error) {
		series.Matches, err = strconv.ParseUint(text, 10, 64)
		if err != nil || series.Matches == 0 {
			return errors.New("use a whole number, 1 or more")
		}
		return nil
	})
	if err := parseOnlyFlags(flags, args); err != nil {
		return series, err
	}
	if err := cmp.Or(refusePeople(o), refuseWindowFlags(flags)); err != nil {
		return series, err
	}
	if o.configDir != "" {
		complain("simulate reads no settings, so --config-dir changes nothing")
	}
	defaults := setting.Defaults()
	for seat := range defaults.Lineup.Seats() {
		defaults.Lineup[seat] = seating.Bot(defaults.Bot)
	}
	chosen := o.override(defaults)
	if err := o.check(&chosen); err != nil {
		return series, err
	}
	series.Seats, series.Window = chosen.Lineup, draw.Vec{X: float32(chosen.Width), Y: float32(chosen.Height)}
	series.Config, series.Party = chosen.Match(seating.Plan{Players: chosen.Players(), Sides: chosen.Sides}), chosen.Party
	series.Config.Seed = o.seed
	return series, nil
}

func refusePeople(o *options) error {
	for seat, c := range o.seats {
		if c != nil && !c.IsBot && !c.IsEmpty() {
			return wrongCall(fmt.Sprintf("simulate plays only bots, so --p%d cannot be %s; use bot:easy, bot:normal or bot:hard", seat+1, c))
		}
	}
	return nil
}

func refuseWindowFlags(flags *flag.FlagSet) (err error) {
	flags.Visit(func(given *flag.Flag) {
		if slices.Contains(flagsOfAWindow, given.Name) {
			err = wrongCall(fmt.Sprintf("simulate takes only the flags that set up a match, and writes to standard output; leave out --%s", given.Name))
		}
	})
	return err
}
