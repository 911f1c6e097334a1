package browser

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"numberhunt/internal/testkit/playtest"
)

// Host stands for 127.0.0.1 in Chromium, which finds no other. A page at 127.0.0.1 itself would get
// features that plain HTTP on a real network lacks.
const Host = "phone.test"

// ByName swaps a loopback address's host for Host.
func ByName(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		panic(err)
	}
	u.Host = net.JoinHostPort(Host, u.Port())
	return u.String()
}

// A Size is the part of a screen that a page gets, in CSS pixels.
type Size struct{ Width, Height int }

// The sizes that the page is made for.
var (
	Small    = Size{360, 640}
	Upright  = Size{390, 664}
	Sideways = Size{844, 340}
	Tablet   = Size{1024, 768}
)

// A Phone says what Chromium pretends to be.
type Phone struct {
	Size
	Density  int    // device pixels to a CSS pixel, or 0 for 1
	Language string // as in Accept-Language, or empty for English
	Trace    string // a file for CloseAndCount, or empty
}

type object = map[string]any

// Chromium starts a browser with a touch screen and an empty profile, which ends with the test.
func Chromium(t testing.TB, phone Phone) *Browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err, "(make test installs what the tests need)")
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server", "--mute-audio", "--disable-dev-shm-usage",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--remote-debugging-pipe", // so that it ends with its driver
		"--host-resolver-rules=MAP " + Host + " 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
	}
	if phone.Language != "" {
		args = append(args, "--accept-lang="+phone.Language)
	}
	if phone.Trace != "" {
		args = append(args, tracingArgs(phone.Trace)...)
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	screen := object{"width": phone.Width, "height": phone.Height, "pixelRatio": max(phone.Density, 1), "touch": true, "mobile": true}
	return start(t, exec.Command("chromedriver"), object{
		"goog:chromeOptions": object{"binary": path, "args": args, "mobileEmulation": object{"deviceMetrics": screen}},
		"goog:loggingPrefs":  object{"browser": "SEVERE"},
	})
}

// WebKit starts WebKitGTK, the nearest that Linux has to an iPhone's engine. Its touches reach a page as a mouse's.
func WebKit(t testing.TB, size Size) *Browser {
	t.Helper()
	display, stop, err := playtest.StartXvfb("1280x1024")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1")
	driver.Env = []string{"DISPLAY=" + display, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1"}
	b := start(t, driver, object{})
	b.call("POST", "/window/rect", object{"width": size.Width, "height": size.Height}, nil)
	return b
}

func start(t testing.TB, driver *exec.Cmd, capabilities object) *Browser {
	t.Helper()
	home, err := os.MkdirTemp("", "browser") // not t.TempDir: a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	address := freeAddress(t)
	driver.Args = append(driver.Args, "--port="+strconv.Itoa(address.Port))
	driver.Env = slices.Concat(driver.Env, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home,
		"LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home + "/no-bus"})
	stop, err := playtest.Start(driver)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)

	b := &Browser{t: t, session: fmt.Sprint("http://", address)}
	b.until("the driver", func() bool { return b.try("GET", "/status", nil, nil) == nil })
	var session struct{ SessionID string }
	b.call("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &session)
	b.session += "/session/" + session.SessionID
	t.Cleanup(func() { _ = b.try("DELETE", "", nil, nil) })
	return b
}

func freeAddress(t testing.TB) *net.TCPAddr {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = listener.Close()
	return listener.Addr().(*net.TCPAddr)
}
