package narrator

import (
	"math"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

const (
	lookEvery = 250 * time.Millisecond
	// Words wait until their screen has been still for some looks, so that figures which count up are read once,
	// at their end and beside their captions. On a screen that is never still, they wait for longer.
	stillLooks, restlessLooks = 2, 16
)

// Reader reads any menu aloud, from the controls that it declares and the words that it draws. The screen's name and
// the focus come at once. Its other words wait until the voice is quiet, and each is read once while it stays on show.
type Reader struct {
	narrator *Narrator
	ui       *ui.Context
	draw     func()

	page     page
	isOpen   bool // the screen has been named
	acted    bool
	moved    bool
	focus    ui.Control // as it was last said
	lean     int
	value    string // of the focus, at the last look
	nextLook time.Duration
}

// NewReader takes a function that draws the screen on show.
func NewReader(narrator *Narrator, context *ui.Context, draw func()) *Reader {
	return &Reader{narrator: narrator, ui: context, draw: draw}
}

// Restart is for a new screen.
func (r *Reader) Restart() { r.isOpen = false }

// Note is for each action that the screen is given.
func (r *Reader) Note(action input.Action) {
	r.acted = r.acted || action.Verb != input.Release && action.Verb != input.Lift && action.Verb != input.Blur
	r.moved = r.moved || action.Verb.Moves()
}

// Read ends a frame of a menu. One whose heading says enough has no name.
func (r *Reader) Read(now time.Duration, name string) {
	drawn, hasFocus := r.ui.Focused()
	switch {
	case !r.narrator.ReadsAll():
		r.isOpen = false
	case !r.isOpen:
		r.page.forget()
		r.look(now)
		r.narrator.Say(name, r.page.takeHeading())
		r.isOpen, r.focus = true, ui.Control{}
		r.sayFocus()
	case r.acted, hasFocus && drawn.ID != r.focus.ID:
		r.look(now)
		r.answer()
	case now >= r.nextLook:
		value := r.value
		if r.look(now); r.narrator.IsQuiet() {
			r.catchUp(r.value == value)
		}
	}
	r.acted, r.moved = false, false
}

func (r *Reader) look(now time.Duration) {
	r.ui.Script = &r.page.script
	r.draw()
	r.ui.Script = nil
	r.page.gather(r.ui.Controls())
	control, _ := r.ui.Focused()
	r.value, r.nextLook = control.Value, now+lookEvery
}

// catchUp says what has not been read yet, or has changed by itself.
func (r *Reader) catchUp(valueIsStill bool) {
	if valueIsStill {
		r.sayFocus()
	}
	least := restlessLooks
	if r.page.isStill(stillLooks) {
		least = stillLooks
	}
	r.narrator.Say(r.page.takeNews(least, math.MaxInt))
}

// answer says what an action has changed. A direction that went nowhere hears where it is.
func (r *Reader) answer() {
	switch {
	case r.sayFocus():
	case r.moved:
		r.focus.Name = ""
		r.sayFocus()
	default:
		r.narrator.Say(r.page.takeNews(0, 0))
	}
}

// sayFocus says all of a control that the focus has come to, and after that only what changes.
func (r *Reader) sayFocus() (said bool) {
	c, found := r.ui.Focused()
	was, wasLeaning := r.focus, r.lean
	r.focus, r.lean = c, r.ui.Lean()
	switch {
	case !found:
		return false
	case c.ID != was.ID || c.Label != was.Label:
		if c.Card != was.Card {
			r.narrator.Say(c.Owner)
		}
		r.narrator.Say(words.Leaning(r.lean), title(c), place(c))
		r.narrator.Say(r.page.wordsOn(c)...)
		if r.lean == 0 && goesSideways(c) {
			r.narrator.Say(words.SidewaysChanges.String())
		}
	case r.lean != wasLeaning:
		r.narrator.Say(words.Leaning(r.lean))
	case c.Value != was.Value && c.Role == ui.Option:
		r.narrator.Say(title(c))
	case c.Value != was.Value:
		r.narrator.Say(words.SignName(c.Value), place(c))
	default:
		return false
	}
	return true
}

func title(c ui.Control) string {
	switch {
	case c.Role == ui.Tabs: // whose label is the screen's heading
		return c.Value
	case c.Role == ui.Option && c.IsChosen:
		return words.Chosen(c.Label)
	case c.Role == ui.Option, c.Value == "":
		return words.SignName(c.Label)
	}
	return words.Labelled(c.Label, words.SignName(c.Value))
}

// place is which of its options a control is on.
func place(c ui.Control) string {
	switch at := slices.Index(c.Options, c.Value); {
	case at < 0:
		return ""
	case c.Role == ui.Tabs:
		return words.TabOf(at+1, len(c.Options))
	default:
		return words.OutOf(at+1, len(c.Options))
	}
}

func goesSideways(c ui.Control) bool {
	return c.Role == ui.Tabs || c.Role == ui.Choice || c.Role == ui.Stepper || c.Role == ui.Slider
}
