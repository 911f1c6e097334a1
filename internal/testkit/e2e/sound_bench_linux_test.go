package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// An ear follows what a sink plays, as it plays it.
type ear struct {
	*desk
	onsets          chan time.Time // when each sound's first sample was played
	dropouts        chan time.Time
	quiet, sounding atomic.Int64 // quiet counts the frames since the last sound
}

// openEar takes the recorder's own buffer. One shorter than the game's also shortens the sink's.
func (d *desk) openEar(sink string, bufferMilliseconds int) *ear {
	recorder := d.command("parec", "--device="+sink+".monitor", "--format=s16le", "--rate=48000", "--channels=2", fmt.Sprint("--latency-msec=", bufferMilliseconds))
	pcm, err := recorder.StdoutPipe()
	d.must(err)
	d.background(recorder)
	e := &ear{desk: d, onsets: make(chan time.Time, 1), dropouts: make(chan time.Time, 100_000)}
	go e.follow(pcm)
	return e
}

// follow calls it a dropout when sound stops dead. Every cue and fade ends far more softly.
func (e *ear) follow(pcm io.Reader) {
	const gapFrames, abrupt = 16, 6
	var last int16
	for buffer := make([]byte, 1<<16); ; {
		size, err := pcm.Read(buffer) // parec writes whole frames
		if err != nil {
			return
		}
		arrived := time.Now()
		for at := 0; at+4 <= size; at += 4 {
			left, right := int16(buffer[at])|int16(buffer[at+1])<<8, int16(buffer[at+2])|int16(buffer[at+3])<<8
			if left == 0 && right == 0 {
				if e.quiet.Add(1) == gapFrames && last >= abrupt {
					e.dropouts <- arrived
				}
				continue
			}
			last = max(left, -left, right, -right)
			e.sounding.Add(1)
			if e.quiet.Swap(0) >= gapFrames {
				select {
				case e.onsets <- arrived.Add(time.Duration(at/4) * time.Second / 48000):
				default:
				}
			}
		}
	}
}

func (e *ear) silence() time.Duration { return time.Duration(e.quiet.Load()) * time.Second / 48000 }

func (e *ear) takeDropouts() (times []time.Time) {
	for len(e.dropouts) > 0 {
		times = append(times, <-e.dropouts)
	}
	return times
}

// unshared keeps the times that have none of the others within two of the recorder's buffers.
func unshared(times, others []time.Time) []time.Time {
	return slices.DeleteFunc(slices.Clone(times), func(at time.Time) bool {
		return slices.ContainsFunc(others, func(other time.Time) bool { return at.Sub(other).Abs() < 200*time.Millisecond })
	})
}

// A timedMouse is one xdotool that stays running, so that no process's start is timed.
type timedMouse struct {
	*ear
	commands io.Writer
}

func (e *ear) timedMouse() timedMouse {
	xdotool := e.command("xdotool", "-")
	commands, err := xdotool.StdinPipe()
	e.must(err)
	e.background(xdotool)
	return timedMouse{e, commands}
}

func (m timedMouse) send(command ...any) {
	_, err := fmt.Fprintln(m.commands, command...)
	m.must(err)
}

// delays clicks where aim says, each time after a silence, and returns the sorted milliseconds to each sound.
func (m timedMouse) delays(window string, count int, silence time.Duration, aim func() (x, y int)) (delays []float64) {
	for len(delays) < count {
		m.until("silence", func() bool { return m.silence() >= silence })
		x, y := aim()
		m.send("mousemove --window", window, x, y)
		time.Sleep(60*time.Millisecond + rand.N(50*time.Millisecond)) // out of step with frames and periods
		if m.silence() < silence {
			continue // the game made a sound of its own
		}
		pressed := time.Now()
		m.send("mousedown 1")
		for onset := (time.Time{}); onset.Before(pressed); {
			select {
			case onset = <-m.onsets:
			case <-time.After(5 * time.Second):
				m.Fatal("a click made no sound")
			}
			if onset.After(pressed) {
				delays = append(delays, milliseconds(onset.Sub(pressed)))
			}
		}
		m.send("mouseup 1")
	}
	slices.Sort(delays)
	return delays
}

// BenchmarkPressToSound times a click in a Race, from the request to the X server to the first
// sample at the sink's monitor. The peer is LÖVE playing a ready-made sound in an empty window.
func BenchmarkPressToSound(b *testing.B) {
	const brief, rest = 50 * time.Millisecond, 2 * time.Second
	for b.Loop() {
		d := newDesk(b)
		d.startPulse()
		mouse := d.openEar("speakers", 5).timedMouse()

		scene, err := filepath.Abs("testdata/lovesound")
		d.must(err)
		stop := d.background(d.command("love", scene))
		window := d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Sound peer$")
		time.Sleep(time.Second)
		peer := mouse.delays(window, 41, brief, func() (int, int) { return 100, 100 })
		stop()

		d.writeConfig("settings.toml", "volume = 100\nmusic_volume = 0")
		g := d.launch("--mode", "race", "--rounds", "1")
		g.untilPlay()
		rightCell := func() (int, int) {
			log := g.log()
			cell := log.Board()[log.Right()[0]]
			return cell.X, cell.Y
		}
		inPlay := mouse.delays(g.window, 81, brief, rightCell) // up through every tier
		afterRest := mouse.delays(g.window, 11, rest, rightCell)
		g.quit()

		b.ReportMetric(0, "ns/op")
		b.ReportMetric(median(inPlay), "median-ms")
		b.ReportMetric(inPlay[len(inPlay)*95/100], "p95-ms")
		b.ReportMetric(median(afterRest), "after-rest-ms")
		b.ReportMetric(median(peer), "peer-ms")
		b.ReportMetric(median(inPlay)/median(peer), "×peer")
	}
}

// playPeer plays a file with pacat, on the other sink and with a buffer as long as the game's.
func (d *desk) playPeer(file string) (pid int) {
	pacat := d.command("pacat", "--device=headphones", "--format=s16le", "--rate=48000", "--channels=2", "--latency=3072", file)
	d.background(pacat)
	return pacat.Process.Pid
}

// BenchmarkSpeakerAtRest is sound's share of a resting game. The peer keeps playing silence.
func BenchmarkSpeakerAtRest(b *testing.B) {
	d := bareDesk(b)
	if output, err := exec.Command("go", "build", "-o", d.path("speaker"), "./testdata/speaker").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	d.startPulse()
	speaker := d.command(d.path("speaker"))
	d.background(speaker)
	d.untilPlayingOn("speakers")
	peer := d.playPeer("/dev/zero")
	var shares, ratios []float64 // their medians leave out the start, before the speaker has fallen asleep
	for b.Loop() {
		start, ours, theirs := time.Now(), d.cpuTime(speaker.Process.Pid), d.cpuTime(peer)
		time.Sleep(time.Second)
		ours, theirs = d.cpuTime(speaker.Process.Pid)-ours, d.cpuTime(peer)-theirs
		shares, ratios = append(shares, 100*float64(ours)/float64(time.Since(start))), append(ratios, float64(ours)/float64(theirs))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(shares), "%-of-a-core")
	b.ReportMetric(median(ratios), "×peer")
}

// BenchmarkDropouts listens to five minutes of two bots racing. The music leaves no silence for a gap to hide in.
// The peer's dropouts are the machine's own stalls.
func BenchmarkDropouts(b *testing.B) {
	const length = 5 * time.Minute
	for b.Loop() {
		d := newDesk(b)
		d.startPulse()
		d.writeConfig("settings.toml", "volume = 100\nmusic_volume = 100")
		g := d.launch("--mode", "race", "--rounds", "9", "--p1", "bot:hard", "--p2", "bot:hard")
		g.untilPlay()
		d.playPeer("/dev/urandom")
		e, peer := d.openEar("speakers", 100), d.openEar("headphones", 100)
		for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(2 * time.Second) {
			if g.log().Screen() == "results" {
				g.keys("Return")
			}
		}
		b.ReportMetric(0, "ns/op")
		ours, theirs := e.takeDropouts(), peer.takeDropouts()
		b.ReportMetric(float64(len(ours)), "dropouts")
		b.ReportMetric(float64(len(theirs)), "peer-dropouts")
		b.ReportMetric(float64(len(unshared(ours, theirs))), "dropouts-alone")
		b.ReportMetric(float64(len(unshared(theirs, ours))), "peer-dropouts-alone")
		b.ReportMetric(100*float64(e.sounding.Load())/48000/length.Seconds(), "%sounding")

		// An ear that misses dropouts made on purpose proves nothing.
		d.until("a forced dropout", func() bool {
			d.must(g.cmd.Process.Signal(syscall.SIGSTOP))
			time.Sleep(50 * time.Millisecond)
			d.must(g.cmd.Process.Signal(syscall.SIGCONT))
			time.Sleep(300 * time.Millisecond)
			return len(e.dropouts) > 0
		})
	}
}
