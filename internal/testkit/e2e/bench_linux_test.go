package e2e

import (
	"strconv"
	"testing"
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
