package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/referee"
	"numberhunt/render/draw"
)

var speeds = [...]struct {
	name   string
	halves time.Duration
}{{"1×", 2}, {"2×", 4}, {"4×", 8}, {"½×", 1}}

// watch plays a replay: an ordinary match, on a clock of its own.
type watch struct {
	menu
	parent screen
	script *replay.Replay
	match  *match

	clock, lastAdvance time.Duration
	speed              int
	paused             bool
}

func (a *App) watch(script *replay.Replay, parent screen) {
	w := &watch{menu: menu{App: a}, parent: parent, script: script, lastAdvance: a.now}
	w.widgets = w.layout
	w.rewind()
	w.focus = w.button(0, 1)
	a.show(w)
	w.match.deal(0)
}

func (w *watch) name() string { return "replay" }

// isFastForwarding reports a replay so fast that its effects would pass the flash limit.
func (a *App) isFastForwarding() bool {
	w, ok := a.screen.(*watch)
	return ok && speeds[w.speed].halves > 2
}

func (w *watch) rewind() {
	var seats lineup.Lineup
	for seat, player := range w.script.Players {
		seats[seat], _ = lineup.Parse(game.Seat(seat), player.Controller)
	}
	w.match = newMatch(w.App, party{seats: seats}, func(watcher referee.Watcher) *referee.Referee { return referee.Rerun(w.script, watcher) })
	w.match.watching, w.clock, w.paused = true, 0, false
	for seat, player := range w.script.Players {
		w.match.contestants[seat].name = savedName(player.Name)
	}
}

func (w *watch) advance(until time.Duration) {
	if !w.paused && until > w.lastAdvance {
		w.clock += min(until-w.lastAdvance, stall) * speeds[w.speed].halves / 2
		w.match.run(w.clock)
	}
	w.lastAdvance = max(w.lastAdvance, until)
}

func (w *watch) handle(action input.Action) {
	switch {
	case w.goesBack(action):
		w.leave()
	case action.Verb == input.Start:
		w.paused = !w.paused
		w.effects.Tap(w.button(0, 1))
	case action.Verb == input.Blur:
		w.paused = true
	default:
		w.run(action)
	}
}

func (w *watch) leave() {
	w.effects.Clear()
	w.show(w.parent)
	w.configure()
}

// button is one of two at the foot of each panel, where a live match names the keys.
func (w *watch) button(seat game.Seat, index float32) draw.Rect {
	panel := w.match.arena.panelRect(seat)
	width := (panel.W - 28) / 2
	return draw.Rect{X: panel.X + 11 + (width+6)*index, Y: 645, W: width, H: 38}
}

func (w *watch) layout(input.Action) {
	p, m := &w.ui, w.match
	m.draw()
	tag := m.arena.muteButton()
	tag.W = min(bannerRect.X-tag.X-8, 100)
	state, color := "REPLAY", p.Quiet
	if w.paused {
		state, color = "PAUSED", p.Accent().Bright
	}
	p.Label(tag, state, 18, color, draw.AlignLeft)
	track := draw.Rect{X: 24, Y: 706, W: draw.Width - 48, H: 6}
	p.Box(track, 3, p.Panel)
	track.W *= float32(m.rules.Now()) / float32(max(w.script.Rounds[len(w.script.Rounds)-1].Ends, 1))
	p.Box(track, 3, color)

	key := func(r draw.Rect, label string) (pressed bool) {
		if pressed = p.Key(r, label); pressed {
			w.effects.Tap(r)
		}
		return pressed
	}
	back := key(w.button(0, 0), "Back")
	play := "Pause"
	if w.paused || m.stage == finished {
		play = "Play"
	}
	toggled := key(w.button(0, 1), play)
	if key(w.button(1, 0), speeds[w.speed].name) {
		w.speed = cycle(w.speed, 1, len(speeds))
		w.configure()
	}
	switch restart := key(w.button(1, 1), "Restart"); {
	case back:
		w.leave()
	case restart, toggled && m.stage == finished:
		w.rewind()
		w.match.deal(0)
	case toggled:
		w.paused = !w.paused
	}
}
