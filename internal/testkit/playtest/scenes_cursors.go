package playtest

import (
	"slices"

	"numberhunt/input"
)

// seatKeys are the up, left, down, right and tap controls of the seats that Take plays, from the second.
var seatKeys = [...][5]input.Control{
	{input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight, input.KeyEnter},
	{'W', 'A', 'S', 'D', input.KeySpace},
	{input.PadUp, input.PadLeft, input.PadDown, input.PadRight, input.PadA},
}

// FourSteering is the option to seat the four devices that Take and GoTo use. Start them with PlugInFourth.
var FourSteering = Seats("mouse", "arrows", "wasd", "pad1")

// PlugInFourth gives the fourth seat its pad, and waits for play to open.
func (r *Rig) PlugInFourth() {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Wait(500 * ms)
	r.Buttons(0, input.PadStart)
	r.Wait(Countdown)
}

// GoTo brings a seat's cursor to a cell.
func (r *Rig) GoTo(seat, cell int) {
	board := r.Log.Board()
	if seat == 1 {
		r.Send(input.Event{Kind: input.PointerMoved, X: float32(board[cell].X), Y: float32(board[cell].Y)})
		return
	}
	for board[r.Log.Cursor(seat)].Y != board[cell].Y {
		r.Keys(seatKeys[seat-2][2])
	}
	for r.Log.Cursor(seat) != cell {
		r.Keys(seatKeys[seat-2][3])
	}
}

// Miss has a seat tap a wrong tile of a board on which none is taken.
func (r *Rig) Miss(seat int) {
	cell := len(r.Log.Board()) / 3
	for slices.Contains(r.Log.Right(), cell) {
		cell++
	}
	r.GoTo(seat, cell)
	if seat == 1 {
		r.ClickCell(cell)
	} else {
		r.Keys(seatKeys[seat-2][4])
	}
}

// cursorsOn brings each seat's cursor to its cell.
func cursorsOn(cells ...int) func(*Rig) {
	return func(r *Rig) {
		for i, cell := range cells {
			r.GoTo(i+1, cell)
		}
	}
}

// mashing has a seat miss so many times, each as soon as it can.
func mashing(seat, misses int) func(*Rig) {
	return func(r *Rig) {
		for len(r.Log.Of("miss")) < misses {
			r.Miss(seat)
			r.Wait(100 * ms)
		}
	}
}

var cursorScenes = []Scene{
	{"cursors-crowded", "match", with(SkipMenus, asRush, FourSteering), after((*Rig).PlugInFourth, cursorsOn(49, 48, 49, 49))},
	{"cursors-mashing", "match", with(SkipMenus, asRush, FourSteering), after((*Rig).PlugInFourth, cursorsOn(13, 20, 60, 70), mashing(2, 3), wait(700*ms))},
}
