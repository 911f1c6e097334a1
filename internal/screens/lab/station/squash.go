package station

import (
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// squash is one large tile, and its width and height over time.
type squash struct {
	*bench.Bench
	presses int
	last    juice.Trigger
}

var squashTile = draw.Centered(bench.Stage.At(0.5, 0.55), 108, 108)

func newSquash(b *bench.Bench) Station { return &squash{Bench: b} }

func (s *squash) Advance() {}

func (s *squash) Try() {
	s.presses, s.last = s.presses%99+1, s.Start()
	s.Trials.Squash(squashTile)
	s.Trials.Sound(audio.Pop, 0)
}

func (s *squash) Stage(action input.Action) {
	p := s.UI
	s.BeginStage(action)
	s.Floor(squashTile.Y + squashTile.H)

	figures := s.Trials.Figures()
	flattest := figures.SquashPose(squashTile, figures.Squash.Impact())
	p.Outline(stretched(squashTile, flattest), 22, 3, p.Quiet.Mix(p.Track, 0.6))
	p.Pose = s.Trials.SquashPose(squashTile)
	p.Raised(squashTile, 26, p.Tile, p.Lip)
	p.Counter(ui.Face(squashTile), strconv.Itoa(s.presses), 72, p.Ink)
	p.Pose = draw.Pose{}

	if flattest == (draw.Pose{}) {
		return
	}
	p.Disc(flattest.Anchor, 10, p.Ink)
	p.Disc(flattest.Anchor, 6, p.Accent().Bright)
	area := 100 * (1 + flattest.Stretch.X) * (1 + flattest.Stretch.Y)
	s.Caption(words.LabAreaKept(area))
}

// stretched is where a pose puts a rectangle.
func stretched(r draw.Rect, pose draw.Pose) draw.Rect {
	arm, by := r.At(0, 0).Sub(pose.Anchor), pose.Stretch
	return draw.Rect{X: r.X + arm.X*by.X, Y: r.Y + arm.Y*by.Y, W: r.W * (1 + by.X), H: r.H * (1 + by.Y)}
}

func (s *squash) Controls(rows *bench.Column) {
	rows.Toggle(words.LabSquash, effects.SquashOn)
	rows.Dial(words.LabAxes, effects.SquashAxes)
	rows.Explain(words.LabAxesNote)
	rows.Dial(words.LabAnchor, effects.SquashAnchor)
	rows.Dial(words.LabDepth, effects.SquashDepth)
	rows.Dial(words.LabSettle, effects.SquashLength)

	reach := max(0.42, 1.15*s.Trials.Figures().Depth) // with room for the overshoot
	length := time.Duration(s.Feel.Dials[effects.SquashLength]) * ms
	plot := rows.Plot(s.last, length)
	stretch := func(share float32) draw.Vec {
		return s.Trials.Figures().SquashPose(squashTile, time.Duration(float64(length)*float64(share))).Stretch
	}
	var text [64]byte // the names change with every frame, so are no use to remember
	plot.Curve(string(words.AppendFigure(text[:0], words.LabWidth, float64(1+stretch(plot.Now).X), 2)), func(share float32) float32 { return stretch(share).X / reach })
	plot.Curve(string(words.AppendFigure(text[:0], words.LabHeight, float64(1+stretch(plot.Now).Y), 2)), func(share float32) float32 { return stretch(share).Y / reach })
}

func (*squash) Subject() snippet.Subject { return snippet.Subject{Technique: "squash"} }

func (s *squash) WhyWeak() string {
	return s.Limits(s.Effects.Strengths().Squash, effects.SquashOn)
}
