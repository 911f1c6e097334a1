package e2e

// These benchmarks run with vsync on, as players do, under a model of a screen.

import (
	"image"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// In a window this small a software driver is about as quick as a laptop's GPU.
var smallWindow = image.Pt(480, 270)

type refreshFigures struct{ latency, missed float64 }

// race clicks right tiles about three times a second, with sound and music, so that the streak climbs to the top tier.
func (m modelScreen) race(game string) refreshFigures {
	m.Helper()
	const clicksInARace = 61
	g := m.launch(game, "--mode", "race", "--rounds", "1", "--p1", "mouse", "--p2", "arrows")
	defer g.quit()
	g.untilFirstCall()
	var clicks []time.Duration
	for range clicksInARace {
		g.untilPlay()
		log := g.log()
		tile := log.Board()[log.Right()[0]]
		center := image.Pt(tile.X, tile.Y)
		g.expect("mark", func() { clicks = append(clicks, m.clickAndWatch(center, center.Add(image.Pt(0, 17*m.size.Y/720)))) })
	}
	return refreshFigures{median(m.waits(clicks)), m.missed(clicks[0], clicks[len(clicks)-1])}
}

func (m modelScreen) loveTile() (latency float64) {
	m.Helper()
	folder, err := filepath.Abs("testdata/lovetile")
	m.must(err)
	defer m.start("love", folder)()
	m.until("LÖVE's queue to fill", func() bool { time.Sleep(100 * time.Millisecond); return len(m.frames()) > m.hertz })
	var clicks []time.Duration
	for range clicksInARound {
		clicks = append(clicks, m.clickAndWatch(m.size.Div(2), m.size.Div(2)))
	}
	return median(m.waits(clicks))
}

func BenchmarkClickToRefresh(b *testing.B) {
	m := newModelScreen(b, smallWindow, 60)
	m.startPulse()
	m.race(binary) // to fill the shader cache
	var results table
	var missed []float64
	for b.Loop() {
		peer, ours := m.loveTile(), m.race(binary)
		results.add("Click to refresh at 60 Hz, ms", 0.45, ours.latency, peer)
		missed = append(missed, ours.missed)
	}
	results.print(b, "LÖVE")
	b.ReportMetric(median(missed), "%-of-refreshes-missed")
}

// BenchmarkHardScreens has the cases in which starting late could do harm. Its peer is
// the last release that drew every frame at once, which it builds from the repository's history.
func BenchmarkHardScreens(b *testing.B) {
	folder := b.TempDir()
	build := exec.Command("sh", "-ec", `git -C ../../.. archive 6dbfe7a | tar -xC "$0"; cd "$0"; go build ./cmd/numberhunt`, folder)
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	earlier := filepath.Join(folder, "numberhunt")
	screens := []modelScreen{newModelScreen(b, smallWindow, 144), newModelScreen(b, image.Pt(1920, 1080), 60)}
	for _, m := range screens {
		m.startPulse()
	}
	screens[0].race(earlier)
	screens[0].race(binary)
	var results table
	for b.Loop() {
		for i, name := range []string{"at 144 Hz", "with slow frames"} {
			peer, ours := screens[i].race(earlier), screens[i].race(binary)
			results.add("Click to refresh "+name+", ms", 1, ours.latency, peer.latency)
			results.add("Refreshes missed "+name+", %", 1, ours.missed, peer.missed)
		}
	}
	results.print(b, "0.3.0")
}
