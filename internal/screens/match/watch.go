package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/notices"
	"numberhunt/render/draw"
)

// speeds are in halves of real time.
var speeds = [...]time.Duration{2, 4, 8, 1}

// Watch plays a replay: an ordinary match, on a clock of its own.
type Watch struct {
	screens.Menu
	tape
	bar

	lastAdvance time.Duration
	speed       int
	paused      bool
}

// NewWatch plays the replay in a view. It calls scribe for each copy that seeking makes, and tells the scribes nothing twice.
func NewWatch(view *hud.View, scribe func(*hud.View) play.Watcher) *Watch {
	w := &Watch{tape: newTape(view, scribe)}
	w.Kit, w.Layout = view.Kit, w.layout
	w.Focus, w.lastAdvance = ui.FocusOn("play"), w.Now()
	return w
}

// Traits implements screens.Screen.
func (w *Watch) Traits() screens.Traits {
	t := screens.Traits{Name: "replay", Live: !w.paused || w.isWinding(w.Now()), ShowsMatch: true, Notices: notices.OverBoard}
	t.Playback.IsReplay = true
	if !w.paused {
		t.Mood, t.Playback.FastForward = w.view.Mood(), speeds[w.speed] > 2
	}
	if w.isRunning() {
		t.Playback.Pace = float32(speeds[w.speed]) / 2
	}
	return t
}

// Stage implements screens.Screen.
func (w *Watch) Stage(stage *effects.Stage) { w.view.Stage(stage) }

func (w *Watch) isRunning() bool { return !w.paused && !w.dragging && !w.isWinding(w.Now()) }

// Open implements screens.Screen.
func (w *Watch) Open(time.Duration) screens.Reply {
	w.Devices.RepeatPresses(input.Devices()...)
	w.view.Match.Deal(0)
	return screens.Reply{}
}

// Advance implements screens.Screen.
func (w *Watch) Advance(until time.Duration) screens.Reply {
	w.wind(w.Now())
	if w.isRunning() && until > w.lastAdvance {
		w.play(min(until-w.lastAdvance, play.Stall) * speeds[w.speed] / 2)
	}
	w.lastAdvance = max(w.lastAdvance, until)
	return screens.Reply{}
}

// Handle implements screens.Screen.
func (w *Watch) Handle(action input.Action) screens.Reply {
	isRepeat := action.Verb == input.Press && action.Control == input.NoControl
	w.dragging = w.dragging && action.Verb != input.Release && action.Verb != input.Blur
	switch {
	case isRepeat && (!w.paused || w.Focus.Name != "frame-back" && w.Focus.Name != "frame-on"): // only frames repeat
		return screens.Reply{}
	case w.Devices.GoesBack(action):
		return screens.Go(screens.Back)
	case action.Verb == input.Start:
		w.paused = !w.paused
		w.Feedback.Tap(w.button(0, 1))
		return screens.Reply{Answered: true}
	case action.Verb == input.Blur:
		w.paused = true
	case w.takeShortcut(action):
		return screens.Reply{Answered: true}
	}
	return w.Menu.Handle(action)
}

// Close implements screens.Screen.
func (w *Watch) Close() { w.Effects.Clear() }

// stepFrame pauses, and goes a frame back or forward.
func (w *Watch) stepFrame(direction int) {
	w.paused = true
	w.seek(w.target+time.Duration(direction)*frameTime, w.Now())
}

// button is one of two at the foot of each side's panel, where a live match names the keys.
func (w *Watch) button(side game.Seat, index int) draw.Rect {
	panel := w.view.PanelRect(side)
	return ui.Part(draw.Rect{X: panel.X + 11, Y: 645, W: panel.W - 22, H: 38}, index, 2, 6)
}

func (w *Watch) key(name ui.Name, r draw.Rect, label string) bool {
	w.UI.Box(r.Grow(3), 15, w.UI.Ink) // the flames behind it can be the focus's own colour
	pressed := w.UI.Key(name, r, label)
	if pressed {
		w.UI.Squash(r)
	}
	return pressed
}

func (w *Watch) layout(action input.Action) {
	w.view.Draw()
	w.view.DrawCountdown()
	w.drawTag()
	w.tell()

	finished, toggle := w.view.Match.Stage() == play.Finished, words.Pause
	if w.paused || finished {
		toggle = words.Play
	}
	if w.key("back", w.button(0, 0), words.Back.String()) {
		w.Next = screens.Go(screens.Back)
	}
	toggled := w.key("play", w.button(0, 1), toggle.String())
	restart := false
	if w.paused {
		w.frameKey("frame-back", w.button(1, 0), input.Left)
		w.frameKey("frame-on", w.button(1, 1), input.Right)
	} else {
		if w.key("speed", w.button(1, 0), words.Speed(int(speeds[w.speed]))) {
			w.speed = ui.Cycle(w.speed, 1, len(speeds))
		}
		w.UI.Describe(words.Labelled(words.ReplaySpeed.String(), words.Percent(50*int(speeds[w.speed]))))
		restart = w.key("restart", w.button(1, 1), words.Restart.String())
	}
	w.scrubber(action)
	switch {
	case restart, toggled && finished:
		w.paused = false
		w.restart()
	case toggled:
		w.paused = !w.paused
	}
}

// frameKey has no squash, as it is pressed many times a second.
func (w *Watch) frameKey(name ui.Name, r draw.Rect, verb input.Verb) {
	p := w.UI
	direction, _ := verb.Step()
	p.Box(r.Grow(3), 15, p.Ink)
	defer p.Respeak(p.Unspoken())
	pressed, color := p.BlankKey(name, r, [...]words.Text{input.Left: words.FrameBack, input.Right: words.FrameOn}[verb].String())
	p.Pose = draw.Pose{}
	if pressed {
		p.Tick()
		w.stepFrame(direction)
	}
	p.Chevron(r.Center().Add(draw.Vec{X: float32(direction) * (r.W/2 - 13)}), verb, 6, color)
	p.Label(draw.Centered(r.Center(), r.W-28, r.H).Move(-8*float32(direction), 0), words.ReplayFrame.String(), 17, color, draw.AlignCenter)
}

// tell gives a voice what the banner shows.
func (w *Watch) tell() {
	if w.UI.Script == nil {
		return
	}
	banner, _ := w.view.SpokenPrompt()
	if banner == "" {
		banner = w.view.SpokenCall()
	}
	w.UI.Tell(hud.Banner, banner, 0)
}

// drawTag says that this is a replay, and gives the time in the match, as the event log would.
func (w *Watch) drawTag() {
	p, tag := w.UI, w.view.MuteButton()
	defer p.Respeak(p.Unspoken())
	tag.W, tag.H = 80, tag.H/2
	state, color, decimals := words.ReplayTag, p.Quiet, 1
	if w.paused {
		state, color, decimals = words.PausedTag, p.Accent().Bright, 3
	}
	var text [24]byte
	p.Outlined = true
	p.Label(tag, state.String(), 18, color, draw.AlignLeft)
	p.Label(tag.Move(0, tag.H), string(words.AppendSeconds(text[:0], w.view.Match.Rules.Now(), decimals)), 16, p.Tile, draw.AlignLeft)
	p.Outlined = false
}
