package station

import (
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// shake is a small board inside a frame that shows where it rests.
type shake struct {
	*bench.Bench
	chosen   int
	softened bool // the last shake was
	last     juice.Trigger
}

var (
	sizeNames = words.List{words.LabSmall, words.LabMedium, words.LabLarge}
	sizeUses  = [...]words.Text{words.LabSmallShakeUse, words.LabMediumShakeUse, words.LabLargeShakeUse}
	sizeCues  = [...]audio.Cue{audio.Pop, audio.Pop, audio.Thud}

	// A row of the board is its cells: a dot is open, and a digit is the seat that has claimed it.
	// The claimed ones are too dark to flash, so the board can shake as far as it is asked to.
	shakenBoard     = [...]string{"01101001", "100..110", "10110100"}
	shakenBoardRect = draw.Centered(bench.Stage.At(0.5, 0.5), 8*tilePitchX-6, 3*tilePitchY-6)
	openTiles       = draw.Centered(shakenBoardRect.Center(), 2*tilePitchX-6, tilePitchY-6)
)

const tilePitchX, tilePitchY = 69, 65

func newShake(b *bench.Bench) Station { return &shake{Bench: b, chosen: 1} }

func (s *shake) size() effects.Dial { return effects.SmallShake + effects.Dial(s.chosen) }

func (s *shake) Advance() {}

func (s *shake) Try() {
	s.last = s.Start()
	s.softened = s.Effects.ShakeSample(openTiles, 0, s.size()) < 1 && s.Trials.Figures().ShakeOf(s.size()).Slide > 0
	s.Trials.Sound(sizeCues[s.chosen], game.Streak(24*s.chosen))
}

func (s *shake) Stage(action input.Action) {
	p := s.UI
	s.BeginStage(action)
	p.Card(shakenBoardRect.Grow(16), 24, p.Ink)
	s.Caption(sizeUses[s.chosen].String())
	p.Pose = s.Effects.SamplePose(shakenBoardRect, s.size())
	for row, cells := range shakenBoard {
		for column, cell := range cells {
			index := row*len(cells) + column
			s.drawCell(ui.Tiled(shakenBoardRect, index, len(cells), len(shakenBoard), 6), cell, index*37%99+1)
		}
	}
}

func (s *shake) drawCell(r draw.Rect, cell rune, number int) {
	p, sunk := s.UI, ui.Face(r).Move(0, ui.LipHeight)
	if cell == '.' {
		p.Raised(r, tileRadius, p.Tile, p.Lip)
		p.Label(ui.Face(r).Grow(-4), strconv.Itoa(number), 29, p.Ink, draw.AlignCenter)
		return
	}
	owner := game.Seat(cell - '0')
	p.Box(sunk, tileRadius, p.Seats[owner].Deep)
	p.Emblem(owner, sunk.Center(), 17, p.Ink)
}

func (s *shake) Controls(rows *bench.Column) {
	rows.Toggle(words.LabShake, effects.ShakeOn)
	rows.Choice(words.LabShakeSize, &s.chosen, sizeNames)
	rows.Toggle(words.LabRotation, effects.RotationOn)
	rows.Explain(words.LabRotationNote)
	rows.Dial(words.LabSlides, s.size())
	rows.Explain(words.LabSlidesNote)

	// The game's three sizes share one scale, so that they can be compared.
	furthest := float32(max(8, s.Feel.Dials[s.size()]))
	widestTurn := furthest / 8
	size := s.Trials.Figures().ShakeOf(s.size())
	length := size.Length
	at := func(share float32) (slide, degrees float32) {
		return size.At(time.Duration(float64(share) * float64(length)))
	}
	plot := rows.Plot(s.last, length)
	slide := func(share float32) float32 { offset, _ := at(share); return -offset }
	turn := func(share float32) float32 { _, degrees := at(share); return -degrees }
	const firstSwing = 0.2
	plot.Curve(words.LabSlide(max(slide(firstSwing), 0)), func(share float32) float32 { return slide(share) / furthest })
	plot.Curve(words.LabTurn(max(turn(firstSwing), 0)), func(share float32) float32 { return turn(share) / widestTurn })
}

func (s *shake) Subject() snippet.Subject {
	return snippet.Subject{Technique: "shake", Shake: s.Trials.Figures().ShakeOf(s.size())}
}

func (s *shake) WhyWeak() string {
	note := s.Limits(s.Effects.Strengths().Shake, effects.ShakeOn)
	if note == "" && s.softened && bench.Share(s.last, time.Second) < 1 {
		return words.LabSoftened.String()
	}
	return note
}
