package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/expedition"
	"numberhunt/internal/play"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/tournament"
	"numberhunt/render/draw"
)

// flagsOfAWindow set up no match, so simulate refuses them.
var flagsOfAWindow = []string{"size", "fullscreen", "reduced-motion", "lang", "mute", "event-log", "version"}

func simulateCommand(args []string) error {
	s, err := parseSeries(args)
	if err != nil {
		return err
	}
	if err := s.play(os.Stdout); err != nil {
		return fmt.Errorf("cannot write the event log: %w; send the output somewhere else", textfile.Cause(err))
	}
	return nil
}

// parseSeries lays the flags over the settings of a first run, with a bot in each seat.
func parseSeries(args []string) (series, error) {
	s := series{matches: 1}
	o, flags := gameFlags()
	flags.Func("matches", "", func(text string) (err error) {
		s.matches, err = strconv.ParseUint(text, 10, 64)
		if err != nil || s.matches == 0 {
			return errors.New("use a whole number, 1 or more")
		}
		return nil
	})
	if err := parseOnlyFlags(flags, args); err != nil {
		return s, err
	}
	if err := cmp.Or(refusePeople(o), refuseWindowFlags(flags)); err != nil {
		return s, err
	}
	if o.configDir != "" {
		complain("simulate reads no settings, so --config-dir changes nothing")
	}
	defaults := setting.Defaults()
	for seat := range defaults.Lineup.Seats() {
		defaults.Lineup[seat] = seating.Bot(defaults.Bot)
	}
	o.mode = cmp.Or(o.mode, new(defaults.Mode.String()))
	chosen := o.override(defaults)
	if err := o.check(&chosen); err != nil {
		return s, err
	}
	s.seats, s.window = chosen.Lineup, draw.Vec{X: float32(chosen.Width), Y: float32(chosen.Height)}
	s.config, s.party = chosen.Match(seating.Plan{Players: chosen.Players(), Sides: chosen.Sides}), chosen.Party
	s.config.Seed = o.seed
	if chosen.Expedition {
		s.trail = &chosen.Trail
	}
	return s, nil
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

// A series is matches between bots, with no screen and no real clock. Their seeds count up from the config's.
type series struct {
	config  game.Config
	seats   seating.Lineup    // bots only, or a match would never end
	party   bool              // each of the matches is a whole party
	trail   *expedition.Trail // if each is a whole Expedition
	matches uint64
	window  draw.Vec // the size for which the log gives the cells' places
}

// play waits for out to take each match's lines, so that none is lost however slowly they are read.
func (s series) play(out io.Writer) error {
	log := eventlog.New(out)
	for range s.matches {
		switch {
		case s.party:
			s.playParty(log)
		case s.trail != nil:
			s.playExpedition(log)
		default:
			s.playMatch(log, s.config)
		}
		if err := log.Flush(); err != nil {
			return err
		}
		s.config.Seed++
	}
	return nil
}

func (s series) playParty(log *eventlog.Log) {
	party := tournament.New(s.config, s.seats.Players())
	for !party.IsOver() {
		log.PartyGame(party)
		party.Record(s.playMatch(log, party.Config()))
	}
	log.PartyEnd(party)
}

func (s series) playExpedition(log *eventlog.Log) {
	run := &expedition.Run{Trail: *s.trail, Seed: s.config.Seed}
	for !run.IsOver() {
		if run.IsPicking() {
			perk := run.BotPick()
			log.PerkOffer(run, s.seats.Seats())
			log.Perk(perk)
			run.Pick(perk)
		}
		board := run.Config(s.config)
		log.Goal(run, board)
		run.Finish(s.playMatch(log, board))
	}
	log.ExpeditionEnd(run)
}

func (s series) playMatch(log *eventlog.Log, config game.Config) *game.Match {
	m := play.New(config, s.seats.Players())
	logBoard := func(at game.Millis) { log.Board(at, m.Rules, draw.Fit(s.window), hud.RestingLayout(m)) }
	m.Watch(&eventlog.Scribe{Log: log, Match: m, LogBoard: logBoard})
	m.Deal(0)
	for now := time.Minute; m.Stage() != play.Finished; now += time.Minute {
		m.Run(now)
	}
	return m.Rules
}
