package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A thumb is a player with one button. In menus it goes by the picture, as a person would.
type thumb struct {
	*playtest.Rig
	t       *testing.T
	button  input.Control
	seat    int // as the log counts them
	letGoAt time.Duration
}

const usualHop = 700 * ms

var accent = ui.NewTheme(false, false).Seats[0].Bright

func newThumb(t *testing.T, button input.Control, options ...playtest.Option) *thumb {
	b := &thumb{Rig: playtest.Title(options...), t: t, button: button, seat: 1}
	b.Unwatched = true
	return b
}

// wait is Wait in few frames.
func (b *thumb) wait(d time.Duration) {
	for until := b.Now + d; b.Now < until; {
		b.Frame(min(b.Now+350*ms, until), nil)
	}
}

// rest takes the time that even the quickest thumb needs between presses.
func (b *thumb) rest() { b.wait(b.letGoAt + 30*ms - b.Now) }

func (b *thumb) press() {
	b.rest()
	b.Keys(b.button)
	b.letGoAt = b.Now
}

func (b *thumb) hold(d time.Duration) {
	b.rest()
	b.Send(input.Event{Kind: input.ControlDown, Control: b.button})
	b.wait(d)
	b.Send(input.Event{Kind: input.ControlUp, Control: b.button})
	b.letGoAt = b.Now
}

func (b *thumb) goBack() { b.hold(2100 * ms) }

// isSetIn reports whether a text is set inside a rectangle.
func isSetIn(list *draw.List, r draw.Rect, text string) bool {
	wanted := draw.NewList()
	wanted.Text(draw.Vec{}, text, draw.Style{Size: 20, Color: accent})
	set := slices.DeleteFunc(slices.Clone(list.Quads), func(q draw.Quad) bool { return !isGlyph(q) || !r.Contains(q.Center) })
	glyphs := slices.DeleteFunc(wanted.Quads, func(q draw.Quad) bool { return !isGlyph(q) })
	for start := 0; start+len(glyphs) <= len(set); start++ {
		if slices.EqualFunc(set[start:start+len(glyphs)], glyphs, func(a, b draw.Quad) bool { return a.Detail == b.Detail }) {
			return true
		}
	}
	return false
}

func (b *thumb) sees(text string) bool {
	return isSetIn(b.App.Draw(), draw.Rect{W: draw.Width, H: draw.Height}, text)
}

// isLit reports a label on or within something of the focus's colour.
func (b *thumb) isLit(label words.Text) bool {
	list := b.App.Draw()
	return slices.ContainsFunc(list.Quads, func(q draw.Quad) bool {
		return q.IsBox() && q.Color == accent && q.Half.Y > 14 && q.Half.Y < 150 && isSetIn(list, area(q), label.String())
	})
}

// await does nothing until a label lights up.
func (b *thumb) await(label words.Text) {
	b.t.Helper()
	for limit := b.Now + time.Minute; !b.isLit(label); b.wait(350 * ms) {
		if b.Now > limit {
			b.t.Fatalf("%q never lit up on the %s screen", label, b.Log.Screen())
		}
	}
}

func (b *thumb) choose(label words.Text, screen string) {
	b.t.Helper()
	b.await(label)
	b.press()
	expectScreen(b.t, b.Rig, screen)
}

// openCard waits for the button on the first seat's card, which has dots in place of a label.
func (b *thumb) openCard() {
	b.t.Helper()
	for limit := b.Now + time.Minute; b.Focused() != "seat1/more"; b.wait(350 * ms) {
		if b.Now > limit {
			b.t.Fatal("the card's button never lit up")
		}
	}
	b.press()
}

// isCaller reports whether it is this player's turn to pick or mark in Duel.
func (b *thumb) isCaller() bool {
	for _, line := range slices.Backward(b.Log) {
		switch line.Type {
		case "offer":
			return line.Seat == b.seat
		case "round_end", "match_end", "screen":
			return false
		}
	}
	return false
}

// play presses on right numbers, and picks and marks in its turn, for as long as something holds.
func (b *thumb) play(goesOn func() bool) {
	b.t.Helper()
	for limit := b.Now + 20*time.Minute; goesOn(); b.wait(340 * ms) {
		if b.isCaller() || b.Log.IsOnRightCell(b.seat) {
			b.press()
		}
		if b.Now > limit {
			b.t.Fatal("the match never ended")
		}
	}
}

func (b *thumb) playMatch() {
	b.t.Helper()
	b.play(func() bool { return b.Log.Screen() == "match" })
}

func (b *thumb) count(kind string) int {
	return len(slices.DeleteFunc(b.Log.Of(kind), func(l playtest.Line) bool { return l.Seat != b.seat }))
}
