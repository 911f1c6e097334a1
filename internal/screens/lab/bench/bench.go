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
	// Try is a press on the stage, and Target the widget that takes it.
	Try    func()
	Target draw.Rect
	// FirstRow is the control at the top of the column.
	FirstRow ui.Name
	// Cells is where the station on show has put its tiles.
	Cells [game.MostCells]draw.Rect
}

// FeelInForce is Feel, with no juice while Dry.
func (b *Bench) FeelInForce() effects.Feel {
	feel := b.Feel
	if b.Dry {
		feel.SetJuiced(false)
	}
	return feel
}

// Apply hands an edited feel to the effects.
func (b *Bench) Apply() { b.Effects.SetFeel(b.FeelInForce()) }

// ApplyAndTry is Apply, and then lets the player feel the change.
func (b *Bench) ApplyAndTry() {
	b.Apply()
	b.Try()
}

// IsMotionReduced reports reduced motion.
func (b *Bench) IsMotionReduced() bool { return b.Effects.Strengths().Reduced }

// TargetName names the control that takes a press on the stage.
const TargetName ui.Name = "stage"

// TargetHasFocus reports whether the stage has the focus.
func (b *Bench) TargetHasFocus() bool { return b.Focus.Name == TargetName }

// TargetOver is the widget whose focus ring runs along an area's edge.
func TargetOver(area draw.Rect) draw.Rect { return area.Grow(-ringGap) }

const ringGap = 8 // between a custom widget and its focus ring

// BeginStage draws the stage's card and takes a press on it.
func (b *Bench) BeginStage(action input.Action) {
	b.UI.Card(Stage, StageRadius, b.UI.Panel)
	b.TakePress(action)
}

// TakePress declares the target. From there, Right leads to the rows.
func (b *Bench) TakePress(action input.Action) {
	p := b.UI
	if p.Custom(TargetName, b.Target, StageRadius-ringGap, words.TryIt.String()) {
		b.Try()
	}
	if action.Verb == input.Right && b.TargetHasFocus() && p.Take() {
		b.Focus.Set(b.FirstRow)
		p.Tick()
	}
}

// Limits says what is in the way of an effect that has that strength in Settings, and those switches.
func (b *Bench) Limits(strength float32, switches ...effects.Switch) string {
	switch {
	case b.IsMotionReduced():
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
