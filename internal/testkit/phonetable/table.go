// Package phonetable is a match that only phones play, with no app, network or display, for tests of what they are shown.
package phonetable

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/boards"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui"
)

// Lively is every effect at full strength.
var Lively = effects.Strengths{Shake: 1, Flash: 1, Particles: 1, Squash: 1, Hitstop: 1}

// Still is reduced motion.
var Still = effects.Strengths{Reduced: true}

// Table is the match and its clock.
type Table struct {
	*boards.Follower
	Match   *play.Match
	Rules   *game.Match
	Effects *effects.Effects
	Theme   ui.Theme
	now     time.Duration
}

// Deal starts the countdown of a match between Ann, Bo, Cleo and Dev, or as many of them as it seats.
func Deal(config game.Config) *Table {
	config.Rules = game.RulesVersion
	var players seating.Players
	for seat, name := range []seating.Name{"Ann", "Bo", "Cleo", "Dev"}[:config.Seats] {
		players[seat] = seating.Player{Name: name, Face: seating.Face(seat + 1), Controller: seating.Controller{Device: input.Phone1 + input.Device(seat)}}
	}
	t := &Table{Match: play.New(config, players), Effects: effects.New(&playtest.Desktop{}, config.Seed), Theme: ui.NewTheme(false, false)}
	t.Effects.Configure(Lively, effects.Stage{})
	kit := screens.Kit{UI: &ui.Context{Painter: ui.Painter{Theme: t.Theme}}, Effects: t.Effects}
	t.Rules, t.Follower = t.Match.Rules, boards.Follow(hud.New(kit, t.Match))
	t.Match.Deal(0)
	return t
}

// Open is Deal, and then waits for play to open.
func Open(config game.Config) *Table {
	t := Deal(config)
	t.Until(play.Playing)
	return t
}

// Wait lets time pass.
func (t *Table) Wait(d time.Duration) {
	t.now += d
	t.Match.Run(t.now)
}

// Until waits for a stage that comes by itself.
func (t *Table) Until(stage play.Stage) {
	for deadline := t.now + 2*time.Minute; t.Match.Stage() != stage; t.Wait(10 * time.Millisecond) {
		if t.now > deadline {
			panic("the stage never came")
		}
	}
}

// Send has a seat's phone say something, and reports whether it meant anything.
func (t *Table) Send(seat game.Seat, message view.Message) (ok bool) {
	gesture, ok := t.Gesture(seat, message)
	if ok {
		gesture.At = t.now
		t.Match.Act(seat, gesture)
	}
	t.Wait(2 * time.Millisecond)
	return ok
}

// Tap names the number that the seat's phone shows on a cell.
func (t *Table) Tap(seat game.Seat, cell game.Cell) (ok bool) {
	return t.Send(seat, view.Message{Kind: view.Tap, Cell: cell, Number: t.State(seat).Board.Tiles[cell].Number})
}

// Find is the first open cell that fits, or game.NoCell.
func (t *Table) Find(fits func(game.Cell) bool) game.Cell {
	for cell := range t.Rules.Config().Grid().Cells() {
		if t.Rules.Owner(cell) == game.Nobody && fits(cell) {
			return cell
		}
	}
	return game.NoCell
}

// Take taps a right tile, if there is one, after carrying the lamp to it.
func (t *Table) Take(seat game.Seat) {
	if cell := t.Find(t.Rules.IsRight); cell != game.NoCell && t.Match.Stage() == play.Playing {
		t.Send(seat, view.Message{Kind: view.Aim, Cell: cell})
		t.Tap(seat, cell)
	}
}

// Heat takes tiles until the seat's streak reaches a tier.
func (t *Table) Heat(seat game.Seat, tier game.Tier) {
	for t.Rules.Player(seat).Streak.Tier() < tier && !t.Match.IsOver() {
		t.Wait(100 * time.Millisecond)
		t.Take(seat)
	}
}

// Miss taps a wrong tile.
func (t *Table) Miss(seat game.Seat) (cell game.Cell) {
	cell = t.Find(func(c game.Cell) bool { return !t.Rules.IsRight(c) && t.Rules.Power(c) == game.NoPower })
	t.Tap(seat, cell)
	return cell
}

// Use has a seat take tiles until it sets off a power, and reports whether it did before the round ended.
func (t *Table) Use(seat game.Seat, power game.Power) (used bool) {
	for !t.Match.IsOver() {
		t.Wait(100 * time.Millisecond)
		if cell := t.Find(func(c game.Cell) bool { return t.Rules.IsRight(c) && t.Rules.Power(c) == power }); cell != game.NoCell {
			return t.Tap(seat, cell)
		}
		t.Take(seat)
	}
	return false
}

// Pick presses a choice of the seat's card.
func (t *Table) Pick(seat game.Seat, choice int) (ok bool) {
	return t.Send(seat, view.Message{Kind: view.Press, Control: t.State(seat).Card.Choices[choice].Control})
}

// Mark marks the next squares of a Duel's sheet, as fast as they count.
func (t *Table) Mark(seat game.Seat, squares int) {
	for range squares {
		t.Send(seat, view.Message{Kind: view.Mark})
		t.Wait(170 * time.Millisecond)
	}
}
