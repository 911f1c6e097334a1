package match

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// speeds are in halves of real time.
var speeds = [...]time.Duration{2, 4, 8, 1}

// Watch plays a replay: an ordinary match, on a clock of its own.
type Watch struct {
	screens.Menu
	rerun  func() *hud.View
	view   *hud.View
	length game.Millis

	clock, lastAdvance time.Duration
	speed              int
	paused             bool
}

// NewWatch plays a replay of that length. It calls rerun for a fresh view of it, each time that it starts.
func NewWatch(rerun func() *hud.View, length game.Millis) *Watch {
	w := &Watch{rerun: rerun, view: rerun(), length: length}
	w.Kit, w.Layout = w.view.Kit, w.layout
	w.Focus, w.lastAdvance = w.button(0, 1), w.Now()
	return w
}

// Name implements screens.Screen.
func (*Watch) Name() string { return "replay" }

// View is the board on show.
func (w *Watch) View() *hud.View { return w.view }

// IsLive implements screens.Live.
func (w *Watch) IsLive() bool { return !w.paused }

// Mood is what the music should be doing.
func (w *Watch) Mood() audio.Mood {
	if w.paused {
		return audio.Mood{}
	}
	return w.view.Mood()
}

// Pace is how fast the replay is running, where 1 is real time.
func (w *Watch) Pace() float32 {
	if w.paused {
		return 0
	}
	return float32(speeds[w.speed]) / 2
}

// IsFastForward reports a speed at which effects would only flicker.
func (w *Watch) IsFastForward() bool { return speeds[w.speed] > 2 }

// Open implements screens.Opener.
func (w *Watch) Open(time.Duration) screens.Reply {
	w.view.Match.Deal(0)
	return screens.Reply{Answered: true}
}

// Advance implements screens.Screen.
func (w *Watch) Advance(until time.Duration) screens.Reply {
	if !w.paused && until > w.lastAdvance {
		w.clock += min(until-w.lastAdvance, play.Stall) * speeds[w.speed] / 2
		w.view.Run(w.clock)
	}
	w.lastAdvance = max(w.lastAdvance, until)
	return screens.Reply{}
}

// Handle implements screens.Screen.
func (w *Watch) Handle(action input.Action) screens.Reply {
	switch {
	case w.Devices.GoesBack(action):
		return w.leave()
	case action.Verb == input.Start:
		w.paused = !w.paused
		w.Effects.Menu.Tap(w.button(0, 1))
		return screens.Reply{Answered: true}
	case action.Verb == input.Blur:
		w.paused = true
		return screens.Reply{}
	}
	return w.Menu.Handle(action)
}

func (w *Watch) leave() screens.Reply {
	w.Effects.Clear()
	return screens.Go(screens.Back)
}

// button is one of two at the foot of each side's panel, where a live match names the keys.
func (w *Watch) button(side game.Seat, index float32) draw.Rect {
	panel := w.view.PanelRect(side)
	width := (panel.W - 28) / 2
	return draw.Rect{X: panel.X + 11 + (width+6)*index, Y: 645, W: width, H: 38}
}

func (w *Watch) key(r draw.Rect, label string) bool {
	pressed := w.UI.Key(r, label)
	if pressed {
		w.UI.Squash(r)
	}
	return pressed
}

func (w *Watch) layout(input.Action) {
	w.view.Draw()
	w.view.DrawCountdown()
	w.drawProgress()

	finished, toggle := w.view.Match.Stage() == play.Finished, words.Pause
	if w.paused || finished {
		toggle = words.Play
	}
	back := w.key(w.button(0, 0), words.Back.String())
	toggled := w.key(w.button(0, 1), toggle.String())
	if w.key(w.button(1, 0), words.Speed(int(speeds[w.speed]))) {
		w.speed = ui.Cycle(w.speed, 1, len(speeds))
	}
	restart := w.key(w.button(1, 1), words.Restart.String())
	switch {
	case back:
		w.Next = w.leave()
	case restart, toggled && finished:
		w.view, w.clock, w.paused = w.rerun(), 0, false
		w.Open(0)
	case toggled:
		w.paused = !w.paused
	}
}

func (w *Watch) drawProgress() {
	p, tag := w.UI, w.view.MuteButton()
	tag.W = 80
	state, color := words.ReplayTag, p.Quiet
	if w.paused {
		state, color = words.PausedTag, p.Accent().Bright
	}
	p.Label(tag, state.String(), 18, color, draw.AlignLeft)
	track := draw.Rect{X: 24, Y: 706, W: draw.Width - 48, H: 6}
	p.Box(track, 3, p.Panel)
	track.W *= float32(w.view.Match.Rules.Now()) / float32(max(w.length, 1))
	p.Box(track, 3, color)
}
