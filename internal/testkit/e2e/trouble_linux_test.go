package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestTheLogKeepsWarningsCrashesAndFailures(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "volume = 900")
	g := d.launch()
	d.must(g.cmd.Process.Signal(syscall.SIGABRT))
	_ = g.cmd.Wait() // it has crashed
	d.expectOneLine(1, "--event-log", "--config-dir", d.path("elsewhere"), "--event-log", "no/such/folder.jsonl")

	for path, lines := range map[string][]string{
		d.config().Path("numberhunt.log"):  {"started numberhunt dev", "volume", "SIGABRT", "main.main()"},
		d.path("elsewhere/numberhunt.log"): {"cannot write no/such/folder.jsonl"},
	} {
		log, err := os.ReadFile(path)
		d.must(err)
		d.expectText(string(log), lines...)
	}
}

// notifications takes the call that a desktop's notification service does.
type notifications chan string

func (n notifications) Notify(_ string, _ uint32, _, summary, body string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
	n <- summary + ": " + body
	return 1, nil
}

func TestAFailedDoubleClickSaysWhyOnTheDesktop(t *testing.T) {
	const service = "org.freedesktop.Notifications"
	d, shown := newDesk(t, "-extension", "GLX"), make(notifications, 2)
	bus := d.startPortal().bus
	d.must(bus.Export(shown, "/org/freedesktop/Notifications", service))
	_, err := bus.RequestName(service, 0)
	d.must(err)

	if d.expectOneLine(1, "graphics driver", "--mute"); len(shown) != 0 {
		t.Errorf("a script's call showed %q", <-shown)
	}
	if d.expectOneLine(1, "graphics driver"); len(shown) != 1 {
		t.Fatalf("it showed %d notifications", len(shown))
	}
	if text := <-shown; !strings.HasPrefix(text, "Number Hunt has stopped: OpenGL 4.1 is not available") {
		t.Errorf("it showed %q", text)
	}
}

func TestItStartsWhereAWindowManagerHasBeenAndGone(t *testing.T) {
	d := newDesk(t)
	stop := d.background(d.command("openbox", "--startup", "touch "+d.path("managed")))
	d.until("openbox", func() bool { _, err := os.Stat(d.path("managed")); return err == nil })
	stop()
	d.launch().quit()
}
