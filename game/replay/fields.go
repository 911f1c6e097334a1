package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"numberhunt/game"
)

var verbNames = []string{"tap", "move", "mark", "highlight", "pick"}

var lastTwist = slices.Max(game.Twists())

func (r *Replay) toFile() file {
	c := r.Config
	f := file{
		Version: formatVersion, Rules: max(c.Settled().Rules, 1), Played: r.Played, Seed: c.Seed, Events: r.Events,
		Options: options{
			Mode: c.Mode.String(), RoundsToWin: c.RoundsToWin, Calls: game.CallSetNames()[c.Calls],
			Side: c.Table.Side, Reverse: c.Table.Reverse, Twist: c.Twist.String(), Numbers: c.Numbers, Hop: c.Hop,
			Powers: c.Powers, MayDraw: c.MayDraw, Goal: c.Expedition.Goal,
		},
	}
	for perk := range c.Expedition.Perks.All {
		f.Options.Perks = append(f.Options.Perks, perk.String())
	}
	if c.Sides != game.EachAlone {
		f.Options.Sides = c.Sides.String()
	}
	for i, player := range r.Players {
		h := c.Handicap(game.Seat(i))
		f.Seats = append(f.Seats, fileSeat{player.Name, player.Controller, h.HeadStart, h.ShortLockout, h.HoldToMark, h.Hints, h.OneButton, player.Face})
	}
	for _, round := range r.Rounds {
		written := fileRound{Twist: round.Twist.String(), Ends: round.Ends}
		for _, t := range round.Commands {
			written.Commands = append(written.Commands, fmt.Sprintf("%d %d %s %d", t.At, t.Seat+1, verbNames[t.Verb], t.Cell))
		}
		f.Rounds = append(f.Rounds, written)
	}
	return f
}

func (f *file) toReplay() (*Replay, error) {
	o := f.Options
	mode, known := game.ModeNamed(o.Mode)
	r := &Replay{Played: f.Played, Events: f.Events, Config: game.Config{
		Seed: f.Seed, Seats: len(f.Seats), RoundsToWin: o.RoundsToWin, Calls: game.CallSet(slices.Index(game.CallSetNames(), o.Calls)),
		Mode: mode, Table: game.Table{Side: o.Side, Reverse: o.Reverse}, Twist: named(o.Twist, lastTwist),
		Sides: named(cmp.Or(o.Sides, game.EachAlone.String()), game.Together), Numbers: o.Numbers, Hop: o.Hop,
		Powers: o.Powers, MayDraw: o.MayDraw, Expedition: game.Expedition{Goal: o.Goal},
	}}
	c := &r.Config
	if f.Rules > 1 { // a settled config spells version 1 as 0
		c.Rules = f.Rules
	}
	for _, name := range o.Perks {
		perk, found := game.PerkNamed(name)
		c.Expedition.Perks, known = c.Expedition.Perks.With(perk), known && found
	}
	for i, s := range f.Seats {
		r.Players = append(r.Players, Player{s.Name, s.Controller, s.Face})
		c.SetHandicap(game.Seat(i), game.Handicap{
			HeadStart: s.HeadStart, ShortLockout: s.ShortLockout, HoldToMark: s.HoldToMark, Hints: s.Hints, OneButton: s.OneButton,
		})
	}
	if !known || c.Calls < 0 || c.Twist < 0 || *c != c.Settled() {
		return nil, refuse("it holds options that no match has")
	}
	var start game.Millis
	for _, written := range f.Rounds {
		round, err := written.toRound(*c, start)
		if err != nil {
			return nil, err
		}
		r.Rounds, start = append(r.Rounds, round), round.Ends
	}
	return r, nil
}

func (f *fileRound) toRound(c game.Config, start game.Millis) (Round, error) {
	round := Round{Twist: named(f.Twist, lastTwist), Ends: f.Ends}
	if f.Ends > longestMatch {
		return round, refuse("it holds a match of over 24 hours")
	}
	if round.Twist < 0 || round.Twist == game.AnyTwist || f.Ends < start {
		return round, refuse("it holds a round that no match has")
	}
	round.Commands = slices.Grow(round.Commands, len(f.Commands))
	for i, text := range f.Commands {
		t, ok := parseCommand(text)
		cells := c.Grid().Cells()
		if t.Verb == game.Mark {
			cells = game.Squares
		}
		crowded := i >= mostAtOnce && round.Commands[i-mostAtOnce].At == t.At
		if !ok || crowded || t.At < start || t.At > f.Ends ||
			t.Seat < 0 || int(t.Seat) >= c.Seats || t.Cell < game.NoCell || t.Cell >= cells {
			return round, refuse("it holds a command that no player can give, {0}", fmt.Sprintf("%.40q", text))
		}
		round.Commands, start = append(round.Commands, t), t.At
	}
	return round, nil
}

// parseCommand reads "time seat verb cell". fmt.Sscanf would take most of the time that a long file needs.
func parseCommand(text string) (_ Timed, ok bool) {
	atText, text, _ := strings.Cut(text, " ")
	seatText, text, _ := strings.Cut(text, " ")
	verbText, cellText, _ := strings.Cut(text, " ")
	at, atErr := strconv.ParseInt(atText, 10, 64)
	seat, seatErr := strconv.Atoi(seatText)
	cell, cellErr := strconv.Atoi(cellText)
	verb := slices.Index(verbNames, verbText)
	command := game.Command{Seat: game.Seat(seat - 1), Verb: game.Verb(verb), Cell: game.Cell(cell)}
	return Timed{game.Millis(at), command}, verb >= 0 && errors.Join(atErr, seatErr, cellErr) == nil
}

// named finds the value up to last that has the name, or -1.
func named[T interface {
	~int
	fmt.Stringer
}](name string, last T) T {
	for last >= 0 && last.String() != name {
		last--
	}
	return last
}
