package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"numberhunt/internal/testkit/xprobe"
)

// A modelScreen is a rig whose screen has vsync: see testdata/modelscreen.c. A window fills it exactly.
type modelScreen struct {
	rig
	size  image.Point
	hertz int
	audit []string
}

func newModelScreen(t testing.TB, size image.Point, hertz int) modelScreen {
	m := modelScreen{rig: probed(newDesk(t, "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))), size: size, hertz: hertz}
	// The monitor states the same rate. Its clock is in MHz, and a frame is 2000 by 2000 ticks of it.
	output, _, _ := strings.Cut(strings.Split(m.run("xrandr"), "\n")[1], " ")
	m.run("xrandr", "--newmode", "model", fmt.Sprint(4*hertz), fmt.Sprint(size.X), "1940", "1960", "2000", fmt.Sprint(size.Y), "1940", "1960", "2000")
	m.run("xrandr", "--addmode", output, "model")
	m.run("xrandr", "--output", output, "--mode", "model")
	library := m.path("modelscreen.so")
	source, err := filepath.Abs("testdata/modelscreen.c")
	m.must(err)
	m.run("cc", "-Wall", "-shared", "-fPIC", "-o", library, source)
	m.audit = []string{"LD_AUDIT=" + library, fmt.Sprint("MODEL_HERTZ=", hertz), "MODEL_FRAMES=" + m.path("frames"), "MODEL_PIXEL=" + m.path("pixel")}
	m.must(os.WriteFile(m.path("pixel"), nil, 0o600))
	return m
}

// start runs a command under the model, with a new list of frames.
func (m modelScreen) start(command ...string) (stop func()) {
	m.must(os.WriteFile(m.path("frames"), nil, 0o600))
	cmd := m.command(command[0], command[1:]...)
	cmd.Env = append(cmd.Env, m.audit...)
	return m.background(cmd)
}

func (m modelScreen) launch(game string, args ...string) *running {
	m.Helper()
	m.must(os.WriteFile(m.path("frames"), nil, 0o600))
	logPath := filepath.Join(m.TempDir(), "events.jsonl")
	cmd := m.command(game, append(args, "--size", fmt.Sprintf("%dx%d", m.size.X, m.size.Y), "--event-log", logPath)...)
	cmd.Env = append(cmd.Env, m.audit...)
	return m.watch(cmd, logPath)
}

type shownFrame struct {
	at    time.Duration
	pixel color.RGBA
}

func (m modelScreen) frames() (frames []shownFrame) {
	data, err := os.ReadFile(m.path("frames"))
	m.must(err)
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		var f shownFrame
		_, err := fmt.Sscan(string(line), &f.at, &f.pixel.R, &f.pixel.G, &f.pixel.B)
		m.must(err)
		f.at *= time.Microsecond
		frames = append(frames, f)
	}
	return frames
}

func monotonic() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &now) // the clock is always there
	return time.Duration(now.Nano())
}

// clickAndWatch clicks, and has the frames from a little before it to a little after record a pixel.
// It does nothing else meanwhile, as that would take a core from the program.
func (m modelScreen) clickAndWatch(click, pixel image.Point) (clicked time.Duration) {
	m.must(m.probe.Move(click))
	file, err := os.OpenFile(m.path("pixel"), os.O_WRONLY, 0)
	m.must(err)
	defer file.Close()
	_, err = fmt.Fprintf(file, "%4d %4d", pixel.X, m.size.Y-1-pixel.Y)
	m.must(err)
	m.emptyQueue(func() { pauseBetweenClicks(100 * time.Millisecond) })
	m.emptyQueue(func() {
		clicked = monotonic()
		m.probe.Press()
		time.Sleep(150 * time.Millisecond)
	})
	return clicked
}

// emptyQueue does something, and then makes sure that the frame on show was begun after it started, however slow the frames are.
func (m modelScreen) emptyQueue(meanwhile func()) {
	const deepestQueue = 4
	count := func() int {
		data, err := os.ReadFile(m.path("frames"))
		m.must(err)
		return bytes.Count(data, []byte{'\n'})
	}
	before := count()
	meanwhile()
	m.until("new frames", func() bool { return count() > before+deepestQueue })
}

// waits are the times from each click to the refresh that first showed its pixel changed, in milliseconds.
// A pixel that already had its new colour never changes, and that wait counts as endless.
func (m modelScreen) waits(clicks []time.Duration) (waits []float64) {
	const answered = 60
	frames := m.frames()
	for _, click := range clicks {
		since := frames[slices.IndexFunc(frames, func(f shownFrame) bool { return f.at > click })-1:]
		answer := slices.IndexFunc(since, func(f shownFrame) bool { return xprobe.Difference(f.pixel, since[0].pixel) >= answered })
		if answer < 0 {
			waits = append(waits, math.Inf(1))
		} else {
			waits = append(waits, milliseconds(since[answer].at-click))
		}
	}
	return waits
}

// missed is the percentage of the refreshes between two times that got no new frame.
func (m modelScreen) missed(from, to time.Duration) float64 {
	frames := slices.DeleteFunc(m.frames(), func(f shownFrame) bool { return f.at < from || f.at > to })
	refreshes := (frames[len(frames)-1].at - frames[0].at) / (time.Second / time.Duration(m.hertz)).Truncate(time.Microsecond)
	return 100 * (1 - float64(len(frames)-1)/float64(refreshes))
}

func TestTwoPeoplePlayAMatchFromTheTitleToItsResultsWithVSync(t *testing.T) {
	m := newModelScreen(t, image.Pt(480, 270), 60)
	m.writeConfig("settings.toml", "mode = \"sprint\"\nsprint_size = 4\nrounds = 1\np1 = \"mouse\"\np2 = \"arrows\"")
	g := m.launch(binary, "--seed", "7")
	g.expect("screen", func() { g.keys("Return") })
	g.keys("Return")
	g.click(1, 1)
	g.enterUntil("screen")
	g.untilFirstCall()
	for turn := 0; len(g.log().Of("match_end")) == 0; turn++ {
		g.take(1+turn%3/2, "mark")
	}
	g.untilScreen("results")
	g.verifiedReplay()
	if scores := g.log().Last("round_end").Scores; scores[0] != 11 || scores[1] != 5 || g.stderr() != "" {
		t.Errorf("the scores are %v, and it printed %q", scores, g.stderr())
	}
	frames := m.frames()
	for i := 1; i < len(frames); i++ {
		if frames[i].at%(16666*time.Microsecond) != 0 || frames[i].at <= frames[i-1].at {
			t.Fatalf("frame %d was shown at %v, off the refresh", i, frames[i].at)
		}
	}
	if len(frames) < 20 {
		t.Errorf("the model saw %d frames", len(frames))
	}
}
