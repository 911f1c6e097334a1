package station

import (
	"slices"
	"time"

	"numberhunt/audio"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A scope sweeps once across the mixer's output and then holds its picture. One
// that scrolled would be hard to read, and would flash every pixel in its path.
type scope struct {
	points   [sweepColumns]audio.ScopePoint
	swept    int // how many of the points are filled
	start    time.Duration
	sweeping bool

	closeUp [closeUpPoints]float32 // a few cycles of the last loud moment, from -1 to 1
	recent  [audio.SampleRate / 10]audio.ScopePoint
}

const (
	sweepTime, leadIn = 1200 * ms, 40 * ms
	sweepColumns      = 150
	closeUpPoints     = 96
	closeUpStride     = 3     // samples to a point, which makes 6 ms
	audible           = 0.004 // well under any cue's peak
	restingGain       = 0.9
)

var (
	scopeRect   = draw.Rect{X: bench.Stage.X + 14, Y: bench.Stage.Y + 14, W: bench.Stage.W - 28, H: 118}
	sweepRect   = draw.Rect{X: scopeRect.X + 18, Y: scopeRect.Y + 16, W: 450, H: scopeRect.H - 52}
	closeUpRect = draw.Rect{X: sweepRect.X + sweepRect.W + 26, Y: sweepRect.Y, W: scopeRect.W - sweepRect.W - 62, H: sweepRect.H}
)

// trigger starts a sweep, unless the one under way still has room for a sound.
func (s *scope) trigger(now time.Duration) {
	if !s.sweeping || now-s.start > sweepTime*2/3 {
		s.start, s.sweeping = now-leadIn, true
	}
}

func (s *scope) follow(speaker effects.Speaker, now time.Duration) {
	if !s.sweeping {
		return
	}
	elapsed := min(now-s.start, sweepTime)
	s.swept = int(sweepColumns * elapsed / sweepTime)
	speaker.Scope(s.points[:s.swept], elapsed)
	speaker.Scope(s.recent[:], 100*ms)
	s.magnify()
	if elapsed == sweepTime {
		s.sweeping = false
		if s.points[sweepColumns-1].High > audible {
			s.trigger(now)
		}
	}
}

// magnify keeps the cycles about the highest recent sample, starting on an upward crossing so that they stand still.
func (s *scope) magnify() {
	searched := s.recent[:len(s.recent)-closeUpPoints*closeUpStride]
	at := 0
	for i, point := range searched {
		if point.High > searched[at].High {
			at = i
		}
	}
	if searched[at].High < 5*audible {
		return
	}
	for at > 0 && searched[at].High > 0 {
		at--
	}
	for i := range s.closeUp {
		s.closeUp[i] = s.recent[at+i*closeUpStride].High
	}
	peak := max(slices.Max(s.closeUp[:]), -slices.Min(s.closeUp[:]), audible)
	for i := range s.closeUp {
		s.closeUp[i] /= peak
	}
}

func (s *scope) draw(p *ui.Painter) {
	signal, gain := p.Seats[1].Bright, p.Accent().Bright
	p.Card(scopeRect, 16, p.Ink)
	p.Line(sweepRect.At(0, 0.5), sweepRect.At(1, 0.5), 2, p.Track)
	p.Line(gainPoint(0, restingGain), gainPoint(sweepColumns-1, restingGain), 2, p.Track)

	lowest := float32(restingGain)
	for i, point := range s.points[:s.swept] {
		const zoom = 2.2
		x := float32(i) / (sweepColumns - 1)
		p.Line(sweepRect.At(x, 0.5-min(zoom*point.High, 0.5)), sweepRect.At(x, 0.5-max(zoom*point.Low, -0.5)), 2, signal)
		lowest = min(lowest, point.Gain)
	}
	p.Path(s.swept, 4, gain, func(i int) draw.Vec { return gainPoint(i, s.points[i].Gain) })

	p.Box(closeUpRect.Grow(8), 10, p.Panel)
	at := func(i int) draw.Vec { return closeUpRect.At(float32(i)/(closeUpPoints-1), 0.5-0.36*s.closeUp[i]) }
	p.Path(closeUpPoints, 2.5, signal, at)

	under := func(r draw.Rect) draw.Rect { return draw.Rect{X: r.X, Y: r.Y + r.H + 13, W: r.W, H: 18} }
	p.Label(under(sweepRect), words.LabLowestGain(lowest), 15, gain, draw.AlignLeft)
	p.Label(under(sweepRect), words.LabSeconds(float32(sweepTime.Seconds())), 15, p.Quiet, draw.AlignRight)
	p.Label(under(closeUpRect), words.Millis(closeUpPoints*closeUpStride*1000/audio.SampleRate), 15, p.Quiet, draw.AlignRight)
}

func gainPoint(column int, gain float32) draw.Vec {
	return sweepRect.At(float32(column)/(sweepColumns-1), 0.5-0.5*gain/restingGain)
}
