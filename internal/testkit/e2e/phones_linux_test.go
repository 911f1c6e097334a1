package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/internal/testkit/badwifi"
	"numberhunt/internal/testkit/browser"
	"numberhunt/internal/testkit/playtest"
)

// A Sprint's call waits for the tap, so however slow the machine is, a miss can only be the page's fault.
var phoneSprint = []string{"--mode", "sprint", "--rounds", "1", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow}

// fingerTime is longer than Chromium will hold an answer back for a finger that is down.
const fingerTime = 120 * time.Millisecond

func (d *desk) launchForPhones(args ...string) *running {
	d.Helper()
	d.env = append(d.env, "NUMBERHUNT_PHONE_HOSTS="+browser.Host)
	g := d.launch(append(args, "--phones", "127.0.0.1:0")...)
	g.until("the phones' address", func() bool { return g.address() != "" })
	return g
}

func (g *running) address() string { return g.log().Last("phones").URL }

// scan reads the QR code on the screen.
func (r rig) scan() (url string) {
	r.Helper()
	r.until("a code that scans", func() bool {
		picture, err := r.probe.Picture(image.Rect(0, 0, 1280, 720))
		r.must(err)
		var file bytes.Buffer
		r.must((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture))
		scanner := r.command("zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-")
		scanner.Stdin = &file
		output, _ := scanner.Output() // it fails until the code is drawn
		url = strings.TrimSpace(string(output))
		return url != ""
	})
	return url
}

// A thumb plays the game on a phone.
type thumb struct {
	*running
	phone *browser.Browser
}

// playUntil touches whatever the page asks for. A touch may be lost or come too late, and then it touches again.
func (t thumb) playUntil(what string, done func(playtest.Log) bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(t.log()); {
		if time.Now().After(deadline) {
			t.Fatalf("gave up playing for %s", what)
		}
		targets := `[data-page="card:pause"] #go:enabled, [data-page="card:number"] .choice:enabled, [data-open] [data-square][data-look="open"]`
		for _, cell := range t.log().Right() {
			targets += fmt.Sprintf(`, [data-open] [data-cell="%d"][data-look="open"]`, cell)
		}
		if at, found := t.phone.Look(targets); found {
			t.phone.Touch(fingerTime, at)
		} else {
			time.Sleep(30 * time.Millisecond)
		}
	}
}

func (t thumb) playFor(count int, kind string) {
	t.Helper()
	before := len(t.log().Of(kind))
	t.playUntil("a "+kind, func(log playtest.Log) bool { return len(log.Of(kind)) >= before+count })
}

// pressGo waits for the large button of a card, and presses it until the card has gone.
func (t thumb) pressGo(card string) {
	t.Helper()
	page := fmt.Sprintf(`[data-page="card:%s"]`, card)
	t.phone.Find(page + " #go:enabled")
	t.until("the "+card+" card to go", func() bool {
		if at, found := t.phone.Look(page + " #go:enabled"); found {
			t.phone.Touch(fingerTime, at)
		}
		return t.soon(func() bool { _, stays := t.phone.Look(page); return !stays })
	})
}

// winSprint takes every tile, with no miss.
func (t thumb) winSprint() {
	t.Helper()
	t.playFor(1, "match_end")
	if end := t.log().Last("round_end"); !slices.Equal(end.Scores, []int{25, 0}) || len(t.log().Of("miss")) > 0 {
		t.Fatalf("%+v, with %d misses", end, len(t.log().Of("miss")))
	}
	t.phone.Find(`[data-page="card:results"] .won`)
}

func (t thumb) expectNoErrors() {
	t.Helper()
	if errors := t.phone.Errors(); len(errors) > 0 {
		t.Errorf("the page failed: %q", errors)
	}
}

func TestTheCodeOnTheLobbysCardScans(t *testing.T) {
	r := newRig(t)
	g := r.launchForPhones()
	g.untilScreen("title")
	g.keys("Return")
	g.untilScreen("setup")
	if url := r.scan(); url != g.address() {
		t.Errorf("the code says %s, and the log %s", url, g.address())
	}
}

func TestAPhoneScansTheCodeAndPlaysUprightAndSideways(t *testing.T) {
	r := newRig(t)
	g := r.launchForPhones(phoneSprint...)
	url := r.scan()
	if url != g.address() {
		t.Fatalf("the code says %s, and the log %s", url, g.address())
	}
	ann := thumb{g, browser.Chromium(t, browser.Phone{Size: browser.Upright, Language: "de"})}
	ann.phone.Open(browser.ByName(url))
	ann.phone.Tap("#name")
	ann.phone.Type("<i>Ann")
	ann.pressGo("join")
	ann.winSprint()
	ann.phone.Until(`document.documentElement.lang == "de" && ranking.textContent.includes("<i>Ann") && go.textContent != "Rematch"`)

	ann.phone.Become(browser.Phone{Size: browser.Sideways})
	ann.pressGo("results")
	ann.winSprint()
	ann.expectNoErrors()
	g.verifiedReplay()
}

// playDuelTurns has the phone pick and mark, and then hunt. The keys take the other part.
func playDuelTurns(d *desk, phone *browser.Browser, byName func(string) string) {
	g := d.launchForPhones("--mode", "duel", "--seed", "1", "--p1", "phone1", "--p2", "arrows", "--size", quickWindow)
	ann := thumb{g, phone}
	phone.Open(byName(g.address()))
	ann.pressGo("join")
	for range 2 {
		turns := len(g.log().Of("found"))
		ann.playUntil("an offer", func(log playtest.Log) bool { return len(log.Of("offer")) > turns })
		if g.log().Last("offer").Seat == 1 {
			ann.playFor(5, "mark")
			g.take(2, "found")
		} else {
			g.enterUntil("call")
			ann.playFor(1, "found")
		}
	}
	if found := g.log().Of("found"); found[0].Seat == found[1].Seat {
		d.Errorf("one seat made both finds: %+v", found)
	}
}

func TestAPhonePicksMarksAndHuntsInADuel(t *testing.T) {
	d := newDesk(t)
	playDuelTurns(d, browser.Chromium(t, browser.Phone{Size: browser.Small}), browser.ByName)
}

func TestAPhoneKeepsItsSeatOnBadWiFi(t *testing.T) {
	g := newDesk(t).launchForPhones(phoneSprint...)
	ann, wifi := thumb{g, browser.Chromium(t, browser.Phone{Size: browser.Small})}, badwifi.Open(t, g.address())
	ann.phone.Open(browser.ByName(wifi.URL))
	ann.pressGo("join")

	ann.playFor(2, "mark")
	ann.phone.Reload()
	ann.playFor(2, "mark")

	untilLost := func() {
		g.until("a pause for the phone", func() bool { return g.log().Last("phone").State == "lost" && g.log().Screen() == "pause" })
	}
	unlock := ann.phone.Lock()
	untilLost()
	unlock()
	ann.playFor(2, "mark")

	wifi.Set(func([]byte) badwifi.Fate { return badwifi.Fate{Drop: true} })
	untilLost()
	random, packets := rand.New(rand.NewPCG(1, 1)), 0
	wifi.Set(func(packet []byte) badwifi.Fate {
		fate := badwifi.Fate{Delay: time.Duration(random.IntN(40)) * time.Millisecond}
		// Only taps and states are counted, so that a slow machine's many beats bring no more trouble.
		if bytes.Contains(packet, []byte(`"kind":"tap"`)) || bytes.Contains(packet, []byte("event: state")) {
			packets++
			fate.Cut, fate.Drop = packets%7 == 0, packets%17 == 0
		}
		return fate
	})
	ann.winSprint()
	wifi.Set(nil)
	if joins := slices.DeleteFunc(g.log().Of("phone"), func(l playtest.Line) bool { return l.State != "joined" }); len(joins) != 1 || packets < 17 {
		t.Errorf("after %d packets, the phone has joined %d times", packets, len(joins))
	}
	ann.expectNoErrors()
	g.verifiedReplay()
}
