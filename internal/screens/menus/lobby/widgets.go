package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The lobby's widgets look the same with a focus as without, since several may be on one. See drawFocuses.

const chevronWidth = 36

// declare adds a control, and leaves its pose set. The cards stand side by side, so Up and Down go by height.
func (l *lobby) declare(id ui.ID, role ui.Role, r draw.Rect, label, value string) ui.Touch {
	l.UI.Pose = l.Feedback.TapPose(r)
	control := ui.Control{ID: id, Role: role, Label: label, Value: value, Rect: r, Track: r, Line: r.Center().Y}
	if seat := cardOf(id); seat != game.Nobody && l.UI.Script != nil {
		control.Owner = l.seatName(seat)
	}
	return l.UI.Declare(control)
}

// seatName is what a voice calls a card.
func (l *lobby) seatName(seat game.Seat) string {
	if l.seats[seat].IsEmpty() {
		return words.FreeSeatAloud(int(seat) + 1)
	}
	return l.shownName(seat)
}

// tapped answers a press, which also takes up the device's invitation.
func (l *lobby) tapped(t ui.Touch, r draw.Rect) bool {
	if t.Pressed {
		l.accept(l.action.Device)
		l.Feedback.Tap(r)
	}
	return t.Pressed
}

// button is one beside Start. Its caller answers it.
func (l *lobby) button(name ui.Name, r draw.Rect, label words.Text) ui.Touch {
	p, t := l.UI, l.declare(ui.ID{Name: name}, ui.Button, r, label.String(), "")
	p.Card(r, 18, p.Panel)
	p.Caption(r.Grow(-8), label.String(), 23, p.Tile)
	return t
}

// plainKey is a button on a card, whose caller answers it.
func (l *lobby) plainKey(seat game.Seat, name ui.Name, r draw.Rect, label string) ui.Touch {
	t := l.declare(onCard(seat, name), ui.Button, r, label, "")
	l.drawKey(r, label, 20, l.UI.Track, l.UI.Tile)
	return t
}

// key is a button on a card.
func (l *lobby) key(seat game.Seat, name ui.Name, r draw.Rect, label string) (pressed bool) {
	return l.tapped(l.plainKey(seat, name, r, label), r)
}

// stepOf is how a control between two chevrons was stepped: by Left or Right, a press, or a click on a chevron.
func (l *lobby) stepOf(t ui.Touch, r draw.Rect) (step int) {
	if !t.Pressed {
		return l.UI.Sideways(t)
	}
	if t.Clicked && t.At.X < r.X+chevronWidth {
		return -1
	}
	return 1
}

func (l *lobby) drawKey(r draw.Rect, label string, size float32, fill, text draw.Color) {
	l.UI.Card(r, keyRadius, fill)
	l.UI.Label(r.Grow(-6), label, size, text, draw.AlignCenter)
}

func (l *lobby) drawChevrons(r draw.Rect) {
	p, inward := l.UI, draw.Vec{X: chevronWidth / 2}
	p.Chevron(r.At(0, 0.5).Add(inward), input.Left, 9, p.Tile)
	p.Chevron(r.At(1, 0.5).Sub(inward), input.Right, 9, p.Tile)
}
