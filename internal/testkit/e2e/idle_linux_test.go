package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	"numberhunt/internal/testkit/xprobe"
)

// untilAtRest waits for a whole second with no drawing and no more than the resting rate of frames.
func (d *desk) untilAtRest() (last vital) {
	d.Helper()
	last = d.nextVital()
	d.until("a second at rest", func() bool {
		before := last
		last = d.nextVital()
		return last.Draws == before.Draws && last.Frames-before.Frames <= (last.MS-before.MS)/50+1
	})
	return last
}

func TestAMenuAtRestMendsItsPictureAndWakesForF3(t *testing.T) {
	r := newRig(t)
	r.recordVitals()
	g := r.launch()
	r.untilAtRest()

	// With no compositor, the server forgets what a hidden window showed.
	r.run("xdotool", "windowunmap", "--sync", g.window, "windowmap", "--sync", g.window, "windowfocus", "--sync", g.window)
	r.must(r.probe.Await(emptyCorner, gameBackground))

	overlayEnd := image.Rect(4, 10, 6, 12)
	g.keys("F3")
	r.until("the overlay", func() bool { shown, err := r.probe.Color(overlayEnd); return err == nil && shown != gameBackground })
	g.keys("F3")
	r.must(r.probe.Await(overlayEnd, gameBackground))
	r.untilAtRest()
}

func TestAMinimisedWindowDrawsNothingEvenIfItsPictureChanges(t *testing.T) {
	d := managedDesk(t)
	d.recordVitals()
	g := d.launch("--mode", "race")
	g.keys("F3") // its figures change by themselves
	g.untilPlay()
	g.run("xdotool", "windowminimize", "--sync", g.window)
	minimised := d.untilAtRest()
	g.run("xdotool", "windowactivate", "--sync", g.window)
	d.until("a picture", func() bool { return d.nextVital().Draws > minimised.Draws })
}

func TestAThousandPointerMovesASecondAddNoFrames(t *testing.T) {
	alone(t)
	r := newRig(t)
	r.recordVitals()
	r.writeConfig("settings.toml", "frame_cap = 30")
	r.launch()
	stop, stopped := make(chan struct{}), make(chan error)
	go func() {
		for step := 0; ; step++ {
			select {
			case <-stop:
				stopped <- nil
				return
			default:
			}
			if err := r.probe.Move(image.Pt(200+step%800, 450)); err != nil {
				stopped <- err
				return
			}
			xprobe.Pause(700 * time.Microsecond)
		}
	}()
	r.until("the shaders, which are compiled after the first picture", func() bool { return r.nextVital().Draws > 1 })
	first, last := r.nextVital(), r.nextVital()
	close(stop)
	r.must(<-stopped)
	// On a slow screen each drawing can add a frame, which is made when the one before has been shown.
	frames, draws, capped := last.Frames-first.Frames, last.Draws-first.Draws, 30*(last.MS-first.MS)/1000+2
	if draws == 0 || draws > capped || frames > capped+draws {
		t.Errorf("%v frames and %v drawn, where the cap allows %v", frames, draws, capped)
	}
}

// BenchmarkAtRest has a pad and mostly a sound server, as both cost something even when idle, and the music off.
func BenchmarkAtRest(b *testing.B) {
	minimise := func(g *running) { g.untilPlay(); g.run("xdotool", "windowminimize", g.window) }
	for _, state := range []struct {
		name  string
		args  []string
		reach func(*running)
		sound bool
	}{
		{"title", nil, func(*running) {}, true},
		{"pause", []string{"--mode", "race"}, func(g *running) { g.untilPlay(); g.keys("Escape") }, true},
		{"minimised", []string{"--mode", "race"}, minimise, true},
		{"minimised-with-no-sound-server", []string{"--mode", "race"}, minimise, false},
	} {
		b.Run(state.name, func(b *testing.B) {
			d := managedDesk(b)
			if state.sound {
				d.startPulse()
			}
			d.plug(0)
			d.recordVitals()
			d.writeConfig("settings.toml", "music_volume = 0")
			g := d.launch(state.args...)
			state.reach(g)
			first := d.untilAtRest()
			var shares []float64
			for b.Loop() {
				start, cpu := time.Now(), d.cpuTime(g.cmd.Process.Pid)
				time.Sleep(time.Second)
				shares = append(shares, 100*float64(d.cpuTime(g.cmd.Process.Pid)-cpu)/float64(time.Since(start)))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(shares), "%-of-a-core")
			b.ReportMetric(slices.Max(shares), "%-in-the-worst-second") // a look for a sound device is too rare for the median
			b.ReportMetric(d.nextVital().Draws-first.Draws, "redraws")
		})
	}
}
