package station

import (
	"math"
	"math/rand/v2"
	"slices"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// particles throws a burst wherever its sight is.
type particles struct {
	*bench.Bench
	sight  draw.Vec
	stress int        // an index of stressTotals
	seed   uint64     // of the last burst
	spokes []draw.Vec // of the last burst
	gap    int        // the widest between them, in degrees
}

var stressTotals = [...]int{0, 100, 250, 500, 1000, 2500, 5000, 10_000, effects.MostParticles}

func newParticles(b *bench.Bench) Station { return &particles{Bench: b, sight: bench.Stage.Center()} }

func (s *particles) Advance() {
	if !s.TargetHasFocus() {
		s.sight = bench.Stage.Center() // so that the rows try it in full view
	}
}

func (s *particles) Try() {
	s.seed++
	s.Trials.Burst(s.sight, stressTotals[s.stress], s.seed)
	s.Trials.Sound(audio.Pop, 0)

	// The same pieces again, so that the plot has them whatever the settings allow.
	burst, random := s.Trials.Figures().Burst, rand.New(rand.NewPCG(s.seed, 0))
	s.spokes = s.spokes[:0]
	for number := range burst.Count() {
		piece := burst.Piece(number, random)
		s.spokes = append(s.spokes, draw.Vec{X: piece.X, Y: piece.Y + burst.Rise}.Mul(1/burst.Spread))
	}
	s.gap = widestGap(s.spokes)
}

func (s *particles) Subject() snippet.Subject {
	return snippet.Subject{Technique: "particles", Seed: s.seed}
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
	pointer, next := ui.Pointer(action), s.sight.Add(draw.Vec{X: float32(right), Y: float32(down)}.Mul(stride))
	switch {
	case ui.Aims(action) && s.Target.Contains(pointer):
		s.sight = pointer
	case action.Verb.Moves() && s.TargetHasFocus() && s.Target.Contains(next) && s.UI.Take():
		s.sight = next
		s.Feedback.Tick()
	}
}

func (s *particles) Stage(action input.Action) {
	p := s.UI
	s.aim(action)
	s.BeginStage(action)
	for column := range 15 {
		for row := range 7 {
			p.Disc(bench.Stage.Center().Add(draw.Vec{X: float32(column - 7), Y: float32(row - 3)}.Mul(130.0/3)), 2, p.Track)
		}
	}
	p.AddParticles(s.Effects.Particles())
	p.Ring(s.sight, 15, 3, p.Quiet)
	p.Disc(s.sight, 3, p.Quiet)
}

func (s *particles) Controls(rows *bench.Column) {
	rows.Toggle(words.LabParticles, effects.ParticlesOn)
	rows.Dial(words.LabPattern, effects.BurstPattern)
	rows.Dial(words.LabCount, effects.BurstPieces)
	rows.Explain(words.LabCountNote)
	rows.Dial(words.LabSpread, effects.BurstSpread)
	rows.Dial(words.LabSize, effects.PieceSize)
	shown := words.Off.String()
	if s.stress > 0 {
		shown = words.Count(stressTotals[s.stress])
	}
	rows.Slider(words.LabStress, &s.stress, ui.Scale{High: len(stressTotals) - 1, Step: 1}, shown)
	rows.Explain(words.LabStressNote)

	p, card := s.UI, rows.Card()
	const radius = 72
	center := draw.Vec{X: card.X + 28 + radius, Y: card.Center().Y}
	p.Ring(center, radius, 2, p.Track)
	for _, spoke := range s.spokes {
		p.Line(center, center.Add(spoke.Mul(radius-6)), 2, p.Track)
	}
	for _, spoke := range s.spokes {
		p.Disc(center.Add(spoke.Mul(radius-6)), 5-float32(len(s.spokes))/40, p.Accent().Bright)
	}
	p.Disc(center, 4, p.Quiet)
	figure := func(y float32, name, value string) {
		line := draw.Rect{X: card.X + 204, Y: card.Center().Y + y - 15, W: card.W - 228, H: 30}
		p.Label(draw.Rect{X: line.X, Y: line.Y, W: line.W - 110, H: line.H}, name, 18, p.Quiet, draw.AlignLeft)
		p.Text(line.At(1, 0.5), value, draw.Style{Size: p.TextSize(26), Color: p.Tile, Align: draw.AlignRight, Counter: true})
	}
	figure(-26, words.LabWidestGap.String(), words.LabDegrees(s.gap))
	figure(26, words.LabInFlight.String(), words.Count(s.Effects.Particles().Alive()))
}

func (s *particles) WhyWeak() string {
	return s.Limits(s.Effects.Strengths().Particles, effects.ParticlesOn)
}
