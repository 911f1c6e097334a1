package lab

import (
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// shake is a small board inside a frame that shows where it rests.
type shake struct {
	*Lab
	chosen int
	last   stopwatch
}

var (
	sizeNames = words.List{words.LabSmall, words.LabMedium, words.LabLarge}
	sizeUses  = [...]words.Text{words.LabSmallShakeUse, words.LabMediumShakeUse, words.LabLargeShakeUse}
	sizeCues  = [...]audio.Cue{audio.Pop, audio.Pop, audio.Thud}

	// A row of the board is its cells: . is open, and x and o are claimed.
	toyBoard     = [...]string{"x.oxoxxo", "oxxo.oox", "ox.oxox."}
	toyBoardRect = draw.Centered(stageRect.At(0.5, 0.45), 8*toyPitchX-6, 3*toyPitchY-6)
)

const toyPitchX, toyPitchY = 69, 65

func newShake(l *Lab) station { return &shake{Lab: l, chosen: 1} }

func (s *shake) size() effects.Dial { return effects.SmallShake + effects.Dial(s.chosen) }

func (s *shake) advance() {}

func (s *shake) try() {
	s.last = s.start()
	s.trials.Shake(toyBoardRect, s.size())
	s.trials.Sound(sizeCues[s.chosen], game.Streak(24*s.chosen))
}

func (s *shake) stage(action input.Action) {
	p := s.ui
	s.beginStage(action, p.Panel)
	p.Card(toyBoardRect.Grow(16), 24, p.Ink)
	s.caption(sizeUses[s.chosen].String())
	p.Pose = s.trials.ShakePose(toyBoardRect, s.size())
	for row, cells := range toyBoard {
		for column, cell := range cells {
			r := draw.Rect{X: toyBoardRect.X + toyPitchX*float32(column), Y: toyBoardRect.Y + toyPitchY*float32(row), W: toyPitchX - 6, H: toyPitchY - 6}
			s.drawCell(r, cell, (8*row+column)*37%99+1)
		}
	}
}

func (s *shake) drawCell(r draw.Rect, cell rune, number int) {
	p, sunk := s.ui, ui.Face(r).Move(0, ui.LipHeight)
	switch cell {
	case 'x':
		p.Box(sunk, 11, p.Seats[0].Deep)
		p.Emblem(0, sunk.Center(), 14, p.Seats[0].Bright)
	case 'o':
		p.Box(sunk, 11, p.Seats[1].Deep)
		p.Emblem(1, sunk.Center(), 14, p.Seats[1].Bright)
	default:
		p.Raised(r, 11, p.Tile, p.Lip)
		p.Label(ui.Face(r).Grow(-4), strconv.Itoa(number), 29, p.Ink, draw.AlignCenter)
	}
}

func (s *shake) controls(rows *column) {
	rows.toggle(words.LabShake.String(), effects.ShakeOn)
	rows.choice(words.LabSize.String(), &s.chosen, sizeNames.Strings())
	rows.toggle(words.LabRotation.String(), effects.RotationOn)
	rows.dial(words.LabReach.String(), s.size())

	// The game's three sizes share one scale, so that they can be compared.
	furthest := float32(max(8, s.Feel.Dials[s.size()]))
	widestTurn := furthest / 8
	size := s.trials.ShakeOf(s.size())
	length := size.Length
	at := func(share float32) (slide, degrees float32) {
		return size.At(time.Duration(float64(share) * float64(length)))
	}
	plot, now := rows.plot(length), s.share(s.last, length)
	slide := func(share float32) float32 { offset, _ := at(share); return -offset }
	turn := func(share float32) float32 { _, degrees := at(share); return -degrees }
	const firstSwing = 0.2
	first, second := s.ui.Seats[0].Bright, s.ui.Seats[1].Bright
	plot.playhead(now)
	plot.curve(now, thick, first, func(share float32) float32 { return slide(share) / furthest })
	plot.curve(now, thin, second, func(share float32) float32 { return turn(share) / widestTurn })
	plot.name(words.LabSlide(max(slide(firstSwing), 0)), thick, first)
	plot.name(words.LabTurn(max(turn(firstSwing), 0)), thin, second)
}

func (s *shake) hindrance() string { return s.weakened(s.trials.Strengths().Shake, effects.ShakeOn) }
