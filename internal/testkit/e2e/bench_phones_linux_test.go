package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/browser"
	"numberhunt/internal/testkit/fakephone"
	"numberhunt/internal/testkit/playtest"
)

const (
	refreshAt60 = 1000.0 / 60
	// At this size the software driver leaves the cores as free as a GPU would.
	quickWindow = "480x270"
)

// stopwatch notes when the page got each touch, by the wall clock, and how long its tile took to be shown as taken.
// The event's own time is of no use: the driver stamps it, and then holds it back until the page has drawn a frame.
const stopwatch = `window.touches = [];
	addEventListener("pointerdown", ({target}) => touches.push({tile: target, since: performance.now(), at: performance.timeOrigin + performance.now()}), true);
	new MutationObserver(() => {
		const touch = touches.at(-1);
		if (touch?.tile.dataset.look == "taken") touch.answer ??= performance.now() - touch.since;
	}).observe(document.body, {subtree: true, attributeFilter: ["data-look"]});`

// echoPage is the least that a page can do to have a touch answered. With "?moving", its one tile also sways and squashes.
// That matters, as Chromium hands a page no answer until it has drawn what the touch changed.
const echoPage = `<!doctype html><meta name=viewport content="width=device-width"><button style="width:300px;height:300px;touch-action:none"></button><script>
	const tile = document.querySelector("button"), stream = new EventSource("events");
	stream.onopen = () => tile.dataset.look = "open";
	stream.onmessage = () => tile.dataset.look = "taken";
	const move = (property, from, options) => location.search && tile.animate({[property]: [from, "none"]}, options);
	move("rotate", "1deg", {duration: 900, iterations: Infinity});
	tile.onpointerdown = () => { fetch("send", {method: "POST", body: "[]"}); move("scale", "0.9", 300) };
	tile.onpointerup = () => tile.dataset.look = "open";
	tile.addEventListener("touchstart", (event) => event.preventDefault(), {passive: false});
</script>`

// timeEchoes starts a server each time, as an earlier stream stays open in Chromium's cache and would take the echoes.
func timeEchoes(b *testing.B, phone *browser.Browser, query string) (toArrival, toAnswer float64) {
	arrived, echoes, routes := make(chan time.Time, 1), make(chan struct{}), http.NewServeMux()
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, echoPage) })
	routes.HandleFunc("/send", func(http.ResponseWriter, *http.Request) { arrived <- time.Now(); echoes <- struct{}{} })
	routes.HandleFunc("/events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		for http.NewResponseController(w).Flush() == nil {
			select {
			case <-echoes:
				_, _ = io.WriteString(w, "data: 0\n\n")
			case <-r.Context().Done():
				return
			}
		}
	})
	server := httptest.NewServer(routes)
	b.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	phone.Open(browser.ByName(server.URL + query))
	return timeTouches(b, phone, func() string { return `[data-look="open"]` }, arrived)
}

// timeTouches gives the medians from a touch to its arrival, and to its answer on the page, with the finger still down.
func timeTouches(b *testing.B, phone *browser.Browser, next func() (selector string), arrivals <-chan time.Time) (toArrival, toAnswer float64) {
	phone.Run(stopwatch)
	var arrived []float64
	for range clicksInARound {
		pauseBetweenClicks(50 * time.Millisecond)
		phone.Touch(2*fingerTime, phone.Find(next()))
		select {
		case at := <-arrivals:
			arrived = append(arrived, float64(at.UnixMicro())/1000)
		case <-time.After(5 * time.Second):
			b.Fatal("a touch never arrived")
		}
	}
	phone.Until("touches.at(-1).answer")
	var answered []float64
	for i, touch := range browser.Eval[[]struct{ At, Answer float64 }](phone, "touches.map(({at, answer = 1e3}) => ({at, answer}))") {
		arrived[i], answered = arrived[i]-touch.At, append(answered, touch.Answer)
	}
	return median(arrived), median(answered)
}

// launchTimed passes the event log through a pipe, so as to see each mark as it is written.
func (d *desk) launchTimed(args ...string) (_ *running, marks <-chan time.Time) {
	pipe, path := d.TempDir()+"/pipe", d.TempDir()+"/events.jsonl"
	d.must(syscall.Mkfifo(pipe, 0o600))
	from, err := os.OpenFile(pipe, os.O_RDWR, 0) // which does not wait for a writer
	d.must(err)
	to, err := os.Create(path)
	d.must(err)
	d.Cleanup(func() { _, _ = from.Close(), to.Close() })
	marked := make(chan time.Time, game.MostCells)
	go func() {
		for lines := bufio.NewScanner(from); lines.Scan(); {
			at := time.Now()
			_, _ = fmt.Fprintln(to, lines.Text())
			if bytes.Contains(lines.Bytes(), []byte(`"type":"mark"`)) {
				marked <- at
			}
		}
	}()
	d.env = append(d.env, "NUMBERHUNT_PHONE_HOSTS="+browser.Host)
	g := d.watch(d.command(binary, append(args, "--phones", "127.0.0.1:0", "--event-log", pipe)...), path)
	g.until("the phones' address", func() bool { return g.address() != "" })
	return g, marked
}

func (t thumb) rightTile() string {
	t.untilPlay()
	return fmt.Sprintf(`[data-open] [data-cell="%d"][data-look="open"]`, t.log().Right()[0])
}

func BenchmarkPhoneTouch(b *testing.B) {
	d, phone := newDesk(b), browser.Chromium(b, browser.Phone{Size: browser.Upright})
	var still, moving, limits table
	for b.Loop() {
		stillArrival, stillAnswer := timeEchoes(b, phone, "")
		movingArrival, movingAnswer := timeEchoes(b, phone, "?moving")

		g, marks := d.launchTimed("--mode", "race", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow)
		ann := thumb{g, phone}
		phone.Open(browser.ByName(g.address()))
		ann.pressGo("join")
		mark, answer := timeTouches(b, phone, ann.rightTile, marks)
		g.quit()

		still.add("Touch to the game's mark, ms", 2, mark, stillArrival)
		still.add("Touch to the answer on the page, ms", 2, answer, stillAnswer)
		moving.add("Touch to the game's mark, ms", 2, mark, movingArrival)
		moving.add("Touch to the answer on the page, ms", 2, answer, movingAnswer)
		limits.add("Touch to the game's mark, ms", 1, mark, refreshAt60)
		limits.add("Touch to the answer on the page, ms", 2, answer, refreshAt60)
	}
	still.print(b, "Still echo page")
	moving.print(b, "Moving echo page")
	limits.print(b, "A refresh")
}

// frameRate is that of the page's own thread, while something is done. Its animations run on another, and may be smoother.
func frameRate(phone *browser.Browser, during func()) float64 {
	phone.Run(`window.frameTimes = []; (function count() { requestAnimationFrame((at) => { frameTimes.push(at); count() }) })()`)
	during()
	return browser.Eval[float64](phone, "1000 * (frameTimes.length - 1) / (frameTimes.at(-1) - frameTimes[0])")
}

func BenchmarkPhoneFrames(b *testing.B) {
	d, phone := newDesk(b), browser.Chromium(b, browser.Phone{Size: browser.Upright})
	var results table
	for b.Loop() {
		phone.Open("about:blank")
		blank := frameRate(phone, func() { time.Sleep(2 * time.Second) })

		g := d.launchForPhones("--mode", "rush", "--powers", "on", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow)
		ann := thumb{g, phone}
		phone.Open(browser.ByName(g.address()))
		ann.pressGo("join")
		isOnFire := func(log playtest.Log) bool { return game.Tier(log.Last("mark").Tier) == game.TopTier }
		ann.playUntil("the top tier", isOnFire)
		places := browser.Eval[[]browser.Point](phone, `[...board.children].map(tile => tile.getBoundingClientRect()).map(box => ({x: box.x + 15 | 0, y: box.y + 15 | 0}))`)
		phone.SlowDown(4)
		rate := frameRate(phone, func() {
			for range clicksInARound {
				g.untilPlay()
				lift := phone.Hold(places[g.log().Right()[0]]) // which, unlike Touch, runs no script of the driver's on the slowed thread
				time.Sleep(100 * time.Millisecond)
				lift()
				pauseBetweenClicks(80 * time.Millisecond)
			}
		})
		phone.SlowDown(1)
		if !isOnFire(g.log()) {
			b.Fatalf("the streak was lost: %+v", g.log().Last("mark"))
		}
		g.quit()
		results.add("Frames a second at tier 4, with the CPU slowed four times", noTarget, rate, blank)
	}
	results.print(b, "Blank page")
}

// cpuOfTaps is the game's CPU for a frame, while it is given eight right taps a second.
func (r rig) cpuOfTaps(g *running, tap func(turn int, at playtest.Place)) float64 {
	defer g.quit()
	g.untilPlay()
	first, pace := r.nextVital(), time.NewTicker(time.Second/8)
	defer pace.Stop()
	for turn := range 80 {
		<-pace.C
		g.untilPlay()
		log := g.log()
		g.expect("mark", func() { tap(turn, log.Board()[log.Right()[0]]) })
	}
	vitals := r.vitals()
	last := vitals[len(vitals)-1]
	return (last.CPU - first.CPU) / (last.Draws - first.Draws)
}

func readyPhone(b *testing.B, address string) *fakephone.Phone {
	phone := fakephone.Join(b, address)
	phone.Await(func(state view.State) bool { return state.Card != nil })
	phone.Send(view.Message{Kind: view.Press, Control: room.Ready})
	return phone
}

// The four seats share a streak, so the same taps give the same effects whoever makes them.
func BenchmarkPhoneCPU(b *testing.B) {
	r := warmRig(b)
	r.recordVitals()
	var results table
	for b.Loop() {
		for _, size := range []string{"1280x720", quickWindow} {
			match := []string{"--mode", "rush", "--sides", "together", "--seed", "1", "--size", size}
			g := r.launch(slices.Concat(match, []string{"--p1", "mouse", "--p2", "arrows", "--p3", "wasd", "--p4", "key1"})...)
			window, err := r.probe.Area(g.window)
			r.must(err)
			without := r.cpuOfTaps(g, func(_ int, at playtest.Place) {
				r.must(r.probe.Move(window.Min.Add(image.Pt(at.X, at.Y))))
				r.probe.Press()
			})

			g = r.launchForPhones(slices.Concat(match, []string{"--p1", "phone1", "--p2", "phone2", "--p3", "phone3", "--p4", "phone4"})...)
			var phones [game.MaxSeats]*fakephone.Phone
			for seat := range phones {
				phones[seat] = readyPhone(b, g.address())
			}
			with := r.cpuOfTaps(g, func(turn int, at playtest.Place) {
				phones[turn%len(phones)].Send(view.Message{Kind: view.Tap, Cell: game.Cell(at.ID), Number: game.Number(at.Number)})
			})
			for _, phone := range phones {
				phone.Sleep()
			}
			results.add("CPU a frame with four phones at "+size+", ms", 1.1, with, without)
		}
	}
	results.print(b, "No phones")
}
