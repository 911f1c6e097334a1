package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/seating"
)

// Option edits a game's config before it starts.
type Option = func(*app.Config)

// Mode is the option to play that mode.
func Mode(mode game.Mode) Option { return func(c *app.Config) { c.Settings.Mode = mode } }

// Seats is the option to seat controllers, by their names in flags.
func Seats(names ...string) Option {
	return func(c *app.Config) {
		for seat, name := range names {
			c.Settings.Lineup[seat], _ = seating.ParseWithPhones(game.Seat(seat), name)
		}
	}
}

// Until lets time pass until the latest line of a type is a new one.
func (r *Rig) Until(kind string) Line {
	before := len(r.Log)
	for limit := r.Now + time.Hour; r.Now < limit; r.Wait(r.frameGap) {
		if i := slices.IndexFunc(r.Log[before:], func(l Line) bool { return l.Type == kind }); i >= 0 {
			return r.Log[before+i]
		}
		before = len(r.Log)
	}
	panic("no " + kind + " line came in an hour")
}

// UntilScreen lets time pass until a screen is on show.
func (r *Rig) UntilScreen(name string) {
	for r.Log.Screen() != name {
		r.Until("screen")
	}
}

// Press taps with a seat's default device: the mouse, over its panel, for seat 1 and Enter for seat 2.
func (r *Rig) Press(seat int) {
	if seat == 1 {
		r.Click(150, 100)
	} else {
		r.Keys(input.KeyEnter)
	}
}

// Take has a seat press a right cell. The seats have the mouse, the arrows, WASD and the first pad.
func (r *Rig) Take(seat int) {
	switch seat {
	case 1:
		r.ClickCell(r.Log.Right()[0])
	case 2:
		r.WalkToRightCell(seat, 0, ArrowKeys)
		r.Keys(input.KeyEnter)
	case 3:
		r.WalkToRightCell(seat, 0, [...]input.Control{'W', 'A', 'S', 'D'})
		r.Keys(input.KeySpace)
	default:
		r.WalkToRightCell(seat, 0, [...]input.Control{input.PadUp, input.PadLeft, input.PadDown, input.PadRight})
		r.Buttons(0, input.PadA)
	}
}

// Call has the caller of a turn pick, and then mark at full speed. It returns the caller.
func (r *Rig) Call(marks int) (caller int) {
	caller = r.Log.Last("offer").Seat
	r.Press(caller)
	for range marks {
		r.Wait(167 * time.Millisecond)
		r.Press(caller)
	}
	return caller
}

// Turn is Call, then the rival's find, and the wait for the next offer.
func (r *Rig) Turn(marks int) {
	r.Take(3 - r.Call(marks))
	r.Until("offer")
}

// Type sends text as a keyboard would, without its keys.
func (r *Rig) Type(text string) {
	for _, letter := range text {
		r.Send(input.Event{Kind: input.TextTyped, Rune: letter})
	}
}
