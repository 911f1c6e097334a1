package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
)

// Hold keeps a control down for a time, and lets it go.
func (r *Rig) Hold(control input.Control, d time.Duration) {
	r.Send(input.Event{Kind: input.ControlDown, Control: control})
	r.Wait(d)
	r.Send(input.Event{Kind: input.ControlUp, Control: control})
}

// IsOnRightCell reports whether a seat's cursor is on an open cell that fits the call.
func (l Log) IsOnRightCell(seat int) bool { return slices.Contains(l.Right(), l.Cursor(seat)) }

// Hints is the option to give hints to every seat.
func Hints(c *app.Config) {
	for seat := range c.Settings.Handicaps {
		c.Settings.Handicaps[seat].Hints = true
	}
}

// Switch is the option to start with one button switched on, by its name in the settings.
func Switch(name string) Option {
	return func(c *app.Config) { c.Settings.Switch, _ = input.ParseSwitch(name) }
}

func upTo(highest game.Number) Option { return func(c *app.Config) { c.Settings.Numbers = highest } }

func holding(control input.Control, d time.Duration) func(*Rig) {
	return func(r *Rig) {
		r.Send(input.Event{Kind: input.ControlDown, Control: control})
		r.Wait(d)
	}
}

func oneButtonTab(r *Rig) { after(opens("settings"), keys(right, right, right, right))(r) }

var accessScenes = []Scene{
	{"button-switching-on", "title", nil, holding('X', 2*time.Second)},
	{"button-title", "title", with(Switch("key1:X")), wait(2200 * ms)},
	{"button-settings", "settings", nil, oneButtonTab},
	{"button-settings-on", "settings", with(Switch("key1:X")), after(oneButtonTab, keys('X'), wait(1200*ms))},
	{"button-race", "match", with(SkipMenus, Seats("key1", "key2")), after(wait(Countdown+time.Second), holding('G', 1300*ms))},
	{"button-duel", "match", with(SkipMenus, asDuel, Seats("key1", "key2")), after(wait(Countdown), keys('G', 'P'), wait(time.Second))},
	{"hints-20", "match", with(SkipMenus, Hints, upTo(20)), wait(Countdown + 3200*ms)},
	{"hints-50", "match", with(SkipMenus, asRush, Hints, upTo(50), Seats("arrows", "key1")), wait(Countdown + 3200*ms)},
	{"hints-sprint", "match", with(SkipMenus, asSprint, Hints, table(10), twisted(game.Sums), Seats("mouse", "arrows", "wasd", "key1")), wait(Countdown + 3200*ms)},
}
