package pixeltest

import (
	"image"
	"image/color"
	"math"
	"os/exec"
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// tier4Match is at a streak of 55, with both cursors on the board.
func tier4Match() *playtest.Rig {
	r := playtest.Match()
	r.Score(55, 100*ms)
	return r
}

func TestWaitingAndDrawingAllocateNothing(t *testing.T) {
	r := tier4Match()
	var allocations float64
	onMainThread(func() {
		renderer.WarmUp()
		allocations = testing.AllocsPerRun(20, func() {
			win.Wait()
			r.Now += 16 * ms
			renderer.Draw(r.App.Frame(r.Now, nil, win.Size()), win.Framebuffer())
			win.Present()
		})
	})
	if allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestAClickEndsTheWaitInItsOwnMillisecond(t *testing.T) {
	onMainThread(func() {
		win.SetDisplay(window.Display{FrameCap: 1})
		defer win.SetDisplay(window.Display{})
		win.Wait()
		click := exec.Command("xdotool", "mousemove", "50", "50", "click", "1")
		if err := click.Start(); err != nil {
			t.Error(err)
			return
		}
		defer click.Wait() //nolint:errcheck // a click that fails is never heard
		for range 30 {
			now, events := win.Wait()
			if at := slices.IndexFunc(events, func(e input.Event) bool { return e.Kind == input.ControlDown }); at >= 0 {
				if events[at].At != now {
					t.Errorf("a click at %v waited until %v", events[at].At, now)
				}
				return
			}
		}
		t.Error("no click was heard")
	})
}

func TestATapLooksTheSameAtAnyRefreshRateAndAfterADay(t *testing.T) {
	afterTap := func(uptime, frame time.Duration) picture {
		r := playtest.Title(playtest.SkipMenus)
		r.Frame(uptime, nil) // the gap pauses the match
		r.Keys(input.KeyEscape)
		r.Wait(playtest.Countdown)
		r.Score(31, 100*ms)
		for end := r.Now + 180*ms; r.Now < end; {
			r.Frame(min(r.Now+frame, end), nil)
		}
		return shoot(r)
	}
	const soon, day = 5 * time.Second, 24 * time.Hour
	// The particles' clock wraps among the last taps.
	const wrap = 21*(1<<32)*time.Microsecond - playtest.Countdown - 3*time.Second
	want := afterTap(soon, 16*ms)
	if len(want.differences(afterTap(soon, 16*ms), want.Rect)) > 0 || want.drawCalls < 3 {
		t.Fatal("the picture does not repeat, or has no particles")
	}
	for _, c := range []struct{ uptime, frame time.Duration }{{soon, 50 * ms}, {soon, 7 * ms}, {soon, 2 * ms}, {day, 16 * ms}, {wrap.Truncate(ms), 4 * ms}} {
		if changed := want.differences(afterTap(c.uptime, c.frame), want.Rect); len(changed) > 0 {
			t.Errorf("%+v: %d pixels differ, in %v", c, len(changed), bounds(changed))
		}
	}
}

// ink is how many pixels' worth of white the picture has.
func (p picture) ink() (pixels float64) {
	for i := 0; i < len(p.Pix); i += 4 {
		pixels += float64(p.Pix[i]) / 255
	}
	return pixels
}

func roundedArea(width, height, radius float64) float64 {
	return width*height - (4-math.Pi)*radius*radius
}

func TestALargeOutlineKeepsAllItsInkAndShowsNoSeam(t *testing.T) {
	for _, c := range []struct{ radius, stroke, turn float32 }{{24, 2, 0}, {24, 5.5, 0.3}, {0, 4, 0.01}, {150, 3, 0}, {10, 30, 1}} {
		list := draw.NewList()
		list.Reset(draw.Hex(0))
		list.Pose = draw.Pose{Anchor: draw.Vec{X: 640, Y: 360}, Turn: c.turn}
		list.Outline(draw.Centered(list.Pose.Anchor, 300, 400), c.radius, c.stroke, draw.Color{R: 255, A: 128})
		p, radius, stroke := shootList(list, 1280, 720), float64(c.radius), float64(c.stroke)
		want := (roundedArea(300, 400, radius) - roundedArea(300-2*stroke, 400-2*stroke, max(radius-stroke, 0))) * 128 / 255
		twice := p.find(p.Rect, func(_ image.Point, c color.RGBA) bool { return c.R > 129 || c.A != 255 })
		if math.Abs(p.ink()/want-1) > 0.004 || len(twice) > 0 {
			t.Errorf("%+v: %.0f pixels of ink, not %.0f, and %d drawn twice", c, p.ink(), want, len(twice))
		}
	}
}

func TestEveryParticleOfAWrappedRingIsDrawnWholeAndOnce(t *testing.T) {
	const capacity, size = 1100, 16 // more than one upload, and not a whole number of instances
	for roundness, radius := range []float64{0.3 * size / 2, size / 2} {
		list, ring := draw.NewList(), draw.NewParticles(capacity)
		list.Reset(draw.Hex(0))
		list.AddParticles(ring)
		for n := range capacity + 70 {
			ring.Add(draw.Particle{
				Origin: draw.Vec{X: 20 + 26*float32(n%47), Y: 20 + 26*float32(n/47)}, Size: size, Spin: float32(n),
				Roundness: float32(roundness), Life: 1 << 30, Color: draw.Color{R: 255, A: 128},
			})
		}
		ring.Now[0]++
		p := shootList(list, 1280, 720)
		count := p.ink() * 255 / 128 / roundedArea(size, size, radius)
		twice := p.find(p.Rect, func(_ image.Point, c color.RGBA) bool { return c.R > 129 })
		if math.Abs(count-capacity) > 3 || len(twice) > 0 || p.RGBAAt(20, 20).R != 0 {
			t.Errorf("roundness %d: the ink of %.1f particles, and %d pixels drawn twice", roundness, count, len(twice))
		}
	}
}
