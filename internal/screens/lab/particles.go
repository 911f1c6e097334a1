package lab

import (
	"math"
	"slices"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// particles throws a burst wherever its sight is.
type particles struct {
	*Lab
	sight  draw.Vec
	stress int        // an index of stressTotals
	spokes []draw.Vec // of the last burst
	gap    int        // the widest between them, in degrees
}

var stressTotals = [...]int{0, 100, 250, 500, 1000, 2500, 5000, 10_000, effects.MostParticles}

func newParticles(l *Lab) station { return &particles{Lab: l, sight: stageRect.Center()} }

func (s *particles) advance() {
	if *s.focus != s.pad() {
		s.sight = stageRect.Center() // so that the rows try it in full view
	}
}

func (s *particles) try() {
	s.trials.Burst(s.sight, stressTotals[s.stress], 1)
	s.gap = widestGap(s.spokes)
	s.trials.Sound(audio.Pop, 0)
}

func widestGap(spokes []draw.Vec) (degrees int) {
	if len(spokes) == 0 {
		return 0
	}
	angles := make([]float64, len(spokes))
	for i, spoke := range spokes {
		angles[i] = math.Atan2(float64(spoke.Y), float64(spoke.X)) * 180 / math.Pi
	}
	slices.Sort(angles)
	widest := angles[0] + 360 - angles[len(angles)-1]
	for i, angle := range angles[1:] {
		widest = max(widest, angle-angles[i])
	}
	return int(math.Round(widest))
}

// aim follows the pointer, or steps. A step off the stage is left to move the focus.
func (s *particles) aim(action input.Action) {
	const stride = 130
	right, down := action.Verb.Step()
	pointer, next := draw.Vec{X: action.X, Y: action.Y}, s.sight.Add(draw.Vec{X: float32(right), Y: float32(down)}.Mul(stride))
	switch {
	case action.Device == input.Mouse && s.pad().Contains(pointer):
		s.sight = pointer
	case action.Verb.Moves() && *s.focus == s.pad() && s.pad().Contains(next) && s.ui.Take():
		s.sight = next
		s.effects.Menu.Tick()
	}
}

func (s *particles) stage(action input.Action) {
	p := s.ui
	s.aim(action)
	s.beginStage(action, p.Panel)
	for column := range 15 {
		for row := range 7 {
			p.Disc(stageRect.Center().Add(draw.Vec{X: float32(column - 7), Y: float32(row - 3)}.Mul(130.0/3)), 2, p.Track)
		}
	}
	p.AddParticles(s.effects.Particles())
	p.Ring(s.sight, 15, 3, p.Quiet)
	p.Disc(s.sight, 3, p.Quiet)
}

func (s *particles) controls(rows *column) {
	rows.toggle(words.LabParticles.String(), effects.ParticlesOn)
	rows.dial(words.LabPattern.String(), effects.BurstPattern)
	rows.dial(words.LabCount.String(), effects.BurstPieces)
	rows.dial(words.LabSpread.String(), effects.BurstSpread)
	rows.dial(words.LabSize.String(), effects.PieceSize)
	shown := words.LabNoStress.String()
	if s.stress > 0 {
		shown = words.Count(stressTotals[s.stress])
	}
	rows.slider(words.LabStress.String(), &s.stress, ui.Scale{High: len(stressTotals) - 1, Step: 1}, shown)

	p, card := s.ui, rows.card()
	const radius = 72
	center := draw.Vec{X: card.X + 28 + radius, Y: card.Center().Y}
	p.Ring(center, radius, 2, p.Track)
	for _, spoke := range s.spokes {
		end := center.Add(spoke.Mul(radius - 6))
		p.Line(center, end, 2, p.Quiet.Mix(p.Track, 0.7))
		p.Disc(end, 4, p.Accent().Bright)
	}
	p.Disc(center, 4, p.Quiet)
	figure := func(y float32, name, value string) {
		line := draw.Rect{X: card.X + 204, Y: card.Center().Y + y - 15, W: card.W - 228, H: 30}
		p.Label(line, name, 18, p.Quiet, draw.AlignLeft)
		p.Text(line.At(1, 0.5), value, draw.Style{Size: p.TextSize(26), Color: p.Tile, Align: draw.AlignRight, Counter: true})
	}
	figure(-26, words.LabWidestGap.String(), words.LabDegrees(s.gap))
	figure(26, words.LabInFlight.String(), words.Count(s.effects.Particles().Alive()))
}

func (s *particles) hindrance() string {
	return s.weakened(s.trials.Strengths().Particles, effects.ParticlesOn)
}
