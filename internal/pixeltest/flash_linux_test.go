package pixeltest

import (
	"math"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/playtest"
	"numberhunt/render/draw"
)

const meterWidth, meterHeight = 432, 240

// A flashMeter applies WCAG 2.3.1: no more than three pairs of opposing changes of
// 0.10 in a second, over a quarter of any region a third of the window wide and high.
// It counts pixel by pixel, so the edges of shaking tiles count too.
type flashMeter struct {
	pixels [meterWidth * meterHeight]struct {
		low, high float64
		rising    bool
		changes   []time.Duration
	}
	worstShare, reddestShare float64
}

func (m *flashMeter) see(list *draw.List, now time.Duration) {
	p := shootList(list, meterWidth, meterHeight)
	var flashing, red tiles
	for i := range m.pixels {
		pixel, c := &m.pixels[i], p.Pix[4*i:]
		light := playtest.Luminance(c[0], c[1], c[2])
		pixel.low, pixel.high = math.Min(pixel.low, light), math.Max(pixel.high, light)
		if !pixel.rising && light-pixel.low >= 0.1 || pixel.rising && pixel.high-light >= 0.1 {
			pixel.low, pixel.high, pixel.rising, pixel.changes = light, light, !pixel.rising, append(pixel.changes, now)
		}
		if n := len(pixel.changes); n > 6 && now-pixel.changes[n-7] < time.Second {
			flashing.count(i)
		}
		if 10*int(c[0]) >= 8*(int(c[0])+int(c[1])+int(c[2])) && c[0] > 40 {
			red.count(i)
		}
	}
	m.worstShare, m.reddestShare = max(m.worstShare, flashing.worstRegion()), max(m.reddestShare, red.worstRegion())
}

// tiles counts pixels on a coarse grid, over which a region slides.
type tiles [grid][grid]int

const grid = 24

func (t *tiles) count(pixel int) {
	t[pixel/meterWidth*grid/meterHeight][pixel%meterWidth*grid/meterWidth]++
}

func (t *tiles) worstRegion() (share float64) {
	const side = grid / 3
	for top := range grid - side + 1 {
		for left := range grid - side + 1 {
			sum := 0
			for i := range side * side {
				sum += t[top+i/side][left+i%side]
			}
			share = max(share, float64(sum)/(meterWidth*meterHeight/9))
		}
	}
	return share
}

func TestTheMeterSeesAStrobe(t *testing.T) {
	var meter flashMeter
	list := draw.NewList()
	for frame := range uint32(10) {
		list.Reset(draw.Hex(0xC00000 * (frame % 2)))
		meter.see(list, time.Duration(frame)*100*ms)
	}
	if meter.worstShare < 0.99 || meter.reddestShare < 0.99 {
		t.Errorf("flashing %v, red %v", meter.worstShare, meter.reddestShare)
	}
}

func TestFastPlayStaysUnderTheFlashLimit(t *testing.T) {
	for _, gap := range []time.Duration{100 * ms, 240 * ms} {
		var meter flashMeter
		r, lastSeen := playtest.Match(), time.Duration(0)
		r.OnFrame = func() {
			if r.Now-lastSeen >= 16*ms {
				meter.see(r.List, r.Now)
				lastSeen = r.Now
			}
		}
		for turn := 0; len(r.Log.Right()) > 0; turn++ {
			r.Score(1, gap)
			if turn < 35 {
				r.WalkToRightCell(2, 0, playtest.ArrowKeys)
				r.Keys(input.KeyEnter)
			}
		}
		r.Wait(3 * time.Second)
		t.Logf("a press every %v: %.1f%% of a region flashes, %.1f%% is saturated red", gap, 100*meter.worstShare, 100*meter.reddestShare)
		if meter.worstShare > 0.25 || meter.reddestShare > 0.25 || r.Log.Screen() != "results" {
			t.Errorf("over the limit, or the match ended on %s", r.Log.Screen())
		}
	}
}
