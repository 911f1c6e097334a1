package e2e

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"numberhunt/internal/testkit/playtest"
)

var soakLength = flag.Duration("soak", 0, "how long BenchmarkSoak plays; it is skipped without this")

var botMatch = []string{"--mode", "race", "--p1", "bot:hard", "--p2", "bot:hard", "--rounds", "1"}

// BenchmarkAllocations counts what the whole process allocates in a match, sound
// included. It runs without the event log, which allocates.
func BenchmarkAllocations(b *testing.B) {
	r := newRig(b)
	r.startPulse()
	r.recordVitals()
	e := r.openEar("speakers", 100)
	r.show(gameBackground, append([]string{binary}, botMatch...)...)
	r.until("more sound than a countdown makes", func() bool { return e.sounding.Load() > 4*48000 })
	first := r.nextVital()
	last := first
	for b.Loop() {
		last = r.nextVital()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(last.Draws-first.Draws, "frames")
	b.ReportMetric(last.Allocations-first.Allocations, "allocations")
}

// BenchmarkSoak has two bots play rematches, with sound. It splits its time in six, prints
// the most of everything in each part, and fails if the last has grown on the second.
func BenchmarkSoak(b *testing.B) {
	if *soakLength == 0 {
		b.Skip("give a length, as in -args -soak 30m")
	}
	d := newDesk(b)
	d.startPulse()
	d.recordVitals()
	d.writeConfig("settings.toml", "frame_cap = 20")
	g := d.launch(append(botMatch, "--size", "640x360")...)

	var parts [6]struct{ megabytes, heapGoal, goroutines, glObjects float64 }
	log, matches := logTail{g: g}, 0
	for start := time.Now(); time.Since(start) < *soakLength; {
		most := &parts[int(time.Since(start))*len(parts)/int(*soakLength+time.Second)]
		v := d.nextVital()
		most.megabytes = max(most.megabytes, d.megabytes(g.cmd.Process.Pid, "VmRSS"))
		most.heapGoal = max(most.heapGoal, v.HeapGoal/1e6)
		most.goroutines, most.glObjects = max(most.goroutines, v.Goroutines), max(most.glObjects, v.GLObjects)

		matches += len(log.read().Of("match_end"))
		switch log.screen {
		case "results":
			g.keys("Return")
		case "pause": // after a stall on a busy machine
			g.keys("Escape")
		}
	}
	g.quit()

	for i, most := range parts {
		fmt.Printf("to %v: %.1f MB resident, a heap goal of %.1f MB, %v goroutines, %v GL objects\n",
			*soakLength*time.Duration(i+1)/time.Duration(len(parts)), most.megabytes, most.heapGoal, most.goroutines, most.glObjects)
	}
	// The first part is left out, as the heap and the driver's caches fill in it.
	settled, last := parts[1], parts[len(parts)-1]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(matches), "matches")
	b.ReportMetric(last.megabytes/settled.megabytes, "×memory")
	if matches < int(*soakLength/(3*time.Minute)) || last.megabytes > 1.03*settled.megabytes ||
		last.goroutines > settled.goroutines || last.glObjects > settled.glObjects {
		b.Errorf("after %d matches, %+v became %+v", matches, settled, last)
	}
}

// logTail reads only what is new in an event log that grows for a long time.
type logTail struct {
	g      *running
	offset int
	screen string
}

func (t *logTail) read() playtest.Log {
	data, err := os.ReadFile(t.g.logPath)
	t.g.must(err)
	lines := playtest.ParseLog(data[t.offset:])
	t.offset, t.screen = bytes.LastIndexByte(data, '\n')+1, cmp.Or(lines.Screen(), t.screen)
	return lines
}
