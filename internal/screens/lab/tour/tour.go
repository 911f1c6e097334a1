// Package tour is the Juice Lab's guided tour. It starts from a button that gives no answer,
// adds one technique at a time, and ends in a real Rush.
package tour

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

var (
	stepsRect = draw.Rect{X: bench.Left, Y: 14, W: bench.Right - bench.Left, H: 44}
	storyRect = draw.Rect{X: 664, Y: stageRect.Y, W: bench.Right - 664, H: stageRect.H}
	nextRect  = draw.Rect{X: storyRect.X + 232, Y: storyRect.Y + storyRect.H - 64, W: storyRect.W - 232, H: 64}
	backRect  = draw.Rect{X: storyRect.X, Y: nextRect.Y, W: 220, H: nextRect.H}
)

type tour struct {
	screens.Menu
	bench  *bench.Bench
	chosen int // the tab, which the step on show follows
	step   step
	button button
	played bool // the Rush
}

// New returns a screen to open over the Lab.
func New(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	t := &tour{Menu: screens.Menu{Kit: kit}}
	t.bench = &bench.Bench{Kit: kit, Prefs: prefs, Trials: bench.NewTrials(kit.Effects), Focus: &t.Focus, Target: bench.TargetOver(stageRect)}
	t.Layout = t.layout
	return t
}

// Traits has the Lab's name. To the event log, the tour is a part of it.
func (*tour) Traits() screens.Traits {
	return screens.Traits{Name: "lab", Live: true}
}

func (*tour) Stage(stage *effects.Stage) {
	stage.Board, stage.Solo, stage.Bare = stageRect, true, true
	for cell := range game.Cell(tileColumns * tileRows) {
		stage.Cells[cell] = tileRect(cell)
	}
}

func (t *tour) Open(time.Duration) screens.Reply {
	if t.played { // keep the last taps of the Rush off the buttons
		t.DeafUntil = t.Now() + 400*ms
	}
	t.show(t.step)
	return screens.Reply{}
}

func (t *tour) show(s step) {
	t.step, t.button = s, button{Bench: t.bench, step: s, presses: t.button.presses}
	t.bench.Feel = s.feel()
	t.bench.Trials.End()
	t.bench.Apply()
}

func (t *tour) Advance(time.Duration) screens.Reply {
	if step(t.chosen) != t.step && t.bench.Trials.AffordNewPage() {
		t.show(step(t.chosen))
	}
	t.button.advance()
	return screens.Reply{}
}

func (t *tour) Handle(action input.Action) screens.Reply {
	if t.Devices.Leaves(action) && action.At >= t.DeafUntil {
		return screens.Go(screens.Back)
	}
	return t.Menu.Handle(action)
}

func (t *tour) Close() { t.bench.Trials.End() }

func (t *tour) layout(action input.Action) {
	p, b := t.UI, t.bench
	t.button.draw()
	if p.Custom(bench.TargetName, b.Target, bench.StageRadius-8, words.TryIt.String()) {
		t.button.press()
	}
	if by, _ := action.Verb.Step(); by != 0 && b.TargetHasFocus() && p.Take() {
		t.turn(by, action)
	}

	t.drawStory()
	if t.step > dead && b.Button("previous", backRect, input.NoControl, words.TourPrevious, false) {
		t.turn(-1, action)
	}
	if b.NextButton("next", nextRect, t.nextLabel().String()) {
		t.turn(1, action)
	}
	filmed, leave := t.step, words.TourSkip
	if t.isOver() {
		filmed, leave = heat, words.Back
	}
	drawFilm(b, filmed)
	if b.Button("back", draw.Rect{X: bench.Left, Y: screens.FooterTop + 2, W: 260, H: 38}, t.Devices.BackControl(t.Devices.Last), leave, false) {
		t.Next = screens.Go(screens.Back)
	}
	p.Tabs("tabs", stepsRect, words.LabTour.String(), &t.chosen, stepNames.Strings())
	for earlier := sound; earlier <= min(t.step, heat); earlier++ { // what is switched on so far
		const gap = 14
		left, right := stepsRect.At(float32(earlier)/float32(stepCount), 1), stepsRect.At(float32(earlier+1)/float32(stepCount), 1)
		p.Line(left.Add(draw.Vec{X: gap, Y: 9}), right.Add(draw.Vec{X: -gap, Y: 9}), 5, p.Seats[3].Bright)
	}
}

func (t *tour) isOver() bool { return t.step == together && t.played }

func (t *tour) nextLabel() words.Text {
	switch {
	case t.isOver():
		return words.TourFinish
	case t.step == together:
		return words.TourPlay
	}
	return words.TourNext
}

// turn goes a step on or back. Keys and pads get the button under their focus again.
func (t *tour) turn(by int, action input.Action) {
	t.UI.Tick()
	switch {
	case by > 0 && t.isOver():
		t.Next = screens.Go(screens.Back)
	case by > 0 && t.step == together:
		t.bench.Trials.End()
		t.Next = screens.Over(newRush(t.bench, action.Device))
		t.played = true
		t.Focus.Set("next")
	default:
		t.chosen = min(max(t.chosen+by, 0), int(together))
		t.Focus.Set(bench.TargetName)
	}
}

func (t *tour) drawStory() {
	p, b := t.UI, t.bench
	heading, why := t.step.heading(), steps[t.step].why
	if t.isOver() {
		heading, why = words.TourOver.String(), words.TourOverWhy
	}
	band := func(top, height float32) draw.Rect {
		return draw.Rect{X: storyRect.X, Y: storyRect.Y + top, W: storyRect.W, H: height}
	}
	p.Label(band(8, 76), heading, 72, p.Accent().Bright, draw.AlignLeft)
	b.Paragraph(band(96, 168), why.String(), 31, p.Tile)
	b.Paragraph(band(270, 52), t.hint().String(), 19, p.Quiet)
}

func (t *tour) hint() words.Text {
	switch {
	case t.step == sound && t.bench.Prefs.Muted:
		return words.LabMuted
	case t.step > sound && t.step < together && t.bench.IsMotionReduced():
		return words.TourStill
	case t.step >= heat:
		return words.TourCountsFive
	}
	return words.TourPressIt
}
