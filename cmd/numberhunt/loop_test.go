package main

import (
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/window"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

// vsyncScreen is a surface on a made-up clock. It takes one queued frame at each
// refresh, its limiter runs a little faster than that, and a key goes down every 37 ms.
type vsyncScreen struct {
	now, due, nextPress time.Duration
	queue               []time.Duration // the time in each waiting picture
	longestQueue        int
	oldestOnScreen      time.Duration
	refreshesWithNews   int
}

const refresh = 20 * ms

func (s *vsyncScreen) Wait() (time.Duration, []input.Event) {
	for {
		if s.now += ms; s.now%refresh == 0 && len(s.queue) > 0 {
			s.oldestOnScreen, s.queue = max(s.oldestOnScreen, s.now-s.queue[0]), s.queue[1:]
			s.refreshesWithNews++
		}
		if s.now >= s.nextPress {
			s.due, s.nextPress = s.now+refresh-ms, s.now+37*ms
			return s.now, []input.Event{{Kind: input.ControlDown, At: s.now}}
		}
		if s.now >= s.due {
			s.due = s.now + refresh - ms
			return s.now, nil
		}
	}
}

func (s *vsyncScreen) show(list *draw.List) int {
	s.queue = append(s.queue, time.Duration(list.Quads[0].Center.X)*ms)
	s.longestQueue = max(s.longestQueue, len(s.queue))
	return 1
}

func (s *vsyncScreen) busy() bool            { return len(s.queue) > 0 }
func (s *vsyncScreen) Hurry()                { s.due = s.now + ms }
func (s *vsyncScreen) ShouldClose() bool     { return s.now >= 100*refresh }
func (s *vsyncScreen) SetPace(window.Pace)   {}
func (s *vsyncScreen) Size() draw.Vec        { return draw.Vec{X: draw.Width, Y: draw.Height} }
func (s *vsyncScreen) Framebuffer() draw.Vec { return s.Size() }
func (s *vsyncScreen) TakeDamage() bool      { return false }

// clockFace draws the time as a disc's position.
type clockFace struct {
	list    *draw.List
	presses int
}

func (c *clockFace) Frame(now time.Duration, events []input.Event, _ draw.Vec) *draw.List {
	c.presses += len(events)
	c.list.Reset(draw.Color{})
	c.list.Disc(draw.Vec{X: float32(now / ms)}, 1, draw.Hex(0))
	return c.list
}

func (c *clockFace) Done() bool                 { return false }
func (c *clockFace) next(frameReport) frameWish { return frameWish{} }

func TestWithVsyncOneFrameIsQueuedAndNoRefreshOrPressIsMissed(t *testing.T) {
	screen, face := &vsyncScreen{}, &clockFace{list: draw.NewList()}
	runScene(t.Context(), screen, face)
	if screen.longestQueue != 1 || screen.oldestOnScreen > refresh || screen.refreshesWithNews != 100 || face.presses != 55 {
		t.Errorf("%+v, and %d presses heard", screen, face.presses)
	}
}

func TestTheOverlayShowsLiveFiguresInsideItsStripWithoutAllocating(t *testing.T) {
	var o overlay
	list, ring := draw.NewList(), draw.NewParticles(20_000)
	ring.Add(draw.Particle{Life: 9})
	for life := range draw.Tick(19_999) {
		ring.Add(draw.Particle{Life: 1 + life%2})
	}
	ring.Now[0] = 1
	var now time.Duration
	allocations := testing.AllocsPerRun(5, func() {
		now += overlayRefresh
		o.count(frameReport{drawn: true, work: 120 * ms, drawCalls: 3})
		o.count(frameReport{work: time.Second})
		o.count(frameReport{drawn: true, work: 130 * ms, drawCalls: 4})
		list.Reset(draw.Color{})
		list.AddParticles(ring)
		o.draw(list, now, 64)
	})
	if got := []float64{o.milliseconds, o.drawCalls, o.particles, o.voices, allocations}; !slices.Equal(got, []float64{125, 4, 10_000, 64, 0}) {
		t.Errorf("the figures and the allocations are %v", got)
	}
	for _, q := range list.Quads {
		if !overlayRect.Contains(q.Center) {
			t.Errorf("%+v is outside the strip", q)
		}
	}
}
