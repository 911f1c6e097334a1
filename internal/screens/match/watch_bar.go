package match

import (
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const (
	seekStep = 2 * time.Second
	leadIn   = time.Second // a running replay goes to this long before a landmark, so that it is seen to happen
	snap     = 8           // a click this near to a landmark goes to it
)

var (
	barRect       = draw.Rect{X: 12, Y: 698, W: draw.Width - 24, H: 22}
	captionCenter = draw.Vec{X: draw.Width / 2, Y: 80}
	barTrack      = draw.Rect{X: 24, Y: 707, W: draw.Width - 48, H: 6}
)

// shortcuts are the controls for a frame back and forward, and for the landmark before and after.
type shortcuts [4]input.Control

var (
	keyShortcuts = shortcuts{',', '.', '[', ']'}
	padShortcuts = shortcuts{input.PadLB, input.PadRB, input.PadLeftTrigger, input.PadLeftTrigger + 1}
)

// bar is the state of the bar that a replay is sought along.
type bar struct {
	dragging bool
	hovered  *play.Landmark
	visited  *play.Landmark // the latest that was jumped to
}

// takeShortcut leaves alone a control that a player has bound.
func (w *Watch) takeShortcut(action input.Action) (taken bool) {
	index := max(slices.Index(keyShortcuts[:], action.Control), slices.Index(padShortcuts[:], action.Control))
	if action.Verb != input.Other || index < 0 {
		return false
	}
	if direction := 2*(index%2) - 1; index < 2 {
		w.stepFrame(direction)
	} else {
		w.jump(direction)
	}
	w.Feedback.Tick()
	return true
}

// approach is where to stand to see a landmark.
func (w *Watch) approach(landmark *play.Landmark) time.Duration {
	if w.paused {
		return landmark.At
	}
	return landmark.At - leadIn
}

// jump goes to the next landmark in a direction, or to that end of the replay.
func (w *Watch) jump(direction int) {
	from, to := w.target, w.Length
	if direction < 0 {
		to = 0
	}
	if direction < 0 && !w.paused {
		from -= leadIn // or it would go back to the one that it has just been to
	}
	w.visited = nil
	for i := range w.Landmarks {
		if at := w.approach(&w.Landmarks[i]); min(from, to) < at && at < max(from, to) {
			to, w.visited = at, &w.Landmarks[i]
		}
	}
	w.seek(to, w.Now())
}

// playhead is where the knob stands. With reduced motion it follows play in steps, from the latest seek.
func (w *Watch) playhead() time.Duration {
	if w.paused || w.target == w.Length {
		return w.target
	}
	return w.sought + (w.target - w.sought).Truncate(w.Effects.PlayheadStep())
}

func (w *Watch) xOf(at time.Duration) float32 {
	return barTrack.X + barTrack.W*float32(float64(at)/float64(w.Length))
}

// landmarkNear is nil if none is within a snap.
func (w *Watch) landmarkNear(x float32) (nearest *play.Landmark) {
	reach := float32(snap)
	for i := range w.Landmarks {
		if gap := max(w.xOf(w.Landmarks[i].At)-x, x-w.xOf(w.Landmarks[i].At)); gap < reach {
			nearest, reach = &w.Landmarks[i], gap
		}
	}
	return nearest
}

func (w *Watch) scrubber(action input.Action) {
	position := "" // a running replay has none that would stay true
	if w.paused {
		position = words.Percent(int(100 * w.target / w.Length))
	}
	t := w.UI.Declare(ui.Control{ID: ui.ID{Name: "position"}, Role: ui.Slider, Label: words.ReplayTag.String(), Value: position, Rect: barRect, Track: barTrack})
	step, dragged := w.UI.Sideways(t), w.UI.Drags(t, barRect)
	if action != ui.Idle {
		w.hovered = nil
	}
	if ui.Aims(action) && barRect.Contains(ui.Pointer(action)) {
		w.hovered = w.landmarkNear(action.X)
	}
	switch {
	case dragged && action.Verb == input.Press && w.hovered != nil:
		w.dragging, w.visited = true, w.hovered
		w.seek(w.approach(w.hovered), w.Now())
	case dragged:
		w.dragging = true
		w.seek(time.Duration(float64(w.Length)*float64((t.At.X-barTrack.X)/barTrack.W)), w.Now())
	case step != 0:
		w.seek(w.target+time.Duration(step)*seekStep, w.Now())
	case t.Pressed:
		w.jump(1)
	}
	if t.Pressed || step != 0 && action.Control != input.NoControl {
		w.UI.Tick()
	}
	w.drawBar(t)
	w.drawCaption(t.Focused)
}

func (w *Watch) drawBar(t ui.Touch) {
	p, color, knob := w.UI, w.UI.Quiet, draw.Vec{X: w.xOf(w.playhead()), Y: barTrack.Center().Y}
	if t.Focused {
		color = p.Accent().Bright
	}
	p.Box(barTrack, 3, p.Track)
	p.Box(draw.Rect{X: barTrack.X, Y: barTrack.Y, W: knob.X - barTrack.X, H: barTrack.H}, 3, color)
	for _, landmark := range w.Landmarks {
		at, look := draw.Vec{X: w.xOf(landmark.At), Y: knob.Y}, p.Looks[landmark.Seat]
		if landmark.Streak == 0 {
			figures.Token(p.List, at, 9, look)
		} else {
			figures.FlameToken(p.List, at, 10, look)
		}
	}
	p.Box(draw.Centered(knob, 12, 20), 6, p.Ink)
	p.Box(draw.Centered(knob, 7, 17), 3.5, p.Tile)
	if t.Lean != 0 { // the half that a one-button player is on
		sign, verb := draw.Centered(barRect.At(0.5+0.25*float32(t.Lean), 0), 64, 38), input.Right
		if t.Lean < 0 {
			verb = input.Left
		}
		p.Card(sign.Grow(3), 15, p.Ink)
		p.Card(sign, 12, color)
		p.Chevron(sign.Center().Sub(draw.Vec{X: 6}), verb, 8, p.Ink)
		p.Chevron(sign.Center().Add(draw.Vec{X: 6}), verb, 8, p.Ink)
	}
}

// drawCaption explains the landmark in question, or else the shortcuts. It stands above the board, to hide no number.
func (w *Watch) drawCaption(focused bool) {
	p, landmark := w.UI, w.hovered
	if landmark == nil && w.visited != nil && (w.visited.At-w.target).Abs() <= 2*leadIn {
		landmark = w.visited
	}
	var text string
	switch {
	case landmark != nil && landmark.Streak == 0:
		text = words.ReplayLead(w.view.Match.Players[landmark.Seat].Name.Shown())
	case landmark != nil:
		text = words.ReplayStreak(w.view.Match.Players[landmark.Seat].Name.Shown(), landmark.Streak)
	case focused || w.paused:
		w.drawShortcuts()
		return
	default:
		return
	}
	plate := draw.Centered(captionCenter, min(p.Font.Width(text, p.TextSize(15))+32, 640), 24)
	p.Card(plate, 12, p.Panel)
	p.Label(plate.Grow(-10), text, 15, p.Seats[landmark.Seat].Bright, draw.AlignCenter)
}

// drawShortcuts has a plate on each side of the middle, with two keycaps and what they do.
func (w *Watch) drawShortcuts() {
	p, keys := w.UI, keyShortcuts
	for i, button := range padShortcuts {
		keys[i] = w.Devices.Shortcut(w.Devices.Last, keys[i], button)
	}
	for i, label := range [...]words.Text{words.ReplayFrames, words.ReplayMarks} {
		plate := draw.Centered(captionCenter, 200, 26).Move(208*(float32(i)-0.5), 0)
		p.Card(plate, 10, p.Panel)
		for j, control := range keys[2*i : 2*i+2] {
			p.Keycap(draw.Rect{X: plate.X + 4 + 37*float32(j), Y: plate.Y + 1, W: 34, H: 24}, control)
		}
		p.Label(draw.Rect{X: plate.X + 84, Y: plate.Y, W: plate.W - 92, H: plate.H}, label.String(), 15, p.Tile, draw.AlignLeft)
	}
}
