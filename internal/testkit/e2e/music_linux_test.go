package e2e

import (
	"os"
	"testing"
	"time"
)

func TestMusicPlaysThroughAMatchAndStopsForAPause(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	e := d.openEar("speakers", 20)
	g := d.launch("--mode", "race")
	g.untilPlay()
	// No cue lasts two seconds, and nobody taps.
	untilMusic := func() {
		from := e.sounding.Load()
		d.until("the music", func() bool { return e.sounding.Load()-from > 2*48000 })
	}
	untilMusic()
	g.keys("Escape")
	d.until("the speaker to fall asleep", func() bool { return e.silence() > 2*time.Second })
	g.keys("Escape")
	untilMusic()
}

func TestAClickWakesASleepingSpeaker(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	e := d.openEar("speakers", 20)
	g := d.launch()
	d.untilPlayingOn("speakers")
	stream, launched := d.run("pactl", "list", "short", "sink-inputs"), e.silence()
	d.until("longer than a dead device is given", func() bool { return e.silence() > launched+4*time.Second })
	if click := g.menuClick("speakers"); click.left < 0.02 {
		t.Errorf("heard %+v", click)
	}
	if now := d.run("pactl", "list", "short", "sink-inputs"); now != stream {
		t.Errorf("the stream %q became %q", stream, now)
	}
}

func TestSoundRendersTheMusicOfAStreak(t *testing.T) {
	d := bareDesk(t)
	bass := func(streak string) float64 {
		d.run(binary, "sound", "music", "--streak", streak, "--out", "music.wav")
		if length := d.run("sox", "--info", "-D", "music.wav"); length != "31.000000" {
			t.Errorf("it lasts %s s", length)
		}
		// A whole phrase, as one chord's root can lie above the filter.
		return measure([]byte(d.output("sox", "music.wav", "-t", "s16", "-", "trim", "0", "10", "sinc", "-t", "10", "-125"))).left
	}
	if bed, first := bass("9"), bass("10"); first < 0.004 || first < 5*bed {
		t.Errorf("the bass is at %v before the first tier, and %v on it", bed, first)
	}
	d.expectOneLine(2, "leave out --exact", "sound", "music", "--exact", "--out", "exact.wav")
	if _, err := os.Stat(d.path("exact.wav")); err == nil {
		t.Error("a refused call wrote a file")
	}
}
