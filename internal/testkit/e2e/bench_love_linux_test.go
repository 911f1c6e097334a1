package e2e

// In each round of these benchmarks the game and LÖVE run back to back, so that both meet the same machine.

import (
	"image"
	"image/color"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/testkit/benchscene"
)

const clicksInARound = 31

// From a tile's centre.
var belowTheNumber = image.Rect(-15, 17, 15, 18)

func (r rig) love(particles, seconds, pace string) []string {
	folder, err := filepath.Abs("testdata/love")
	r.must(err)
	return []string{"love", folder, particles, seconds, pace}
}

func (r rig) lovePaced() []string { return r.love("500", "600", "sleeping") }

func benchPaced() []string {
	return []string{binary, "bench", "--particles", "500", "--seconds", "600", "--paced"}
}

// warmRig has filled the disk and shader caches, as any earlier run would have.
func warmRig(b *testing.B) rig {
	r := newRig(b)
	r.startPulse()
	r.clickScene(1, r.lovePaced()...)
	r.clickScene(1, benchPaced()...)
	return r
}

func BenchmarkClickToPixel(b *testing.B) {
	r := warmRig(b)
	var results table
	for b.Loop() {
		sleeping, _ := r.clickScene(clicksInARound, r.lovePaced()...)
		ours, _ := r.clickScene(clicksInARound, benchPaced()...)
		polling, _ := r.clickScene(clicksInARound, r.love("500", "600", "polling")...)
		results.add("Click to pixel, ms", 0.5, ours, sleeping)
		results.add("Click to pixel, LÖVE polling, ms", noTarget, ours, polling)
	}
	results.print(b, "LÖVE")
}

func BenchmarkRush(b *testing.B) { benchmarkTopTier(b, "rush") }

// The four share one streak, so that one mouse can set all of them on fire.
func BenchmarkFourPlayers(b *testing.B) {
	r := warmRig(b)
	r.recordVitals()
	var results table
	for b.Loop() {
		loveLatency, _ := r.clickScene(clicksInARound, r.lovePaced()...)
		ours := r.playAtTopTier("rush", "--p3", "wasd", "--p4", "key1", "--sides", "together")
		results.add("Click to pixel, four at tier 4, ms", 1.2, ours.latency, loveLatency)
	}
	results.print(b, "LÖVE")
}

func BenchmarkRace(b *testing.B) { benchmarkTopTier(b, "race") }

func benchmarkTopTier(b *testing.B, mode string) {
	r := warmRig(b)
	r.recordVitals()
	var results table
	for b.Loop() {
		loveLatency, loveMemory := r.clickScene(clicksInARound, r.lovePaced()...)
		ours := r.playAtTopTier(mode)
		loveCPU := r.benchLine(r.love("5000", "2", "uncapped")...).CPU
		results.add("Click to pixel, tier-4 "+mode+", ms", 1, ours.latency, loveLatency)
		results.add("CPU a frame, tier-4 "+mode+", ms", 0.85, ours.cpu, loveCPU)
		results.add("Peak memory, tier-4 "+mode+", MB", 1, ours.megabytes, loveMemory)
	}
	results.print(b, "LÖVE")
}

func BenchmarkFrameCPU(b *testing.B) {
	r := warmRig(b)
	cpu := func(particles string) (ours, theirs float64) {
		return r.benchLine(binary, "bench", "--particles", particles, "--seconds", "2").CPU, r.benchLine(r.love(particles, "2", "uncapped")...).CPU
	}
	var results table
	for b.Loop() {
		few, loveFew := cpu("5000")
		many, loveMany := cpu("50000")
		results.add("CPU a frame, 5,000 particles, ms", 0.55, few, loveFew)
		results.add("CPU a frame, 50,000 particles, ms", 0.75, many, loveMany)
		results.add("Growth from 5,000 to 50,000", noTarget, many/few, loveMany/loveFew)
	}
	results.print(b, "LÖVE")
}

func BenchmarkLaunch(b *testing.B) {
	r := warmRig(b)
	r.firstFrame(gameBackground, binary)
	var results table
	for b.Loop() {
		for range 3 {
			peer := r.firstFrame(benchBackground, r.lovePaced()...)
			results.add("Launch to first frame, ms", 1, r.firstFrame(benchBackground, benchPaced()...), peer)
			results.add("Launch to the title screen, ms", 1, r.firstFrame(gameBackground, binary), peer)
		}
	}
	results.print(b, "LÖVE")
}

// show starts a program and waits for its first frame. Stopping it waits for the screen to clear.
func (r rig) show(background color.RGBA, command ...string) (pid int, stop func()) {
	r.Helper()
	cmd := r.command(command[0], command[1:]...)
	end := r.background(cmd)
	r.must(r.probe.Await(emptyCorner, background))
	return cmd.Process.Pid, func() {
		end()
		r.must(r.probe.Await(emptyCorner, color.RGBA{}))
	}
}

func (r rig) firstFrame(background color.RGBA, command ...string) float64 {
	start := time.Now()
	_, stop := r.show(background, command...)
	defer stop()
	return milliseconds(time.Since(start))
}

// pauseBetweenClicks adds a random while, so that clicks land in every part of a frame.
func pauseBetweenClicks(least time.Duration) { time.Sleep(least + rand.N(time.Second/30)) }

func (r rig) timeClick(cell image.Point) float64 {
	r.Helper()
	r.must(r.probe.Move(cell))
	took, err := r.probe.Click(belowTheNumber.Add(cell))
	r.must(err)
	return milliseconds(took)
}

// clickScene returns the median time from a click to its pixels, and the peak memory.
func (r rig) clickScene(clicks int, command ...string) (latency, megabytes float64) {
	r.Helper()
	pid, stop := r.show(benchBackground, command...)
	defer stop()
	time.Sleep(benchscene.FillTime)
	var times []float64
	for range clicks {
		pauseBetweenClicks(50 * time.Millisecond)
		times = append(times, r.timeClick(image.Pt(343, 63)))
	}
	return median(times), r.megabytes(pid, "VmHWM")
}

// openLookingRightCell passes over a tile that is lit up or still coming back in a refill, as a click would change it too little.
func (r rig) openLookingRightCell(g *running) (center image.Point) {
	r.Helper()
	const pale = 190
	r.until("a right tile that looks open", func() bool {
		log := g.log()
		board := log.Board()
		return slices.ContainsFunc(log.Right(), func(cell int) bool {
			center = image.Pt(board[cell].X, board[cell].Y)
			shown, err := r.probe.Color(belowTheNumber.Add(center))
			return err == nil && min(shown.R, shown.G, shown.B) > pale
		})
	})
	return center
}

type topTierFigures struct{ latency, cpu, megabytes float64 }

// playAtTopTier measures the real game, with sound, at five taps a second once the streak is at the top tier.
func (r rig) playAtTopTier(mode string, flags ...string) topTierFigures {
	r.Helper()
	g := r.launch(append([]string{"--mode", mode, "--rounds", "1", "--p1", "mouse", "--p2", "arrows"}, flags...)...)
	defer g.quit()
	g.untilPlay()
	tap := func(after time.Duration) (took float64) {
		pauseBetweenClicks(after)
		cell := r.openLookingRightCell(g)
		g.expect("mark", func() { took = r.timeClick(cell) })
		return took
	}
	tier := func() game.Tier { return game.Tier(g.log().Last("mark").Tier) }
	for tier() < game.TopTier {
		tap(0)
	}
	reached := len(r.vitals())
	var times []float64
	for range clicksInARound {
		times = append(times, tap(170*time.Millisecond))
	}
	if tier() != game.TopTier {
		r.Fatalf("the streak was lost: %+v", g.log().Last("mark"))
	}
	atTop := r.vitals()[reached:]
	first, last := atTop[0], atTop[len(atTop)-1]
	return topTierFigures{median(times), (last.CPU - first.CPU) / (last.Draws - first.Draws), r.megabytes(g.cmd.Process.Pid, "VmHWM")}
}
