// Package simulation plays matches between bots with no screen and no real clock, and logs them.
package simulation

import (
	"io"
	"time"

	"numberhunt/game"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/tournament"
	"numberhunt/render/draw"
)

// Series is a run of matches whose seeds count up from the config's.
type Series struct {
	Config  game.Config
	Seats   seating.Lineup // bots only, or a match would never end
	Party   bool           // each of the Matches is a whole party
	Matches uint64
	Window  draw.Vec // the size for which the log gives the cells' places
}

// Play waits for out to take each match's lines, so that none is lost however slowly they are read.
func (s Series) Play(out io.Writer) error {
	log := eventlog.New(out)
	for range s.Matches {
		if s.Party {
			s.playParty(log)
		} else {
			s.playMatch(log, s.Config)
		}
		if err := log.Flush(); err != nil {
			return err
		}
		s.Config.Seed++
	}
	return nil
}

func (s Series) playParty(log *eventlog.Log) {
	party := tournament.New(s.Config)
	for !party.IsOver() {
		party.Record(s.playMatch(log, party.Config()))
	}
	log.PartyEnd(party)
}

func (s Series) playMatch(log *eventlog.Log, config game.Config) *game.Match {
	m := play.New(config, s.Seats.Players())
	logBoard := func(at game.Millis) { log.Board(at, m.Rules, draw.Fit(s.Window), hud.RestingLayout(m)) }
	m.Watch(eventlog.Scribe{Log: log, Match: m, LogBoard: logBoard})
	m.Deal(0)
	for now := time.Minute; m.Stage() != play.Finished; now += time.Minute {
		m.Run(now)
	}
	return m.Rules
}
