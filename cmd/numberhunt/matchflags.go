package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
)

// matchOptions are the flags that say who plays what. A nil pointer is a flag that was not given.
type matchOptions struct {
	mode    *string // one of setting.ModeNames
	seats   [game.MaxSeats]*seating.Controller
	sides   *game.Sides
	numbers *game.Number
	powers  *bool
	twist   *game.Twist
	trail   *expedition.Trail
}

func (o *matchOptions) define(flags *flag.FlagSet) {
	chooseFrom(flags, "mode", setting.ModeNames(), func(i int) { o.mode = &setting.ModeNames()[i] })
	chooseFrom(flags, "sides", game.SidesNames(), func(i int) { o.sides = new(game.Sides(i)) })
	chooseFrom(flags, "numbers", setting.NumberNames(), func(i int) { o.numbers = &game.NumberChoices()[i] })
	chooseFrom(flags, "powers", []string{"on", "off"}, func(i int) { o.powers = new(i == 0) })
	chooseFrom(flags, "twist", setting.TwistNames(), func(i int) { o.twist = new(game.Twist(i)) })
	chooseFrom(flags, "trail", setting.TrailNames(), func(i int) { o.trail = new(expedition.Trail(i)) })
	for seat := range game.Seat(game.MaxSeats) {
		flags.Func(setting.SeatName(seat), "", o.seatSetter(seat))
	}
}

func chooseFrom(flags *flag.FlagSet, name string, choices []string, choose func(index int)) {
	flags.Func(name, "", func(text string) error {
		index := slices.Index(choices, strings.ToLower(text))
		if index < 0 {
			return errors.New("use " + oneOf(choices))
		}
		choose(index)
		return nil
	})
}

// oneOf lists choices, with "or" before the last.
func oneOf(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func (o *matchOptions) seatSetter(seat game.Seat) func(string) error {
	return func(name string) error {
		controller, ok := seating.ParseWithPhones(seat, name)
		if !ok {
			return fmt.Errorf("use one of %v, or phone1 to phone4", seating.Choices(seat))
		}
		o.seats[seat] = &controller
		return nil
	}
}

// layOver puts the flags in place of the saved settings. With --mode, a script gets
// the same match whatever was played last, so the saved guests, sides, board, powers and trail are dropped.
func (o *matchOptions) layOver(s *setting.Settings) {
	if o.mode != nil {
		first := setting.Defaults()
		s.ChooseMode(*o.mode)
		s.Sides, s.Numbers, s.Powers, s.Trail = first.Sides, first.Numbers, false, first.Trail
		clear(s.Lineup[first.Lineup.Seats():])
	}
	for seat, controller := range o.seats {
		switch {
		case controller == nil:
		case controller.IsEmpty():
			clear(s.Lineup[seat:]) // the seats after it too, unless a flag fills one
		default:
			s.Lineup = s.Lineup.With(game.Seat(seat), *controller)
		}
	}
	setIfGiven(&s.Sides, o.sides)
	setIfGiven(&s.Numbers, o.numbers)
	setIfGiven(&s.Powers, o.powers)
	setIfGiven(&s.Twist, o.twist)
	setIfGiven(&s.Trail, o.trail)
}

// checkAlone refuses what cannot work whatever the saved settings are.
func (o *matchOptions) checkAlone() error {
	var given seating.Lineup
	for seat, controller := range o.seats {
		setIfGiven(&given[seat], controller)
	}
	problem := seating.Check(game.RaceMode, game.EachAlone, given)
	if problem.Cause == seating.SharedDevice {
		return o.explain(problem, given)
	}
	if o.mode == nil {
		return nil
	}
	first := setting.Defaults()
	o.layOver(&first)
	return o.check(&first)
}

// check refuses flags that cannot work with the settings that they have been laid over.
// What is wrong with the saved settings alone is left for the lobby to explain.
func (o *matchOptions) check(s *setting.Settings) error {
	switch {
	case o.mode != nil && s.Expedition:
		return o.checkExpedition(s)
	case o.mode != nil && o.trail != nil:
		return wrongCall("only an Expedition has a trail; use --mode expedition, or leave out --trail")
	}
	mode, sides := game.RaceMode, game.EachAlone // until the players choose
	setIfGiven(&sides, o.sides)
	if o.mode != nil {
		mode = s.Mode
	}
	problem := seating.Check(mode, sides, s.Lineup)
	if o.mode != nil && s.Party {
		problem = seating.CheckParty(sides, s.Lineup)
	}
	switch cause := problem.Cause; {
	case cause == seating.Fine,
		cause == seating.TooFewPlayers && o.seats[problem.Seat] == nil, // a bot will take the seat
		cause == seating.Gap && o.seats[problem.Other] == nil:
		return cmp.Or(o.checkTwist(s), o.checkLittle(s))
	default:
		return o.explain(problem, s.Lineup)
	}
}

// checkExpedition refuses what a run would quietly ignore.
func (o *matchOptions) checkExpedition(s *setting.Settings) error {
	switch problem := seating.Check(game.RushMode, game.EachAlone, s.Lineup); {
	case s.Sides == game.Pairs:
		return wrongCall("an Expedition is played together; leave out --sides pairs")
	case o.twist != nil && *o.twist != game.NoTwist:
		return wrongCall("an Expedition's bosses bring their own twists; leave out --twist")
	case s.Numbers != game.Cells:
		return wrongCall("an Expedition is played on the board of 99; leave out --numbers " + s.Numbers.Text())
	case problem.Cause == seating.Fine, problem.Cause == seating.Gap && o.seats[problem.Other] == nil:
		return nil
	default:
		return o.explain(problem, s.Lineup)
	}
}

// checkLittle refuses what Little hunters would quietly ignore.
func (o *matchOptions) checkLittle(s *setting.Settings) error {
	switch {
	case o.mode == nil || *o.mode != game.LittleMode.String():
	case o.numbers != nil && s.Numbers != game.NumberChoices()[0]:
		return wrongCall("Little hunters goes up to 10, or with --numbers 20 up to 20; leave out --numbers " + s.Numbers.Text())
	case s.Sides == game.Pairs:
		return wrongCall("Little hunters all play together; leave out --sides pairs")
	}
	return nil
}

// checkTwist refuses one that the mode would quietly swap for another.
func (o *matchOptions) checkTwist(s *setting.Settings) error {
	switch {
	case o.mode == nil || o.twist == nil:
		return nil
	case s.Party:
		return wrongCall("a party deals its own twists; leave out --twist")
	case s.Mode == game.LittleMode && *o.twist != game.NoTwist:
		return wrongCall("Little hunters has no twists; leave out --twist")
	}
	var suiting []string
	for index, name := range setting.TwistNames() {
		if twist := game.Twist(index); twist.Suits(s.Mode) || !slices.Contains(game.Twists(), twist) {
			suiting = append(suiting, name)
		}
	}
	if slices.Contains(suiting, o.twist.String()) {
		return nil
	}
	return wrongCall(fmt.Sprintf("a %s cannot have --twist %s; use %s", s.Mode, o.twist, oneOf(suiting)))
}

func (o *matchOptions) explain(problem seating.Problem, seats seating.Lineup) error {
	seat, other, count := setting.SeatName(problem.Seat), setting.SeatName(problem.Other), inWords[seats.Seats()]
	var mode string
	setIfGiven(&mode, o.mode)
	var why string
	switch problem.Cause {
	case seating.SharedDevice:
		why = fmt.Sprintf("--%s and --%s cannot both be %s; give each player their own device", seat, other, seats[problem.Seat])
	case seating.Gap:
		why = fmt.Sprintf("--%s needs a player in %s too; use a bot, such as --%[2]s bot:normal", other, seat)
	case seating.TooFewPlayers:
		why = fmt.Sprintf("a %s needs %s players; use a bot, such as --%s bot:normal", mode, inWords[problem.Seat+1], seat)
	case seating.TooManyPlayers:
		why = fmt.Sprintf("a %s is for %s players, not %s; leave out --%s and any seat after it", mode, inWords[problem.Seat], count, seat)
	case seating.NoSidesInMode:
		why = fmt.Sprintf("a %s is one against one; leave out --sides %s", mode, o.sides)
	case seating.PairsNeedFour:
		why = fmt.Sprintf("--sides pairs needs four players, not %s; use a bot, such as --%s bot:normal", count, seat)
	case seating.TogetherNeedsTwo:
		why = fmt.Sprintf("--sides together needs two or more players; use a bot, such as --%s bot:normal", seat)
	case seating.PartyNeedsRivals:
		why = "a party's points are for beating another side, so it cannot be played together; use --sides all or pairs"
	case seating.Fine, seating.NobodyPlays: // the first seat cannot be none
	}
	return wrongCall(why)
}

var inWords = [game.MaxSeats + 1]string{"no", "one", "two", "three", "four"}
