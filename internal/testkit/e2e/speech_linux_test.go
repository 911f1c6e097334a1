package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const speechdConfig = `
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
CustomLogFile "protocol" "%s"
`

// A voice is a real speech-dispatcher, which the game starts on the desk when it first speaks.
type voice struct{ *desk }

func (d *desk) installVoice() voice {
	server, err := exec.LookPath("speech-dispatcher")
	if err != nil {
		d.Fatalf("%v (make test installs what the tests need)", err)
	}
	d.must(os.MkdirAll(d.path("speechd/modules"), 0o700))
	d.must(os.WriteFile(d.path("speechd/speechd.conf"), fmt.Appendf(nil, speechdConfig, d.path("speechd/protocol")), 0o600))
	d.must(os.WriteFile(d.path("speechd/modules/espeak-ng.conf"), nil, 0o600))
	script := fmt.Sprintf("#!/bin/sh\nunset LD_PRELOAD\nexec '%s' -C '%[2]s' -L '%[2]s' -P '%[2]s/pid' \"$@\"\n", server, d.path("speechd"))
	d.must(os.WriteFile(d.path("voice"), []byte(script), 0o700))
	v := voice{d}
	d.Cleanup(func() { v.signal(syscall.SIGKILL) })
	return v
}

func (v voice) read(name string) string {
	data, _ := os.ReadFile(v.path("speechd/" + name)) // empty until the server starts
	return string(data)
}

func (v voice) signal(signal syscall.Signal) {
	if pid, _ := strconv.Atoi(strings.TrimSpace(v.read("pid"))); pid > 0 {
		_ = syscall.Kill(pid, signal) // it may have gone already
	}
}

func (v voice) untilGiven(text string) {
	v.Helper()
	v.until(fmt.Sprintf("the server to be given %q", text), func() bool { return strings.Contains(v.read("protocol"), text) })
}

// untilWords waits for more sound than a menu's clicks make.
func (e *ear) untilWords(act func()) {
	e.Helper()
	from := e.sounding.Load()
	act()
	e.until("a second of speech", func() bool { return e.sounding.Load()-from > 48000 })
}

func TestARealVoiceLeadsFromTheTitleToACall(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	v, e := d.installVoice(), d.openEar("speakers", 20)
	d.writeConfig("settings.toml", "music_volume = 0\np2_name = \".<b>Bo\"")
	g := d.launch()
	if v.read("pid") != "" {
		t.Error("the server was started before anyone asked for speech")
	}
	e.untilWords(func() { g.keys("F4") })
	v.untilGiven("Press F4 again to hear the menus too.")
	e.untilWords(func() { g.keys("F4") })
	v.untilGiven("Speech: calls and menus.")
	g.keys("Return")
	v.untilGiven("Who is playing?")
	v.untilGiven("Bo. Arrow keys") // which waits for the voice to finish, on a screen that nobody touches

	g.keys("m")
	d.until("silence", func() bool { return e.silence() > 300*time.Millisecond })
	if muted := g.listen("speakers", func() { g.keys("Up", "Down") }); muted.left != 0 {
		t.Errorf("muted, it is %+v", muted)
	}
	g.keys("m")
	g.enterUntil("screen")
	g.untilFirstCall()
	v.untilGiven(g.log().Last("call").Text)
	d.expectDiagnosis("Speech    speech-dispatcher, with espeak-ng")

	v.signal(syscall.SIGSTOP)
	g.keys("Escape")
	g.untilScreen("pause")
	g.keys("Escape")
	g.untilScreen("match")
	if g.quit(); g.stderr() != "" {
		t.Errorf("it printed %q", g.stderr())
	}
}

func TestWithNoVoiceTheGameSaysOnceWhatToInstall(t *testing.T) {
	const advice = "install speech-dispatcher and espeak-ng"
	d := newDesk(t)
	d.startPulse()
	g := d.launch("--mode", "little")
	g.untilFirstCall()
	d.until("the advice", func() bool { return strings.Contains(g.stderr(), advice) })
	g.clickRightCell()
	if g.quit(); strings.Count(g.stderr(), advice) != 1 {
		t.Errorf("it printed %q", g.stderr())
	}
	d.expectDiagnosis(advice)
}
