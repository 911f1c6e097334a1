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
	arrows := []byte{111, 113, 116, 114} // X keycodes
	r := probed(newDesk(b, "-screen", "0", "2880x1620x24"))
	g := r.launch("--mode", "race", "--p1", "mouse", "--p2", "arrows", "--size", "2880x1620")
	g.untilFirstCall()
	g.expect("cursor", func() { g.keys("Down") })
	var shares []float64
	for b.Loop() {
		before := len(g.log().Of("cursor"))
		for press := range presses {
			r.probe.Key(arrows[press%len(arrows)])
			xprobe.Pause(apart)
		}
		for range 2 { // motion off and on again; their lines follow those of all the presses
			g.expect("motion", func() { g.keys("F2") })
		}
		times := map[int]bool{}
		for _, move := range g.log().Of("cursor")[before:] {
			times[move.At] = true
		}
		shared := float64(presses - len(times)) // a press that was lost counts too
		shares = append(shares, 100*shared/(presses-1))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(shares), "%-sharing-a-time")
	if median(shares) >= target {
		b.Logf("the target of under %d%% is MISSED", target)
	}
}
