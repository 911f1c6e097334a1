package e2e

import (
	"testing"
	"time"

	"numberhunt/internal/testkit/xprobe"
)

// BenchmarkPressTimes counts the presses that get the same time as the one before. In a window this
// large a software driver takes several presses to show a frame, as a swap that blocks does.
func BenchmarkPressTimes(b *testing.B) {
	const presses, apart, target = 200, 8 * time.Millisecond, 15
	const leftKey, rightKey = 113, 114
	r := probed(newDesk(b, "-screen", "0", "2880x1620x24"))
	g := r.launch("--mode", "race", "--p1", "mouse", "--p2", "arrows", "--size", "2880x1620")
	g.untilPlay()
	g.expect("cursor", func() { g.keys("Down") })
	var shares []float64
	for b.Loop() {
		before := len(g.log().Of("cursor"))
		for press := range presses {
			r.probe.Key(byte(leftKey + press%2*(rightKey-leftKey)))
			xprobe.Pause(apart)
		}
		g.until("every press", func() bool { return len(g.log().Of("cursor")) == before+presses })
		moves, shared := g.log().Of("cursor")[before:], 0.0
		for i := 1; i < presses; i++ {
			if moves[i].At == moves[i-1].At {
				shared++
			}
		}
		shares = append(shares, 100*shared/(presses-1))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(shares), "%-sharing-a-time")
	if median(shares) >= target {
		b.Logf("the target of under %d%% is MISSED", target)
	}
}
