package pixeltest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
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
	worstAt                  time.Duration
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
	if share := flashing.worstRegion(); share > m.worstShare {
		m.worstShare, m.worstAt = share, now
	}
	m.reddestShare = max(m.reddestShare, red.worstRegion())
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

// meterMatch watches a match at 60 frames a second, through to its results.
func meterMatch(t *testing.T, play func(*playtest.Rig), options ...playtest.Option) {
	var meter flashMeter
	r, lastSeen := playtest.Match(options...), time.Duration(0)
	r.OnFrame = func() {
		if r.Now-lastSeen >= 16*ms {
			meter.see(r.List, r.Now)
			lastSeen = r.Now
		}
	}
	play(r)
	end := r.Now
	r.Wait(4 * time.Second)
	t.Logf("%.1f%% of a region flashes, %v from the last press; %.1f%% is saturated red", 100*meter.worstShare, meter.worstAt-end, 100*meter.reddestShare)
	if meter.worstShare > 0.25 || meter.reddestShare > 0.25 || r.Log.Screen() != "results" {
		t.Errorf("over the limit, or the match ended on %s", r.Log.Screen())
	}
}

// both has the mouse take a cell after each gap, and for a while the keys take one with it.
func both(gap time.Duration) func(*playtest.Rig) {
	return func(r *playtest.Rig) {
		for turn := 0; len(r.Log.Right()) > 0; turn++ {
			if r.Score(1, gap); turn < 35 && len(r.Log.Right()) > 0 {
				r.Take(2)
			}
		}
	}
}

func TestFastPlayStaysUnderTheFlashLimit(t *testing.T) {
	t.Run("race, 20 presses a second", func(t *testing.T) { meterMatch(t, both(100*ms)) })
	// With no rival the board is still bright when it starts to shake.
	t.Run("race, one long streak", func(t *testing.T) {
		meterMatch(t, func(r *playtest.Rig) {
			r.Score(26, 0)
			r.Score(30, 300*ms)
			r.Score(43, 0)
		})
	})
	for _, side := range []int{3, 7} {
		t.Run(fmt.Sprint("sprint of side ", side), func(t *testing.T) {
			meterMatch(t, func(r *playtest.Rig) { r.Score(side*side, 200*ms) }, playtest.Mode(game.SprintMode), func(c *app.Config) { c.Settings.Side = side })
		})
	}
	t.Run("duel at full marking speed", func(t *testing.T) {
		meterMatch(t, func(r *playtest.Rig) {
			for _, marks := range []int{90, 2, 2, 2} {
				r.Turn(marks)
			}
			r.Call(58) // which reaches a streak of 50 on a nearly full sheet
		}, playtest.Mode(game.DuelMode))
	})
}
