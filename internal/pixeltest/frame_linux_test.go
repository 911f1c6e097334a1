package pixeltest

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/internal/playtest"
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

// BenchmarkTier4Frame plays at ten presses a second, and times each frame from
// input to presented pixels. Its peer is one box that fills the same window.
func BenchmarkTier4Frame(b *testing.B) {
	plain := draw.NewList()
	plain.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, draw.Hex(0x242048))
	present := func(list *draw.List) {
		renderer.Draw(list, win.Framebuffer())
		win.Present()
		gl.Finish()
	}
	var game, peer []time.Duration
	for b.Loop() {
		r := tier4Match()
		onMainThread(func() {
			for frame := range 240 {
				if frame%6 == 0 {
					r.Score(1, 0)
				}
				start := time.Now()
				r.Wait(16 * ms)
				present(r.List)
				between := time.Now()
				present(plain)
				game, peer = append(game, between.Sub(start)), append(peer, time.Since(between))
			}
		})
	}
	slices.Sort(game)
	slices.Sort(peer)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(game[len(game)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(game[len(game)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(game[len(game)/2])/float64(peer[len(peer)/2]), "×peer")
}
