package e2e

import (
	"os"
	"strings"
	"testing"

	"numberhunt/internal/save/setting"
)

func (d *desk) call(args ...string) (stdout, stderr string, exit int) {
	var out, errs strings.Builder
	cmd := d.command(binary, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	_ = cmd.Run() // the exit code says it all
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func (d *desk) expectOneLine(exit int, remedy string, args ...string) {
	d.Helper()
	stdout, stderr, got := d.call(args...)
	if got != exit || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, remedy) {
		d.Errorf("%q: exit %d, %q, %q", args, got, stdout, stderr)
	}
}

func TestAWrongCallGetsOneLineAndExit2(t *testing.T) {
	d := bareDesk(t)
	for args, remedy := range map[string]string{
		"--frobnicate": "no flag --frobnicate; see numberhunt --help", "dance": "--help", "--mute settings": "must come first", "--seed": "--help",
		"--mode chess": "use race, duel", "--mode duel --p2 none": "bot", "lab --mode race": "leave one out", "replay": "one file",
		"--p1 none": "mouse wasd", "--p2 pad5": "pad4", "--p1 wasd --p2 wasd": "own device",
		"--lang klingon": "pt-BR", "--seed x": "whole number", "--rounds 0": "1 to 9", "--size 0x0": "WxH", "--size 99999x720": "8192", "--reduced-motion yes": "on, off or system",
		"sound": "click pop", "sound boom --out x.wav": "click pop", "sound pop": "--out", "sound pop --streak -1 --out x.wav": "0 or more",
		"settings --mute": "--help", "--a\nb": "--help",
	} {
		d.expectOneLine(2, remedy, strings.Split(args, " ")...)
	}
}

func TestABadReplayGetsOneLineAndExit1(t *testing.T) {
	d := bareDesk(t)
	data, err := os.ReadFile("../../../game/replay/testdata/duel-v1.json")
	d.must(err)
	good := string(data)
	for cause, text := range map[string]string{
		"cut short": good[:2000], "edited": strings.Replace(good, "Zoë", "Bo", 1), "over 5 MB": good + strings.Repeat(" ", 5<<20),
		"update the game": strings.Replace(good, `"version": 1`, `"version": 2`, 1),
	} {
		d.writeConfig("bad.json", text)
		d.expectOneLine(1, cause, "replay", d.config().Path("bad.json"), "--verify")
	}
	d.expectOneLine(1, "no such file", "replay", "absent.json")
}

func TestAFailureGetsOneLineAndExit1(t *testing.T) {
	bare := bareDesk(t)
	bare.expectOneLine(1, "desktop session")
	bare.expectOneLine(1, "--out", "sound", "pop", "--out", "no/such/folder.wav")

	newDesk(t, "-extension", "GLX").expectOneLine(1, "graphics driver")

	d := newDesk(t)
	d.expectOneLine(1, "--event-log", "--event-log", "no/such/folder.jsonl")
	d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=3.3")
	d.expectOneLine(1, "OpenGL 4.1 is not available; update your graphics driver")
}

func TestCommandsThatNeedNoDisplay(t *testing.T) {
	d := bareDesk(t)
	for args, want := range map[string]string{
		"--version": "numberhunt dev\n", "--help": "--reduced-motion", "sound --help": "--streak", "licences": "SIL OPEN FONT LICENSE",
		"settings": setting.Encode(setting.Defaults()), "-psn_0_123456 --version": "numberhunt dev\n",
	} {
		if stdout, stderr, exit := d.call(strings.Fields(args)...); exit != 0 || stderr != "" || !strings.Contains(stdout, want) {
			t.Errorf("%s: exit %d, %q, %.80q", args, exit, stderr, stdout)
		}
	}
}

func TestSettingsWarnsAboutAnUnusableFileAndPrintsTheDefaults(t *testing.T) {
	d := bareDesk(t)
	d.writeConfig("settings.toml", "volume = 3\n[[[")
	stdout, stderr, exit := d.call("settings", "--config-dir", string(d.config()))
	if left, _ := os.ReadDir(string(d.config())); exit != 0 || stdout != setting.Encode(setting.Defaults()) || !strings.Contains(stderr, "line 2") || len(left) != 1 {
		t.Errorf("exit %d, %q, leaving %v", exit, stderr, left)
	}
}

// sox reads the files, so the header is checked by something that did not write it.
func TestSoundWritesAWAV(t *testing.T) {
	d := bareDesk(t)
	d.run(binary, "sound", "pop", "--streak", "12", "--exact", "--out", "exact.wav")
	d.run(binary, "sound", "--out", "played.wav", "fanfare")
	for file, want := range map[string]string{"exact.wav": "48000 16 1 3360", "played.wav": "48000 16 2 29760"} {
		var got []string
		for _, fact := range []string{"-r", "-b", "-c", "-s"} {
			got = append(got, d.run("sox", "--info", fact, file))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: rate, bits, channels and length are %v", file, got)
		}
	}
	if got := measure([]byte(d.output("sox", "exact.wav", "-t", "s16", "-c", "2", "-"))); got.hz != 552 {
		t.Errorf("the pop is %+v", got)
	}
}

func (d *desk) output(name string, args ...string) string {
	output, err := d.command(name, args...).Output()
	d.must(err)
	return string(output)
}
