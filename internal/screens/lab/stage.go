package lab

import (
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

const (
	stageRadius = 24
	ringGap     = 8 // between a custom widget and its focus ring
)

// pad is the widget that tries the station: the whole stage, or the sound's scope.
func (l *Lab) pad() draw.Rect {
	if _, ok := l.station.(*sound); ok {
		return scopeRect
	}
	return stageRect.Grow(-ringGap)
}

// beginStage draws the stage's card and takes a press on it.
func (l *Lab) beginStage(action input.Action, color draw.Color) {
	p := l.ui
	p.Card(stageRect, stageRadius, color)
	if p.Custom(l.pad(), stageRadius-ringGap) {
		l.station.try()
	}
	if action.Verb == input.Right && *l.focus == l.pad() && p.Take() {
		*l.focus = firstRow
		l.effects.Menu.Tick()
	}
}

// stageNotes says how to try the station, and why it may do less than it should.
func (l *Lab) stageNotes() {
	p := l.ui
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
	foot := draw.Rect{X: stageRect.X + 22, Y: stageRect.Y + stageRect.H - 44, W: stageRect.W - 44, H: 28}
	p.Hint(foot.At(0, 0.5), l.tryControl(), words.LabTryIt.String())
	if l.slow {
		p.Label(foot, words.LabQuarterSpeed.String(), 15, p.Accent().Bright, draw.AlignRight)
	}
	if note := l.station.hindrance(); note != "" {
		width := min(p.Font.Width(note, p.TextSize(16)), stageRect.W-72)
		area := draw.Centered(stageRect.At(0.5, 0), width, 28).Move(0, 26)
		if l.pad() == scopeRect { // which takes the top of the stage
			area.Y = foot.Y
		}
		p.Box(draw.Centered(area.Center(), width+28, area.H), 14, p.Tile)
		p.Label(area, note, 16, p.Ink, draw.AlignCenter)
	}
}

// weakened is the hindrance of a station whose effect has that strength in Settings, and those switches.
func (l *Lab) weakened(strength float32, switches ...effects.Switch) string {
	switch {
	case l.still():
		return words.LabStill.String()
	case slices.ContainsFunc(switches, func(s effects.Switch) bool { return !l.Feel.Switches[s] }):
		return words.LabSwitchedOff.String()
	case strength < 1:
		return words.LabHeldBack(100 * strength)
	}
	return ""
}

// centredParagraph sets text in the middle of a card's height.
func (l *Lab) centredParagraph(card draw.Rect, text string) {
	const size = 18
	p, area := l.ui, card.Grow(-22)
	height := p.Paragraph(area, text, size, draw.Color{}, draw.AlignLeft) // clear text only measures
	area.Y = card.Center().Y - height/2
	p.Paragraph(area, text, size, p.Tile, draw.AlignLeft)
}

func (l *Lab) floor(y float32) {
	l.ui.Box(draw.Rect{X: stageRect.X + 70, Y: y, W: stageRect.W - 140, H: 6}, 3, l.ui.Track)
}

// A stopwatch reads the effect time since a try.
type stopwatch struct {
	running bool
	since   time.Duration
}

func (l *Lab) start() stopwatch { return stopwatch{true, l.trials.Time()} }

// share runs from 0 to 1 over a length. It is 1 before the first start.
func (l *Lab) share(s stopwatch, length time.Duration) float32 {
	if !s.running {
		return 1
	}
	return min(float32(l.trials.Time()-s.since)/float32(length), 1)
}

// A metronome taps for the player, who then has both hands for the rows.
type metronome struct {
	on   bool
	last stopwatch
}

func (l *Lab) due(m *metronome) bool {
	const beat = 220 * ms
	if !m.on || l.share(m.last, beat) < 1 {
		return false
	}
	m.last = l.start()
	return true
}

// caption is a line of figures near the foot of the stage.
func (l *Lab) caption(text string) {
	l.ui.Label(draw.Centered(stageRect.At(0.5, 0.82), stageRect.W-48, 24), text, 18, l.ui.Quiet, draw.AlignCenter)
}
