package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/loop"
	"numberhunt/internal/platform/surface"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/testkit/benchscene"
	"numberhunt/render/draw"
)

const (
	benchWarmUp        = 1200 * time.Millisecond
	benchPacedRate     = 60
	mostBenchParticles = 1_000_000
	mostBenchSeconds   = 3600
)

// benchResult is the line that the command prints.
type benchResult struct {
	Frames        int     `json:"frames"`
	MedianMS      float64 `json:"median_ms"`
	P99MS         float64 `json:"p99_ms"`
	CPUMSPerFrame float64 `json:"cpu_ms_per_frame"`
	DrawCalls     int     `json:"draw_calls"`
	LiveParticles int     `json:"live_particles"`
	Renderer      string  `json:"renderer"`
}

func benchCommand(args []string) error {
	flags := newFlags()
	particles, seconds, paced := flags.Int("particles", 5000, ""), flags.Float64("seconds", 5, ""), flags.Bool("paced", false, "")
	switch err := parseOnlyFlags(flags, args); {
	case err != nil:
		return err
	case *particles < 0 || *particles > mostBenchParticles:
		return wrongCall(fmt.Sprintf("--particles must be from 0 to %d", mostBenchParticles))
	case !(*seconds > 0 && *seconds <= mostBenchSeconds): // also refuses NaN
		return wrongCall(fmt.Sprintf("--seconds must be over 0 and at most %d", mostBenchSeconds))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	size := window.Size{Width: draw.Width, Height: draw.Height}
	win, err := surface.Open(window.Config{Size: size, Smallest: size, Exact: true}, alertAtCrash)
	if err != nil {
		return err
	}
	defer win.Close()
	run := &benchRun{scene: benchscene.New(*particles), paced: *paced, length: time.Duration(*seconds * float64(time.Second))}
	win.Show(window.Display{FrameCap: benchPacedRate})
	loop.Run(ctx, win, win.Presenter, run)
	if len(run.intervals) == 0 {
		return errors.New("no frame was measured; leave the window open and in view until it closes itself")
	}
	return json.NewEncoder(os.Stdout).Encode(run.result(win.Driver))
}

// benchRun times the benchmark's scene from one presented frame to the next.
type benchRun struct {
	scene  *benchscene.Scene
	paced  bool
	length time.Duration

	now           time.Duration
	started, last time.Time
	cpuAtStart    time.Duration
	intervals     []time.Duration
	drawCalls     int
}

func (b *benchRun) Frame(now time.Duration, events []input.Event, size draw.Vec) *draw.List {
	b.now = now
	return b.scene.Frame(now, events, size)
}

func (*benchRun) AnimateFor(time.Duration) {}

func (*benchRun) Tapped() draw.Rect { return draw.Rect{} }

func (b *benchRun) Done() bool { return len(b.intervals) > 0 && b.last.Sub(b.started) >= b.length }

func (b *benchRun) Next(last loop.Report) loop.Wish {
	switch now := time.Now(); {
	case !last.Drawn || b.now < benchWarmUp:
	case b.started.IsZero():
		b.started, b.last, b.cpuAtStart = now, now, processCPU()
	default:
		b.intervals, b.last, b.drawCalls = append(b.intervals, now.Sub(b.last)), now, last.Cost.DrawCalls
	}
	if b.paced || !last.Drawn {
		return loop.Wish{Pace: window.Playing, Redraw: true}
	}
	return loop.Wish{Pace: window.Uncapped, Redraw: true}
}

func (b *benchRun) result(driver string) benchResult {
	frames := len(b.intervals)
	cpu := (processCPU() - b.cpuAtStart) / time.Duration(frames)
	slices.Sort(b.intervals)
	milliseconds := func(d time.Duration) float64 { return math.Round(d.Seconds()*1e6) / 1e3 }
	return benchResult{
		Frames: frames, MedianMS: milliseconds(b.intervals[frames/2]), P99MS: milliseconds(b.intervals[frames*99/100]),
		CPUMSPerFrame: milliseconds(cpu), DrawCalls: b.drawCalls, LiveParticles: b.scene.Alive(),
		Renderer: driver,
	}
}
