package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func (d *desk) peakMegabytes(pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	d.must(err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	d.must(err)
	return kilobytes * 1024 / 1e6
}

// BenchmarkTier4Match runs the real binary, with sound, at about four taps a second.
// Mesa counts the frames. The peer for memory is glxgears in a window of the same size.
func BenchmarkTier4Match(b *testing.B) {
	for b.Loop() {
		d := newDesk(b)
		d.startPulse()
		d.launch().quit() // fills the driver's shader cache, as any earlier run would have

		gears := d.command("glxgears", "-geometry", "1280x720")
		stop := d.background(gears)
		time.Sleep(2 * time.Second)
		peer := d.peakMegabytes(gears.Process.Pid)
		stop()

		d.env = append(d.env, "GALLIUM_HUD=fps", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_PERIOD=1", "GALLIUM_HUD_DUMP_DIR="+d.dir)
		g := d.launch("--mode", "race", "--rounds", "1")
		g.untilPlay()
		for tap := range 98 {
			if g.clickRightCell(); tap >= 50 {
				time.Sleep(230 * time.Millisecond)
			}
		}
		memory := d.peakMegabytes(g.cmd.Process.Pid)
		g.quit()

		counts, err := os.ReadFile(d.path("fps"))
		d.must(err)
		var rates []float64
		for _, field := range strings.Fields(string(counts)) {
			rate, err := strconv.ParseFloat(field, 64)
			d.must(err)
			rates = append(rates, rate)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(slices.Min(rates[len(rates)-10:]), "worst-second-fps")
		b.ReportMetric(memory, "peak-MB")
		b.ReportMetric(memory/peer, "×peer-memory")
	}
}
