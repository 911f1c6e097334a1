// Package lab is the Juice Lab: six stations that each try one technique, on the
// very effects and mixer that matches use. It only edits an effects.Feel.
package lab

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

// The Lab's layout. The screen that holds it adds a footer.
const (
	Left  = 40
	Right = draw.Width - Left
)

var (
	tabsRect   = draw.Rect{X: 290, Y: 42, W: Right - 290, H: 46}
	stageRect  = draw.Rect{X: Left, Y: 100, W: 688, H: 434}
	whyRect    = draw.Rect{X: Left, Y: 542, W: stageRect.W, H: 108}
	columnRect = draw.Rect{X: 740, Y: 100, W: Right - 740, H: 550}
)

// A station tries one technique.
type station interface {
	// advance settles what happens by itself.
	advance()
	// try is a press on the stage.
	try()
	// stage draws the stage and declares its widgets.
	stage(input.Action)
	// controls declares the rows beside the stage, and draws the plot under them.
	controls(*column)
	// hindrance says which of the player's settings is in the way, if any.
	hindrance() string
}

var stations = [...]struct {
	name, why words.Text
	open      func(*Lab) station
}{
	{words.LabCoin, words.LabCoinWhy, newCoin},
	{words.LabSquash, words.LabSquashWhy, newSquash},
	{words.LabHitstop, words.LabHitstopWhy, newHitstop},
	{words.LabShake, words.LabShakeWhy, newShake},
	{words.LabParticles, words.LabParticlesWhy, newParticles},
	{words.LabSound, words.LabSoundWhy, newSound},
}

var stationNames = func() (names []string) {
	for _, s := range stations {
		names = append(names, s.name.String())
	}
	return names
}()

// Moment is what the Lab needs to know of the game around it.
type Moment struct {
	Now   time.Duration
	Muted bool
	Press input.Control // what presses a widget, on the device in use
	OnPad bool
}

// Lab is the stations, and the feel that they are editing.
type Lab struct {
	Feel effects.Feel

	ui      *ui.Context
	effects *effects.Effects
	trials  *effects.Trials
	focus   *draw.Rect
	moment  func() Moment
	rows    column

	chosen  int // the tab, which the station on show follows
	index   int
	station station
	slow    bool
}

// New opens on the coin, with the focus on it.
func New(context *ui.Context, focus *draw.Rect, fx *effects.Effects, feel effects.Feel, moment func() Moment) *Lab {
	l := &Lab{Feel: feel, ui: context, effects: fx, focus: focus, moment: moment, trials: effects.NewTrials(fx)}
	l.open(0)
	*focus = l.pad()
	return l
}

// Close ends slow motion and all that is under way.
func (l *Lab) Close() {
	l.trials.SetSlowMotion(false)
	l.trials.End()
}

// Reset goes back to the game's own feel at full speed, and starts the station afresh.
func (l *Lab) Reset() {
	l.Feel, l.slow = effects.GameFeel(), false
	l.effects.SetFeel(l.Feel)
	l.trials.SetSlowMotion(false)
	l.open(l.index)
}

// Slow reports whether slow motion is on.
func (l *Lab) Slow() bool { return l.slow }

// ToggleSlow turns slow motion on or off.
func (l *Lab) ToggleSlow() {
	l.slow = !l.slow
	l.trials.SetSlowMotion(l.slow)
}

func (l *Lab) open(index int) {
	l.trials.End()
	l.index, l.station = index, stations[index].open(l)
}

// turnPage opens the chosen station, as soon as the flash budget allows.
func (l *Lab) turnPage() {
	if l.chosen == l.index || !l.trials.TurnPage() {
		return
	}
	onPad := *l.focus == l.pad()
	if l.open(l.chosen); onPad {
		*l.focus = l.pad()
	}
}

// Advance settles what happens by itself.
func (l *Lab) Advance() {
	l.turnPage()
	l.station.advance()
}

// Layout is one pass of the widgets. Given ui.Idle, it only draws.
func (l *Lab) Layout(action input.Action) {
	l.shortcut(action)
	if action.Verb == input.Left && *l.focus == firstRow && l.ui.Take() { // the way back from the stage's Right
		*l.focus = l.pad()
		l.effects.Menu.Tick()
	}

	p := l.ui
	p.Label(draw.Rect{X: Left, Y: tabsRect.Y, W: tabsRect.X - Left - 20, H: tabsRect.H}, words.LabTitle.String(), 48, p.Tile, draw.AlignLeft)
	p.Tabs(tabsRect, &l.chosen, stationNames)
	l.station.stage(action)
	l.stageNotes()

	p.Card(whyRect, 18, p.Panel)
	l.centredParagraph(whyRect, stations[l.index].why.String())
	l.rows = column{Lab: l, y: columnRect.Y}
	l.station.controls(&l.rows)
}

// tune hands an edited feel to the effects, and lets the player feel it.
func (l *Lab) tune() {
	l.effects.SetFeel(l.Feel)
	l.station.try()
}

func (l *Lab) still() bool { return l.trials.Strengths().Reduced }
