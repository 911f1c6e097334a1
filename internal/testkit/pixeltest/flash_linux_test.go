package pixeltest

import (
	"math"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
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

// metered shows a meter the game's frames from now on, at 60 a second.
func metered(r *playtest.Rig) *flashMeter {
	meter, lastSeen, inner := new(flashMeter), r.Now, r.OnFrame
	r.OnFrame = func() {
		if inner != nil {
			inner()
		}
		if r.Now-lastSeen >= 16*ms {
			meter.see(r.List, r.Now)
			lastSeen = r.Now
		}
	}
	return meter
}

func (m *flashMeter) judge(t *testing.T, what string) {
	t.Helper()
	t.Logf("%s: %.1f%% of a region flashes (at %v), %.1f%% is saturated red", what, 100*m.worstShare, m.worstAt, 100*m.reddestShare)
	if m.worstShare > 0.25 || m.reddestShare > 0.25 {
		t.Errorf("%s is over the limit", what)
	}
}

// meterMatch watches a match through to its results.
func meterMatch(t *testing.T, play func(*playtest.Rig), options ...playtest.Option) {
	r := playtest.Match(options...)
	defer r.App.Close()
	meter := metered(r)
	play(r)
	r.Wait(4 * time.Second)
	if meter.judge(t, "the match"); r.Log.Screen() != "results" {
		t.Errorf("it ended on %s", r.Log.Screen())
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

// High contrast swings furthest, so it is the theme to measure.
func highContrast(c *app.Config) { c.Settings.HighContrast = true }

// oneLongStreak has no rival, so the board is still bright when it starts to shake.
func oneLongStreak(r *playtest.Rig) {
	r.Score(26, 0)
	r.Score(30, 300*ms)
	r.Score(43, 100*ms)
}

func fullSpeedDuel(r *playtest.Rig) {
	for _, marks := range []int{90, 2, 2, 2} {
		r.Turn(marks)
	}
	r.Call(58) // which reaches a streak of 50 on a nearly full sheet
}

// rewatched plays unseen, and then watches the replay at 4×.
func rewatched(play func(*playtest.Rig)) func(*playtest.Rig) {
	return func(r *playtest.Rig) {
		meter := r.OnFrame
		r.OnFrame = nil
		play(r)
		r.UntilScreen("results")
		r.Wait(time.Second)
		r.Keys(input.KeyUp, input.KeyEnter, input.KeyRight, input.KeyEnter, input.KeyEnter)
		r.OnFrame = meter
		r.Until("match_end")
		r.Wait(1500 * ms)
		r.Keys(input.KeyEscape)
	}
}

func TestFastPlayStaysUnderTheFlashLimit(t *testing.T) {
	for name, c := range map[string]struct {
		mode game.Mode
		side int
		play func(*playtest.Rig)
	}{
		"race at 20 presses a second": {game.RaceMode, 0, both(100 * ms)},
		"race with one long streak":   {game.RaceMode, 0, oneLongStreak},
		"sprint 3×3":                  {game.SprintMode, 3, func(r *playtest.Rig) { r.Score(9, 100*ms) }},
		"sprint 7×7":                  {game.SprintMode, 7, func(r *playtest.Rig) { r.Score(49, 200*ms) }},
		"duel at full marking speed":  {game.DuelMode, 0, fullSpeedDuel},
		"replay of a race":            {game.RaceMode, 0, rewatched(both(330 * ms))},
		"replay of a duel": {game.DuelMode, 0, rewatched(func(r *playtest.Rig) {
			for _, marks := range []int{90, 2, 2, 2, 2, 2, 2, 2} {
				r.Turn(marks)
			}
			r.Call(54)
		})},
	} {
		t.Run(name, func(t *testing.T) {
			meterMatch(t, c.play, highContrast, playtest.Mode(c.mode), func(config *app.Config) { config.Settings.Side = c.side })
		})
	}
}
