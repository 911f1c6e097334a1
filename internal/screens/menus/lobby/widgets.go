package lobby

import (
	"cmp"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The lobby's widgets look the same with a focus as without, since several may be on one. See drawFocuses.

const chevronWidth = 40

// declare adds a control, and leaves its pose set. The cards stand side by side, so Up and Down go by height.
func (l *lobby) declare(id ui.ID, role ui.Role, r draw.Rect, label, value string) ui.Touch {
	l.UI.Pose = l.Feedback.TapPose(r)
	return l.UI.Declare(ui.Control{ID: id, Role: role, Label: label, Value: value, Rect: r, Track: r, Line: r.Center().Y})
}

// tapped answers a press, which also takes up the device's invitation.
func (l *lobby) tapped(t ui.Touch, r draw.Rect) bool {
	if t.Pressed {
		l.accept(l.action.Device)
		l.Feedback.Tap(r)
	}
	return t.Pressed
}

// button is one beside Start.
func (l *lobby) button(name ui.Name, r draw.Rect, label words.Text) (pressed bool) {
	p, t := l.UI, l.declare(ui.ID{Name: name}, ui.Button, r, label.String(), "")
	p.Card(r, 16, p.Panel)
	p.Label(r.Grow(-12), label.String(), 20, p.Tile, draw.AlignCenter)
	return l.tapped(t, r)
}

// plainKey is a button on a card, whose caller answers it.
func (l *lobby) plainKey(seat game.Seat, name ui.Name, r draw.Rect, label string, size float32) ui.Touch {
	t := l.declare(onCard(seat, name), ui.Button, r, label, "")
	l.drawKey(r, label, size, l.UI.Track, l.UI.Tile)
	return t
}

// key is a button on a card. One on a page ignores the second half of the double click that opened it.
func (l *lobby) key(seat game.Seat, name ui.Name, r draw.Rect, label string, size float32) (pressed bool) {
	c := &l.cards[seat]
	isTooSoon := l.action.Device == input.Mouse && c.page != frontPage && l.action.At < c.openedAt+doubleClick
	return l.tapped(l.plainKey(seat, name, r, label, size), r) && !isTooSoon
}

// stepOf is how a control between two chevrons was stepped: by a press, a click on a chevron or a shoulder button.
func (l *lobby) stepOf(t ui.Touch, r draw.Rect) (step int) {
	if !t.Pressed {
		return l.UI.Shoulder(t)
	}
	l.accept(l.action.Device)
	if t.Clicked && t.At.X < r.X+chevronWidth {
		return -1
	}
	return 1
}

// cardStepOf is stepOf for a control that has its line of a card to itself, so that Left and Right can step it too.
func (l *lobby) cardStepOf(t ui.Touch, r draw.Rect) (step int) {
	return cmp.Or(l.UI.Sideways(t), l.stepOf(t, r))
}

func (l *lobby) drawKey(r draw.Rect, label string, size float32, fill, text draw.Color) {
	l.UI.Card(r, keyRadius, fill)
	l.UI.Label(r.Grow(-6), label, size, text, draw.AlignCenter)
}

func (l *lobby) drawChevrons(r draw.Rect) {
	p, inward := l.UI, draw.Vec{X: chevronWidth / 2}
	p.Chevron(r.At(0, 0.5).Add(inward), input.Left, 7, p.Quiet)
	p.Chevron(r.At(1, 0.5).Sub(inward), input.Right, 7, p.Quiet)
}
