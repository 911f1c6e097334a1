package tour

import (
	"math"
	"math/rand/v2"
	"time"

	"numberhunt/game"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// The film is a row of still pictures of what a step adds. It carries the lesson where nothing may move.
var filmRect = draw.Rect{X: bench.Left, Y: 488, W: bench.Right - bench.Left, H: 168}

const (
	frames    = 8
	smallSide = 50 // the button in a frame
)

// frameGaps are the times between one picture and the next.
var frameGaps = [stepCount]time.Duration{dead: 40 * ms, squash: 40 * ms, particles: 90 * ms, shake: 40 * ms, hitstop: 40 * ms, wave: 90 * ms}

// filmPieces is the burst that the film shows.
var filmPieces = func() (pieces [12]juice.Piece) {
	burst, random := juice.Debris, rand.New(rand.NewPCG(3, 0))
	burst.Pieces, burst.Spread, burst.Rise = float32(len(pieces)), 62, 0
	for i := range pieces {
		pieces[i] = burst.Piece(i, random)
	}
	return pieces
}()

// A still is one picture of the film.
type still struct {
	*bench.Bench
	area draw.Rect
	age  time.Duration
}

func drawFilm(b *bench.Bench, s step) {
	p := b.UI
	p.Card(filmRect, 16, p.Panel)
	if s == together {
		drawRules(b)
		return
	}
	count := frames
	if s == heat {
		count = int(game.TopTier) + 1
	}
	strip := draw.Rect{X: filmRect.X + 10, Y: filmRect.Y + 10, W: filmRect.W - 20, H: 122}
	for i := range count {
		frame := still{b, ui.Part(strip, i, count, 10), frameGaps[s] * time.Duration(i)}
		p.Box(frame.area, 12, p.Ink)
		caption := frame.draw(s, i)
		p.Label(draw.Centered(frame.area.At(0.5, 1), frame.area.W, 20).Move(0, 18), caption, 16, p.Quiet, draw.AlignCenter)
	}
}

// draw paints one picture of a step, and returns its caption.
func (f still) draw(s step, number int) (caption string) {
	figures := f.Trials.Figures()
	switch s {
	case sound:
		return f.drawPop(3 * number)
	case heat:
		return f.drawTier(game.Tier(number))
	case squash:
		f.drawSquashed(f.age)
	case hitstop:
		f.drawSquashed(figures.Squash.Impact() + max(f.age-figures.WinHold, 0))
	case shake:
		const exaggeration = 4
		slide, _ := juice.MediumShake.At(f.age)
		f.UI.Outline(f.resting().Grow(4), 14, 2, f.UI.Quiet)
		f.drawButton(f.resting().Move(exaggeration*slide, 0))
	case particles:
		f.drawDebris()
	case wave:
		f.drawWave(figures.Wave)
	default:
		f.drawButton(f.resting())
	}
	return words.Millis(int(f.age / ms))
}

func (f still) resting() draw.Rect { return draw.Centered(f.area.Center(), smallSide, smallSide) }

func (f still) drawButton(r draw.Rect) { f.UI.Raised(r, 11, f.UI.Tile, f.UI.Lip) }

func (f still) drawSquashed(age time.Duration) {
	const side = 1.3 * smallSide
	width, height, _ := f.Trials.Figures().Squash.At(age)
	base := f.area.At(0.5, 0.82)
	f.UI.Line(base.Add(draw.Vec{X: -54, Y: 2}), base.Add(draw.Vec{X: 54, Y: 2}), 4, f.UI.Track)
	f.drawButton(draw.Centered(base, side*width, side*height).Move(0, -side*height/2))
}

func (f still) drawDebris() {
	f.drawButton(f.resting().Grow(-8))
	for i, piece := range filmPieces {
		x, y, size, opacity := piece.At(f.age)
		f.UI.Disc(f.area.Center().Add(draw.Vec{X: x, Y: 0.9 * y}), 0.6*size, f.UI.Seats[i%2*2].Bright.Fade(opacity))
	}
}

func (f still) drawWave(shape juice.Wave) {
	const columns, rows, pitch = 7, 5, 19
	for i := range columns * rows {
		offset := draw.Vec{X: float32(i%columns - columns/2), Y: float32(i/columns - rows/2)}
		color := f.UI.Track.Mix(waveColor, shape.At(f.age, offset.Len()*1.5*tilePitch))
		if offset == (draw.Vec{}) {
			color = f.UI.Tile
		}
		f.UI.Box(draw.Centered(f.area.Center().Add(offset.Mul(pitch)), pitch-3, pitch-3), 4, color)
	}
}

// drawPop is a pop's sound wave at a streak. A higher one has more cycles.
func (f still) drawPop(streak int) (caption string) {
	const segments, shown = 72, 0.009 // seconds
	hertz, area := f.Trials.Figures().Voicing.Pop.AtStreak(streak+1).Hz, f.area.Grow(-12)
	f.UI.Path(segments+1, 3, f.UI.Seats[1].Bright, func(i int) draw.Vec {
		x := float64(i) / segments
		return area.At(float32(x), float32(0.5-0.45*(1-0.8*x)*math.Sin(2*math.Pi*hertz*shown*x)))
	})
	return words.LabStreakOf(streak + 1)
}

func (f still) drawTier(tier game.Tier) (caption string) {
	p, blaze := f.UI, f.Trials.Figures().Blazes[tier]
	figures.Flames(p.List, f.area, 12, blaze.Flames, p.Looks[0], 0)
	p.Outline(f.area, 12, 1+3*blaze.Rim, p.Looks[0].Color.Fade(min(4*blaze.Rim, 1)))
	figures.Face{Look: p.Looks[0], Grin: blaze.Grin, Fired: blaze.Fired}.Draw(p.List, f.area.At(0.5, 0.46), smallSide+10)
	if tier == 0 {
		return words.LabStreakOf(1)
	}
	return words.TierAt(tier)
}

// drawRules is how to play the Rush.
func drawRules(b *bench.Bench) {
	for i, rule := range [...]words.Text{words.HowToTapCalls, words.HowToChain} {
		line := draw.Rect{X: filmRect.X + 90, Y: filmRect.Y + 24 + 62*float32(i), W: filmRect.W - 120, H: 58}
		badge := line.At(0, 0.5).Sub(draw.Vec{X: 42})
		b.UI.Disc(badge, 22, b.UI.Accent().Bright)
		b.UI.Counter(draw.Centered(badge, 30, 30), words.Count(i+1), 24, b.UI.Ink)
		b.UI.Label(line, rule.String(), 29, b.UI.Tile, draw.AlignLeft)
	}
}
