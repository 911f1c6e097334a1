package e2e

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

// startUnwatched starts a game whose event log the test cannot count on, and waits for its window.
func (d *desk) startUnwatched(cmd *exec.Cmd) *running {
	d.background(cmd)
	return &running{desk: d, cmd: cmd, window: d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Number Hunt$")}
}

// expectAnswer shows that the game still runs: it hears a key, and saves the result.
func (g *running) expectAnswer() {
	g.Helper()
	wasMuted := g.saved().Muted
	g.keys("m")
	g.until("the mute key's effect", func() bool { return g.saved().Muted != wasMuted })
}

func (d *desk) logFile() string {
	text, _ := os.ReadFile(d.config().Path("numberhunt.log"))
	return string(text)
}

func (d *desk) expectSaidOnce(sentence string) {
	d.Helper()
	if strings.Count(d.logFile(), sentence) != 1 {
		d.Errorf("%q should be in the log file once:\n%s", sentence, d.logFile())
	}
}

// overPipe starts a race that sends its event log and its complaints down one pipe, as "2>&1 |" does.
func (d *desk) overPipe(prepare func(reader, writer *os.File)) *running {
	reader, writer, err := os.Pipe()
	d.must(err)
	defer writer.Close()
	d.Cleanup(func() { _ = reader.Close() })
	prepare(reader, writer)
	d.writeConfig("settings.toml", "volume = 900") // which the game complains of
	cmd := d.command(binary, "--mode", "race", "--event-log", "/dev/stdout")
	cmd.Stdout, cmd.Stderr = writer, writer
	return d.startUnwatched(cmd)
}

func TestAStalledReaderHoldsUpNeitherPlayNorQuitting(t *testing.T) {
	d := newDesk(t)
	g := d.overPipe(func(_, writer *os.File) {
		size, err := unix.FcntlInt(writer.Fd(), unix.F_GETPIPE_SZ, 0)
		d.must(err)
		_, err = writer.Write(make([]byte, size))
		d.must(err)
	})
	g.expectAnswer()
	g.quit()
	d.expectSaidOnce(words.EventLogStalled.Error())
}

func TestAReaderThatExitsDoesNotEndTheGame(t *testing.T) {
	d := newDesk(t)
	g := d.overPipe(func(reader, _ *os.File) { d.must(reader.Close()) })
	g.expectAnswer()
	g.quit()
	d.expectSaidOnce(words.EventLogStopped.Error())
}

func TestAFIFOsReaderMayComeLateAndStillGetsEveryLine(t *testing.T) {
	d := newDesk(t)
	d.must(syscall.Mkfifo(d.path("events"), 0o600))
	g := d.startUnwatched(d.command(binary, "--mode", "race", "--event-log", d.path("events")))
	g.expectAnswer()
	fifo, err := os.Open(d.path("events"))
	d.must(err)
	defer fifo.Close()
	g.quit()
	data, err := io.ReadAll(fifo)
	d.must(err)
	log := playtest.ParseLog(data)
	if len(log.Of("motion")) == 0 || len(log.Of("board")) == 0 || strings.Contains(d.logFile(), "event log") {
		t.Errorf("the reader got %s\nand the log file has %s", data, d.logFile())
	}
}

func TestLosingTheDisplayLeavesALineInTheLogFile(t *testing.T) {
	d := bareDesk(t)
	display, stopServer, err := playtest.StartXvfb("1280x720")
	d.must(err)
	t.Cleanup(stopServer)
	d.env = append(d.env, "DISPLAY="+display)
	g := d.launch("--mode", "race")
	stopServer()
	exit, _ := errors.AsType[*exec.ExitError](g.cmd.Wait())
	if exit == nil || exit.ExitCode() != 1 {
		t.Errorf("it ended with %v", exit)
	}
	d.expectSaidOnce("the connection to the display was lost")
}
