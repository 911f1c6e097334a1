package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"numberhunt/internal/save"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

var binary, fakePad, stuckSwap string

var otherBuild = flag.String("game", "", "the path of a numberhunt to run in place of a fresh build")

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "numberhunt-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary, fakePad = filepath.Join(dir, "numberhunt"), filepath.Join(dir, "fakepad.so")
	stuckSwap = filepath.Join(dir, "stuckswap.so")
	game := []string{"go", "build", "-o", binary, "numberhunt/cmd/numberhunt"}
	_ = flag.Set("test.parallel", "3") // however few or many the cores, unless the command line says otherwise
	flag.Parse()
	if *otherBuild != "" {
		game = []string{"cp", *otherBuild, binary}
	}
	for _, build := range [][]string{
		game,
		{"cc", "-Wall", "-shared", "-fPIC", "-o", stuckSwap, "testdata/stuckswap.c"},
		{"cc", "-Wall", "-shared", "-fPIC", "-o", fakePad, "testdata/fakepad.c", "-ldl"},
	} {
		if output, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v: %s", err, output))
		}
	}
	m.Run()
}

// A desk is a private computer. Its programs reach none of the real display,
// speakers, voice, bus, pads or settings.
type desk struct {
	testing.TB
	dir string
	env []string
}

// scheduled holds the tests that have settled whether they run beside others.
var scheduled sync.Map

// alone keeps a test that counts frames from running beside the others. Call it before making a desk.
func alone(t *testing.T) { scheduled.Store(t, true) }

// bareDesk lets its test run beside others, as each spends most of its time waiting for the game's clock.
func bareDesk(t testing.TB) *desk {
	if test, isTest := t.(*testing.T); isTest {
		if _, settled := scheduled.LoadOrStore(test, true); !settled {
			test.Parallel()
		}
	}
	// Not t.TempDir: a socket's path must be short.
	dir, err := os.MkdirTemp("", "desk")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	d := &desk{TB: t, dir: dir}
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "LANG=C.UTF-8",
		"MESA_SHADER_CACHE_DIR=" + filepath.Join(filepath.Dir(binary), "shaders"),
		"PULSE_SERVER=unix:" + d.path("pulse.socket"), "ALSA_CONFIG_PATH=/dev/null",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + d.path("bus.socket"), "FAKE_PADS=" + d.path("pads"),
		"SPEECHD_CMD=" + d.path("voice"), // which is missing until installVoice
	}
	d.must(os.MkdirAll(d.path("pads"), 0o700))
	d.must(os.MkdirAll(string(d.config()), 0o700))
	return d
}

func newDesk(t testing.TB, xvfbArgs ...string) *desk {
	d := bareDesk(t)
	display, stop, err := playtest.StartXvfb("1600x900", xvfbArgs...)
	d.must(err)
	t.Cleanup(stop)
	d.env = append(d.env, "DISPLAY="+display)
	return d
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) config() save.Folder { return save.Folder(d.path(".config/numberhunt")) }

func (d *desk) saved() setting.Settings { return setting.Open(d.config()).Value }

func (d *desk) writeConfig(name, text string) {
	d.must(os.WriteFile(d.config().Path(name), []byte(text), 0o600))
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = slices.Clone(d.env), d.dir
	return cmd
}

func (d *desk) run(name string, args ...string) string {
	d.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *desk) background(cmd *exec.Cmd) (stop func()) {
	stop, err := playtest.Start(cmd)
	d.must(err)
	d.Cleanup(stop)
	return stop
}

// until waits for a condition. The limit only ends a test that has already failed.
func (d *desk) until(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(3 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting for %s", what)
		}
	}
}

// soon gives a condition a moment, for a caller that will try again if it does not hold.
func (d *desk) soon(holds func() bool) bool {
	for deadline := time.Now().Add(200 * time.Millisecond); !holds(); time.Sleep(3 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// A running game.
type running struct {
	*desk
	cmd             *exec.Cmd
	logPath, errors string
	window          string
	lines           playtest.Log
	bytesRead       int
}

func (d *desk) launch(args ...string) *running {
	d.Helper()
	logPath := filepath.Join(d.TempDir(), "events.jsonl")
	cmd := d.command(binary, append(args, "--event-log", logPath)...)
	cmd.Env = append(cmd.Env, "LD_PRELOAD="+fakePad)
	return d.watch(cmd, logPath)
}

// watch starts a game that writes its event log to logPath, and waits for its window.
func (d *desk) watch(cmd *exec.Cmd, logPath string) *running {
	d.Helper()
	g := &running{desk: d, cmd: cmd, logPath: logPath, errors: filepath.Join(d.TempDir(), "stderr")}
	stderr, err := os.Create(g.errors)
	d.must(err)
	defer stderr.Close()
	g.cmd.Stderr = stderr
	d.background(g.cmd)
	d.Cleanup(func() {
		if log, _ := os.ReadFile(g.logPath); d.Failed() {
			d.Logf("stderr: %s\nthe log ends: %s", g.stderr(), log[max(len(log)-500, 0):])
		}
	})
	d.until("the first screen", func() bool { return g.log().Screen() != "" })
	g.window = d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Number Hunt$")
	return g
}

// log parses only what is new, as tests ask for it hundreds of times a second.
func (g *running) log() playtest.Log {
	data, _ := os.ReadFile(g.logPath) // empty until the game makes it
	if len(data) > g.bytesRead {
		g.lines = append(g.lines, playtest.ParseLog(data[g.bytesRead:])...)
		g.bytesRead = bytes.LastIndexByte(data, '\n') + 1
	}
	return slices.Clip(g.lines)
}

func (g *running) stderr() string {
	data, _ := os.ReadFile(g.errors)
	return string(data)
}

func (g *running) untilScreen(name string) {
	g.Helper()
	g.until("the "+name+" screen", func() bool { return g.log().Screen() == name })
}

// expect does something, and returns the next line of that type.
func (g *running) expect(kind string, act func()) playtest.Line {
	g.Helper()
	before := len(g.log().Of(kind))
	act()
	g.until("a "+kind+" line", func() bool { return len(g.log().Of(kind)) > before })
	return g.log().Of(kind)[before]
}

func (g *running) untilPlay() {
	g.Helper()
	g.until("a call", func() bool { return len(g.log().Right()) > 0 })
}

// untilFirstCall resumes a game that has paused itself: a first frame with no shaders cached can stall.
func (g *running) untilFirstCall() {
	g.Helper()
	g.until("a call", func() bool {
		if g.log().Screen() == "pause" {
			g.Log("resuming after a stall")
			g.expect("screen", func() { g.keys("Escape") })
		}
		return len(g.log().Right()) > 0
	})
}

// keys waits for the focus first: a window manager calls a window active before it gets any keys.
func (g *running) keys(keys ...string) {
	g.Helper()
	g.until("the focus", func() bool { return g.run("xdotool", "getwindowfocus", "-f") == g.window })
	g.run("xdotool", append([]string{"key"}, keys...)...)
}

// enterUntil is for a screen that ignores presses at first, so that the last ones of a match
// cannot choose anything. It presses Enter until that brings a line of the given type.
func (g *running) enterUntil(kind string) playtest.Line {
	g.Helper()
	before := len(g.log().Of(kind))
	g.until("a "+kind+" line", func() bool {
		g.keys("Return")
		return g.soon(func() bool { return len(g.log().Of(kind)) > before })
	})
	return g.log().Of(kind)[before]
}

func (g *running) click(x, y int) {
	g.run("xdotool", "mousemove", "--window", g.window, fmt.Sprint(x), fmt.Sprint(y), "click", "--delay", "0", "1")
}

func (g *running) clickRightCell() {
	g.Helper()
	g.take(1, "mark")
}

// keyRightCell takes a seat's up, left, down, right and press keys.
func (g *running) keyRightCell(seat int, keys ...string) playtest.Line {
	g.Helper()
	return g.expect("mark", func() { g.keys(g.route(seat, keys...)...) })
}

func (g *running) route(seat int, keys ...string) (presses []string) {
	right, down := g.log().Route(seat)
	for direction, steps := range []int{-down, -right, down, right} {
		presses = append(presses, slices.Repeat(keys[direction:direction+1], max(steps, 0))...)
	}
	return append(presses, keys[4])
}

func (g *running) quit() {
	g.Helper()
	g.must(g.cmd.Process.Signal(syscall.SIGTERM))
	g.must(g.cmd.Wait())
}
