package lab

import (
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// squash is one large tile, and its width and height over time.
type squash struct {
	*Lab
	presses int
	last    stopwatch
}

var squashTile = draw.Centered(stageRect.At(0.5, 0.46), 124, 124)

func newSquash(l *Lab) station { return &squash{Lab: l} }

func (s *squash) advance() {}

func (s *squash) try() {
	s.presses, s.last = s.presses%99+1, s.start()
	s.trials.Squash()
	s.trials.Sound(audio.Pop, 0)
}

func (s *squash) stage(action input.Action) {
	p := s.ui
	s.beginStage(action, p.Panel)
	s.floor(squashTile.Y + squashTile.H)

	flattest := s.trials.Flattest(squashTile)
	p.Outline(stretched(squashTile, flattest), 22, 3, p.Quiet.Mix(p.Track, 0.6))
	p.Pose = s.trials.SquashPose(squashTile)
	p.Raised(squashTile, 26, p.Tile, p.Lip)
	p.Counter(ui.Face(squashTile), strconv.Itoa(s.presses), 72, p.Ink)
	p.Pose = draw.Pose{}

	if flattest == (draw.Pose{}) {
		return
	}
	p.Disc(flattest.Anchor, 10, p.Ink)
	p.Disc(flattest.Anchor, 6, p.Accent().Bright)
	area := 100 * (1 + flattest.Stretch.X) * (1 + flattest.Stretch.Y)
	s.caption(words.LabAreaKept(area))
}

// stretched is where a pose puts a rectangle.
func stretched(r draw.Rect, pose draw.Pose) draw.Rect {
	arm, by := r.At(0, 0).Sub(pose.Anchor), pose.Stretch
	return draw.Rect{X: r.X + arm.X*by.X, Y: r.Y + arm.Y*by.Y, W: r.W * (1 + by.X), H: r.H * (1 + by.Y)}
}

func (s *squash) controls(rows *column) {
	rows.toggle(words.LabSquash.String(), effects.SquashOn)
	rows.dial(words.LabAxes.String(), effects.SquashAxes)
	rows.dial(words.LabAnchor.String(), effects.SquashAnchor)
	rows.dial(words.LabDepth.String(), effects.SquashDepth)
	rows.dial(words.LabLength.String(), effects.SquashLength)

	const reach = 0.42 // the deepest squash, with its overshoot
	length := time.Duration(s.Feel.Dials[effects.SquashLength]) * ms
	plot, now := rows.plot(length), s.share(s.last, length)
	stretch := func(share float32) draw.Vec { return s.trials.SquashCurve(squashTile, share).Stretch }
	width, height := s.ui.Seats[0].Bright, s.ui.Seats[1].Bright
	plot.playhead(now)
	plot.curve(now, thick, width, func(share float32) float32 { return stretch(share).X / reach })
	plot.curve(now, thin, height, func(share float32) float32 { return stretch(share).Y / reach })
	var text [32]byte // these change with every frame, so are no use to remember
	plot.name(string(words.AppendLabWidth(text[:0], 1+stretch(now).X)), thick, width)
	plot.name(string(words.AppendLabHeight(text[:0], 1+stretch(now).Y)), thin, height)
}

func (s *squash) hindrance() string {
	return s.weakened(s.trials.Strengths().Squash, effects.SquashOn)
}
