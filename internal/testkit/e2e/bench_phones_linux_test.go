package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"io"
	"math"
	"math/rand/v2"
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
	// A real phone shares no core with a software driver. With this, Mesa takes each frame and drops it.
	drawNothing = "GALLIUM_NOOP=1"
)

// stopwatch notes when the page got each touch, by the wall clock, and how long it was until the frames that drew its tile pushed and taken.
// The event's own time is of no use: the driver stamps it, and then holds it back until the page has drawn a frame.
const stopwatch = `window.touches = [];
	addEventListener("pointerdown", ({target}) => touches.push({tile: target, since: performance.now(), at: performance.timeOrigin + performance.now()}), true);
	new MutationObserver(() => {
		const touch = touches.at(-1), note = (name) => requestAnimationFrame(() => touch[name] ??= performance.now() - touch.since);
		if (touch?.tile.classList.contains("down")) note("squash");
		if (touch?.tile.dataset.look == "taken") note("answer");
	}).observe(document.body, {subtree: true, attributeFilter: ["data-look", "class"]});`

// echoPage is the least that a page can do to have a touch answered. Nothing on it moves.
const echoPage = `<!doctype html><meta name=viewport content="width=device-width"><style>[data-look=taken] { color: red }</style>
	<button style="width:300px;height:300px;touch-action:none">1</button><script>
	const tile = document.querySelector("button"), stream = new EventSource("events");
	stream.onopen = () => tile.dataset.look = "open";
	stream.onmessage = () => tile.dataset.look = "taken";
	tile.onpointerdown = () => fetch("send", {method: "POST", body: "[]"});
	tile.onpointerup = () => tile.dataset.look = "open";
	tile.addEventListener("touchstart", (event) => event.preventDefault(), {passive: false});
</script>`

// A timedTouch is in milliseconds. At and Arrived are by the wall clock, and the others count from At.
type timedTouch struct{ At, Arrived, Squash, Answer float64 }

func readStopwatch(phone *browser.Browser) []timedTouch {
	phone.Until("touches.at(-1).answer")
	return browser.Eval[[]timedTouch](phone, "touches.map(({at, squash = 1e3, answer = 1e3}) => ({at, squash, answer}))")
}

func medians(touches []timedTouch) (toArrival, toSquash, toAnswer float64) {
	var arrivals, squashes, answers []float64
	for _, t := range touches {
		arrivals, squashes, answers = append(arrivals, t.Arrived-t.At), append(squashes, t.Squash), append(answers, t.Answer)
	}
	return median(arrivals), median(squashes), median(answers)
}

// timeEchoes starts a server each time, as an earlier stream stays open in Chromium's cache and would take the echoes.
func timeEchoes(b *testing.B, phone *browser.Browser) []timedTouch {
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
	phone.Open(browser.ByName(server.URL))
	return timeTouches(b, phone, func() string { return `[data-look="open"]` }, arrived)
}

// timeTouches keeps the finger down until after the answer. Its pace is uneven, so that it is in step with no animation.
func timeTouches(b *testing.B, phone *browser.Browser, next func() (selector string), arrivals <-chan time.Time) []timedTouch {
	phone.Run(stopwatch)
	var arrived []time.Time
	for range clicksInARound {
		time.Sleep(rand.N(500 * time.Millisecond))
		phone.Touch(2*fingerTime, phone.Find(next()))
		select {
		case at := <-arrivals:
			arrived = append(arrived, at)
		case <-time.After(5 * time.Second):
			b.Fatal("a touch never arrived")
		}
	}
	touches := readStopwatch(phone)
	for i := range touches {
		touches[i].Arrived = float64(arrived[i].UnixMicro()) / 1000
	}
	return touches
}

// leaveOutTheLog takes off the time that each mark took to come down the log, which no player waits for.
// A mark says in which millisecond of the match it was made, and the one that came soonest sets that clock.
func leaveOutTheLog(touches []timedTouch, log playtest.Log) {
	marks, start := log.Of("mark"), math.Inf(1)
	for i, touch := range touches {
		start = min(start, touch.Arrived-float64(marks[i].At))
	}
	for i := range touches {
		touches[i].Arrived = min(touches[i].Arrived, start+float64(marks[i].At)+0.5)
	}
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
	d.env = append(d.env, drawNothing)
	var results, limits table
	for b.Loop() {
		echoArrival, _, echoAnswer := medians(timeEchoes(b, phone))

		g, marks := d.launchTimed("--mode", "race", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow)
		ann := thumb{g, phone}
		phone.Open(browser.ByName(g.address()))
		ann.pressGo("join")
		touches := timeTouches(b, phone, ann.rightTile, marks)
		g.quit()
		logged, _, _ := medians(touches)
		leaveOutTheLog(touches, g.log())
		mark, squash, answer := medians(touches)

		results.add("Touch to the game's mark, ms", 2, mark, echoArrival)
		results.add("Touch to reading that mark in the log, ms", noTarget, logged, echoArrival)
		results.add("Touch to the answer on the page, ms", 2, answer, echoAnswer)
		limits.add("Touch to the squash, ms", 1, squash, refreshAt60)
		limits.add("Touch to the game's mark, ms", 1, mark, refreshAt60)
		limits.add("Touch to the answer on the page, ms", 2, answer, refreshAt60)
	}
	results.print(b, "Echo page")
	limits.print(b, "A refresh")
}

func BenchmarkPhoneFrames(b *testing.B) {
	d := newDesk(b)
	d.env = append(d.env, drawNothing)
	var results table
	for b.Loop() {
		trace := b.TempDir() + "/trace.json"
		phone := browser.Chromium(b, browser.Phone{Size: browser.Upright, Trace: trace})
		g := d.launchForPhones("--mode", "rush", "--powers", "on", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow)
		ann := thumb{g, phone}
		phone.Open(browser.ByName(g.address()))
		ann.pressGo("join")
		isOnFire := func(log playtest.Log) bool { return game.Tier(log.Last("mark").Tier) == game.TopTier }
		ann.playUntil("the top tier", isOnFire)
		places := browser.Eval[[]browser.Point](phone, `[...board.children].map(tile => tile.getBoundingClientRect()).map(box => ({x: box.x + 15 | 0, y: box.y + 15 | 0}))`)
		phone.Run(stopwatch)
		phone.SlowDown(4)
		from, pace := monotonic(), time.NewTicker(time.Second/4)
		for range clicksInARound {
			<-pace.C
			g.untilPlay()
			lift := phone.Hold(places[g.log().Right()[0]]) // which, unlike Touch, runs no script of the driver's on the slowed thread
			time.Sleep(fingerTime)
			lift()
		}
		to := monotonic()
		if !isOnFire(g.log()) {
			b.Fatalf("the streak was lost: %+v", g.log().Last("mark"))
		}
		_, squash, answer := medians(readStopwatch(phone))
		g.quit()
		rate := float64(phone.CloseAndCount(trace, from, to)) / (to - from).Seconds()
		results.add("Frames a second at tier 4, with the CPU slowed four times", noTarget, rate, 60)
		results.add("Touch to the squash meanwhile, ms", noTarget, squash, refreshAt60)
		results.add("Touch to the answer meanwhile, ms", noTarget, answer, refreshAt60)
	}
	results.print(b, "A 60 Hz screen")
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
