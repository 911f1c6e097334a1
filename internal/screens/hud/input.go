package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Act turns a seat's action into the command that it means at this moment. It
// reports whether the action has had its answer, or will get one from the rules.
func (v *View) Act(seat game.Seat, action input.Action) (answered bool) {
	if v.Match.IsOneButton(seat) {
		return v.pressButton(seat, action)
	}
	if v.Match.Stage() == play.Choosing {
		return v.chooseTwist(seat, action)
	}
	if action.Device == input.Mouse {
		v.seats[seat].pointer = ui.Pointer(action)
	}
	if v.presses(action) {
		v.seats[seat].held = action.Control == input.NoControl
	}
	v.look.act(seat, action)
	return v.presses(action)
}

// TakesRepeats reports whether a held button means anything for a seat just now.
func (v *View) TakesRepeats(seat game.Seat) bool { return v.look.takesRepeats(seat) }

// Shrug answers a seat's press that did nothing.
func (v *View) Shrug(seat game.Seat) { v.Feedback.IdlePress(seat, v.look.idleRect(seat)) }

func (v *View) presses(action input.Action) bool {
	return action.Verb == input.Press && v.Match.Stage() == play.Playing
}

func (v *View) send(seat game.Seat, action input.Action, verb game.Verb, cell game.Cell) {
	v.Match.Send(action.At, game.Command{Seat: seat, Verb: verb, Cell: cell})
}

// steer moves a seat's cursor as the action asks, and returns where it then is.
func (v *View) steer(seat game.Seat, action input.Action) game.Cell {
	cursor := v.Match.Cursor(seat)
	if action.Device == input.Mouse {
		cursor = v.cellAt(ui.Pointer(action))
	} else {
		right, down := action.Verb.Step()
		cursor = v.arena.grid.Step(cursor, right, down)
	}
	if cursor != v.Match.Cursor(seat) {
		v.send(seat, action, game.Move, cursor)
	}
	return cursor
}

// pointedChoice is which of three choices an action leaves highlighted.
func pointedChoice(action input.Action, highlighted game.Cell, place func(game.Cell) draw.Rect) game.Cell {
	const choices = 3
	for i := range game.Cell(choices) {
		if action.Device == input.Mouse && place(i).Grow(3).Contains(ui.Pointer(action)) {
			return i
		}
	}
	right, down := action.Verb.Step()
	return ui.Cycle(highlighted, right+down, choices)
}
