package e2e

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"numberhunt/game"
)

func TestBenchReportsItsSceneAndAClickTogglesACell(t *testing.T) {
	r := newRig(t)
	for _, particles := range []int{0, 6000} {
		line := r.benchLine(binary, "bench", "--particles", strconv.Itoa(particles), "--seconds", "0.2")
		if line.Frames < 1 || line.Median <= 0 || line.P99 < line.Median || line.CPU <= 0 || line.Renderer == "" ||
			line.DrawCalls < 2 || line.DrawCalls > 4 || max(line.Live-particles, particles-line.Live) > 25 {
			t.Errorf("with %d particles: %+v", particles, line)
		}
	}
	r.clickScene(2, binary, "bench", "--particles", "0", "--seconds", "600", "--paced")
}

func TestBenchRefusesWhatItCannotRun(t *testing.T) {
	d := bareDesk(t)
	for _, flag := range []string{"--particles=-1", "--particles=1000001", "--seconds=0", "--seconds=NaN", "--seconds=3601"} {
		cmd := d.command(binary, "bench", flag)
		if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 {
			t.Errorf("%s: exit %d, %s", flag, cmd.ProcessState.ExitCode(), output)
		}
	}
}

// BenchmarkAgainstLove runs both programs back to back in each round, and prints the medians of the rounds.
func BenchmarkAgainstLove(b *testing.B) {
	r := newRig(b)
	r.startPulse()
	folder, err := filepath.Abs("testdata/love")
	r.must(err)
	love := func(particles, seconds, pace string) []string {
		return []string{"love", folder, particles, seconds, pace}
	}
	lovePaced, benchPaced := love("500", "600", "sleeping"), []string{binary, "bench", "--particles", "500", "--seconds", "600", "--paced"}

	// These fill the disk and shader caches, as any earlier run would have.
	r.clickScene(1, lovePaced...)
	r.firstFrame(gameBackground, binary)

	var results table
	for b.Loop() {
		const clicks = 31
		ours, _ := r.clickScene(clicks, benchPaced...)
		sleeping, loveMemory := r.clickScene(clicks, lovePaced...)
		race, raceMemory := r.clickRace(clicks)
		polling, _ := r.clickScene(clicks, love("500", "600", "polling")...)
		results.add("Click to pixel, ms", ours, sleeping)
		results.add("Click to pixel, LÖVE polling, ms", ours, polling)
		results.add("Click to pixel, tier-4 Race, ms", race, sleeping)
		results.add("Peak memory in that Race, MB", raceMemory, loveMemory)

		cpu := func(particles string) (ours, theirs float64) {
			return r.benchLine(binary, "bench", "--particles", particles, "--seconds", "2").CPU, r.benchLine(love(particles, "2", "uncapped")...).CPU
		}
		few, loveFew := cpu("5000")
		many, loveMany := cpu("50000")
		results.add("CPU a frame, 5,000 particles, ms", few, loveFew)
		results.add("CPU a frame, 50,000 particles, ms", many, loveMany)
		results.add("Growth from 5,000 to 50,000", many/few, loveMany/loveFew)

		for range 3 {
			peer := r.firstFrame(benchBackground, lovePaced...)
			results.add("Launch to first frame, ms", r.firstFrame(benchBackground, benchPaced...), peer)
			results.add("Launch to the title screen, ms", r.firstFrame(gameBackground, binary), peer)
		}
	}
	b.ReportMetric(0, "ns/op")
	r.must(results.print())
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

// timeClick waits a random while first, so that clicks land in every part of a frame.
func (r rig) timeClick(cell image.Point, after time.Duration) float64 {
	r.Helper()
	r.must(r.probe.Move(cell))
	time.Sleep(after + rand.N(time.Second/30))
	belowTheNumber := image.Rect(-15, 17, 15, 18).Add(cell)
	took, err := r.probe.Click(belowTheNumber)
	r.must(err)
	return milliseconds(took)
}

// clickScene returns the median time from a click to its pixels, and the peak memory.
func (r rig) clickScene(clicks int, command ...string) (latency, megabytes float64) {
	r.Helper()
	pid, stop := r.show(benchBackground, command...)
	defer stop()
	time.Sleep(time.Second) // for the particles to fill in
	var times []float64
	for range clicks {
		times = append(times, r.timeClick(image.Pt(343, 63), 50*time.Millisecond))
	}
	return median(times), r.megabytes(pid, "VmHWM")
}

// clickRace does the same in the real game, with sound, at five taps a second once the streak is at the top tier.
func (r rig) clickRace(clicks int) (latency, megabytes float64) {
	r.Helper()
	g := r.launch("--mode", "race", "--rounds", "1", "--p1", "mouse", "--p2", "arrows")
	defer g.quit()
	g.untilPlay()
	tap := func(after time.Duration) (took float64) {
		log := g.log()
		cell := log.Board()[log.Right()[0]]
		g.expect("mark", func() { took = r.timeClick(image.Pt(cell.X, cell.Y), after) })
		return took
	}
	for range game.TopTier.Threshold() {
		tap(0)
	}
	var times []float64
	for range clicks {
		times = append(times, tap(170*time.Millisecond))
	}
	if last := g.log().Last("mark"); game.Tier(last.Tier) != game.TopTier {
		r.Fatalf("the streak was lost: %+v", last)
	}
	return median(times), r.megabytes(g.cmd.Process.Pid, "VmHWM")
}

type table []tableRow

type tableRow struct {
	name                 string
	ours, theirs, ratios []float64
}

func (t *table) add(name string, ours, theirs float64) {
	at := slices.IndexFunc(*t, func(row tableRow) bool { return row.name == name })
	if at < 0 {
		at, *t = len(*t), append(*t, tableRow{name: name})
	}
	row := &(*t)[at]
	row.ours, row.theirs, row.ratios = append(row.ours, ours), append(row.theirs, theirs), append(row.ratios, ours/theirs)
}

func (t table) print() error {
	var text strings.Builder
	text.WriteString("\nMedians\tNumber Hunt\tLÖVE\tRatio\tRange of the ratio\n")
	for _, row := range t {
		fmt.Fprintf(&text, "%s\t%.1f\t%.1f\t%.2f\t%.2f to %.2f\n",
			row.name, median(row.ours), median(row.theirs), median(row.ratios), slices.Min(row.ratios), slices.Max(row.ratios))
	}
	columns := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, err := columns.Write([]byte(text.String()))
	return errors.Join(err, columns.Flush())
}
