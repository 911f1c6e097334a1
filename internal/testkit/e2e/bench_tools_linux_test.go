package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"numberhunt/internal/testkit/xprobe"
)

var (
	// Nothing is drawn over the background here.
	emptyCorner     = image.Rect(2, 700, 6, 704)
	gameBackground  = color.RGBA{0x16, 0x13, 0x2E, 255}
	benchBackground = color.RGBA{0x10, 0x14, 0x20, 255}
)

// A rig is a desk whose screen a window fills exactly, with a probe on it.
type rig struct {
	*desk
	probe *xprobe.Probe
}

func newRig(t testing.TB) rig { return probed(newDesk(t, "-screen", "0", "1280x720x24")) }

func probed(d *desk) rig {
	at := slices.IndexFunc(d.env, func(entry string) bool { return strings.HasPrefix(entry, "DISPLAY=") })
	probe, err := xprobe.Open(strings.TrimPrefix(d.env[at], "DISPLAY="))
	d.must(err)
	d.Cleanup(probe.Close)
	return rig{d, probe}
}

// benchLine is what both `numberhunt bench` and the LÖVE scene print last.
type benchLine struct {
	Frames    int
	Median    float64 `json:"median_ms"`
	P99       float64 `json:"p99_ms"`
	CPU       float64 `json:"cpu_ms_per_frame"`
	DrawCalls int     `json:"draw_calls"`
	Live      int     `json:"live_particles"`
	Renderer  string
}

func (d *desk) benchLine(command ...string) (line benchLine) {
	d.Helper()
	output := d.run(command[0], command[1:]...)
	d.must(json.Unmarshal([]byte(output[strings.LastIndex(output, "\n")+1:]), &line))
	return line
}

// A vital is one line of the file that NUMBERHUNT_VITALS names.
type vital struct {
	MS, Frames, Draws, Allocations, Goroutines float64
	CPU                                        float64 `json:"cpu_ms"`
	HeapGoal                                   float64 `json:"heap_goal"`
	GLObjects                                  float64 `json:"gl_objects"`
}

func (d *desk) recordVitals() { d.env = append(d.env, "NUMBERHUNT_VITALS="+d.path("vitals")) }

// vitals are the whole lines so far.
func (d *desk) vitals() (lines []vital) {
	d.Helper()
	data, _ := os.ReadFile(d.path("vitals")) // empty until the game makes it
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		var v vital
		d.must(json.Unmarshal(line, &v))
		lines = append(lines, v)
	}
	return lines
}

// nextVital waits for a new line.
func (d *desk) nextVital() vital {
	d.Helper()
	size := func() int {
		data, _ := os.ReadFile(d.path("vitals"))
		return bytes.Count(data, []byte("\n"))
	}
	known := size()
	d.until("a line of vitals", func() bool { time.Sleep(20 * time.Millisecond); return size() > known })
	return d.vitals()[known]
}

// megabytes reads VmRSS, the memory in use, or VmHWM, its peak.
func (d *desk) megabytes(pid int, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	d.must(err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	d.must(err)
	return kilobytes * 1024 / 1e6
}

// cpuTime is how long all of a process's threads have run.
func (d *desk) cpuTime(pid int) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	d.must(err)
	for _, thread := range threads {
		var ran time.Duration
		if data, err := os.ReadFile(thread); err == nil { // it may have just ended
			_, err = fmt.Sscan(string(data), &ran)
			d.must(err)
		}
		total += ran
	}
	return total
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
