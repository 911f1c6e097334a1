package e2e

import (
	"math"
	"math/cmplx"
	"os"
	"strings"
	"testing"
	"time"
)

func (d *desk) startPulse() (stop func()) {
	args := []string{"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "--realtime=no", "--high-priority=no"}
	for _, sink := range []string{"speakers", "headphones"} {
		args = append(args, "-L", "module-null-sink rate=48000 norewinds=1 sink_name="+sink+" sink_properties=device.description="+sink)
	}
	stop = d.background(d.command("pulseaudio", append(args, "-L", "module-native-protocol-unix auth-anonymous=1 socket="+d.path("pulse.socket"))...))
	d.until("PulseAudio", func() bool { return d.command("pactl", "set-default-sink", "speakers").Run() == nil })
	return stop
}

func (d *desk) untilPlayingOn(sink string) {
	d.Helper()
	d.until("a stream on "+sink, func() bool {
		stream := strings.Fields(d.run("pactl", "list", "short", "sink-inputs"))
		return len(stream) > 1 && strings.Contains("\n"+d.run("pactl", "list", "short", "sinks"), "\n"+stream[1]+"\t"+sink)
	})
}

type heard struct{ left, right, hz float64 }

// measure finds each channel's peak, and the strongest pitch, in 16-bit stereo.
func measure(pcm []byte) (h heard) {
	var sound []float64
	for ; len(pcm) >= 4; pcm = pcm[4:] {
		left, right := float64(int16(pcm[0])|int16(pcm[1])<<8)/32768, float64(int16(pcm[2])|int16(pcm[3])<<8)/32768
		if h.left, h.right = max(h.left, math.Abs(left)), max(h.right, math.Abs(right)); h.left > 0 {
			sound = append(sound, left)
		}
	}
	best := 0.0
	for hz := 100.0; hz < 1500; hz += 2 {
		turn, phasor, sum := cmplx.Rect(1, 2*math.Pi*hz/48000), complex(1, 0), complex(0, 0)
		for _, sample := range sound {
			sum, phasor = sum+complex(sample, 0)*phasor, phasor*turn
		}
		if cmplx.Abs(sum) > best {
			best, h.hz = cmplx.Abs(sum), hz
		}
	}
	return h
}

// listen records what a sink plays for an action, once earlier sounds have ended.
func (d *desk) listen(sink string, act func()) heard {
	const second = 48000 * 4
	file, err := os.CreateTemp(d.dir, "recording")
	d.must(err)
	defer file.Close()
	recorder := d.command("parec", "--device="+sink+".monitor", "--format=s16le", "--rate=48000", "--channels=2", "--latency-msec=20")
	recorder.Stdout = file
	defer d.background(recorder)()
	var pcm []byte
	record := func(bytes int) {
		d.until("the recording", func() bool {
			time.Sleep(20 * time.Millisecond)
			pcm, _ = os.ReadFile(file.Name())
			return len(pcm) >= bytes
		})
	}
	record(second * 8 / 10)
	start := len(pcm) &^ 3
	act()
	record(0)
	record(len(pcm) + second/2)
	return measure(pcm[start:])
}

func TestATapArrivesAtTheSinkUntilMuted(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	d.writeConfig("settings.toml", "music_volume = 0")
	g := d.launch("--mode", "race")
	g.untilPlay()
	tap := func() { g.clickRightCell() }
	pop := d.listen("speakers", tap)
	t.Logf("%+v", pop)
	if pop.left < 0.04 || pop.left > 0.12 || math.Abs(pop.right/pop.left-0.65) > 0.02 || math.Abs(pop.hz/376-1) > 0.05 {
		t.Errorf("player 1's first pop is %+v", pop)
	}
	g.keys("m")
	if muted := d.listen("speakers", tap); muted.left != 0 {
		t.Errorf("muted, it is %+v", muted)
	}
}

func (g *running) menuClick(sink string) heard { return g.listen(sink, func() { g.keys("Down") }) }

func TestTheMuteFlagSilencesOneRun(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	g := d.launch("--mute")
	d.untilPlayingOn("speakers")
	if click := g.menuClick("speakers"); click.left != 0 {
		t.Errorf("heard %+v", click)
	}
	if g.quit(); d.saved().Muted {
		t.Error("the flag was saved")
	}
}

func TestSoundFindsTheChosenDeviceAndOutlivesItsServer(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", `output_device = "headphones"`)
	g := d.launch()
	for range 2 {
		stop := d.startPulse()
		d.untilPlayingOn("headphones")
		if click := g.menuClick("headphones"); click.left < 0.02 {
			t.Errorf("heard %+v", click)
		}
		stop()
	}
	if g.quit(); g.stderr() != "" {
		t.Errorf("it printed %q", g.stderr())
	}
}
