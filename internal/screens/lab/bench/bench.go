// Package bench is what the Juice Lab's stations and its tour work with: the feel that is
// being edited, the effects that try it, and the rows, plots and buttons that they all use.
package bench

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

// The Lab's margins.
const (
	Left  = 24
	Right = draw.Width - Left
)

// StageRadius is that of a stage's corners.
const StageRadius = 22

// Stage is where a station shows its effect.
var Stage = draw.Rect{X: Left, Y: 62, W: 668, H: 322}

// Bench is a feel, and the means to try it.
type Bench struct {
	screens.Kit
	Prefs  *prefs.Prefs
	Trials *Trials
	Focus  *ui.Focus

	Feel effects.Feel
	// Dry holds all juice back, and leaves Feel as it is.
	Dry bool
	// Try is a press on the stage, and Pad the widget that takes it.
	Try func()
	Pad draw.Rect
	// FirstRow is the control at the top of the column.
	FirstRow ui.Name
	// Cells is where the station on show has put its tiles.
	Cells [game.MostCells]draw.Rect
}

// Felt is the feel in force.
func (b *Bench) Felt() effects.Feel {
	feel := b.Feel
	if b.Dry {
		feel.SetJuiced(false)
	}
	return feel
}

// Apply hands an edited feel to the effects.
func (b *Bench) Apply() { b.Effects.SetFeel(b.Felt()) }

// Tune is Apply, and then lets the player feel the change.
func (b *Bench) Tune() {
	b.Apply()
	b.Try()
}

// Still reports reduced motion.
func (b *Bench) Still() bool { return b.Effects.Strengths().Reduced }

// PadName names the control that takes a press on the stage.
const PadName ui.Name = "stage"

// OnPad reports whether the stage has the focus.
func (b *Bench) OnPad() bool { return b.Focus.Name == PadName }

// PadOver is the widget whose focus ring runs along an area's edge.
func PadOver(area draw.Rect) draw.Rect { return area.Grow(-ringGap) }

const ringGap = 8 // between a custom widget and its focus ring

// BeginStage draws the stage's card and takes a press on it.
func (b *Bench) BeginStage(action input.Action, color draw.Color) {
	b.UI.Card(Stage, StageRadius, color)
	b.TakePress(action)
}

// TakePress declares the pad. From there, Right leads to the rows.
func (b *Bench) TakePress(action input.Action) {
	p := b.UI
	if p.Custom(PadName, b.Pad, StageRadius-ringGap, words.LabTryIt.String()) {
		b.Try()
	}
	if action.Verb == input.Right && b.OnPad() && p.Take() {
		b.Focus.Set(b.FirstRow)
		p.Tick()
	}
}

// Weakened says what is in the way of an effect that has that strength in Settings, and those switches.
func (b *Bench) Weakened(strength float32, switches ...effects.Switch) string {
	switch {
	case b.Still():
		return words.LabStill.String()
	case slices.ContainsFunc(switches, func(s effects.Switch) bool { return !b.Feel.Switches[s] }):
		return words.LabSwitchedOff.String()
	case strength < 1:
		return words.LabHeldBack(100 * strength)
	}
	return ""
}

// Floor is a line across the stage, for things to stand on.
func (b *Bench) Floor(y float32) {
	b.UI.Box(draw.Rect{X: Stage.X + 70, Y: y, W: Stage.W - 140, H: 6}, 3, b.UI.Track)
}

// Caption is a line of figures at the foot of the stage.
func (b *Bench) Caption(text string) {
	b.UI.Label(draw.Centered(Stage.At(0.5, 1), Stage.W-48, 24).Move(0, -26), text, 18, b.UI.Quiet, draw.AlignCenter)
}
