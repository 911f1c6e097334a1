package page_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/badwifi"
	"numberhunt/internal/testkit/browser"
	"numberhunt/internal/testkit/phonetable"
	"numberhunt/internal/text/words"
)

func tile(cell game.Cell) string { return fmt.Sprintf(`[data-cell="%d"]`, cell) }

// One browser serves them all, since starting it takes longer than any of them.
func TestThePage(t *testing.T) {
	r := newRig(t, browser.Phone{Size: browser.Upright})
	r.expectLight()
	r.expectFeel()
	r.expectLampAndHold()
	r.expectNamesAsText()
	r.expectEachTapOnce()
	r.expectGoodbyes()
}

// expectLight weighs all that a phone has loaded by the time that it is on fire.
func (r *rig) expectLight() {
	table := underway(party)
	table.Heat(cleo, game.TopTier)
	r.show(table.State(cleo))
	loaded := `performance.getEntries().filter(entry => entry.encodedBodySize)`
	r.Until(`[...flames.children].every(layer => ` + loaded + `.some(({name}) => getComputedStyle(layer).backgroundImage.includes(name) && name.endsWith("svg")))`)
	weight := browser.Eval[int](r.Browser, loaded+`.reduce((sum, entry) => sum + entry.encodedBodySize, 0)`)
	if r.t.Logf("the page weighs %d bytes", weight); weight >= 150_000 || !browser.Eval[bool](r.Browser, loaded+`.some(({name}) => name.endsWith("woff2"))`) {
		r.t.Errorf("the page weighs %d bytes, or lacks its font", weight)
	}
}

// movesOfATap plays a tap at the top tier and then wins, and says what moved before the game's answer and after it.
func (r *rig) movesOfATap(strengths effects.Strengths) (moves struct{ Squash, Burst, Fire, Confetti, Any bool }) {
	table := underway(party)
	table.Effects.Configure(strengths, effects.Stage{})
	table.Heat(cleo, game.TopTier)
	table.Wait(500 * time.Millisecond)
	r.show(table.State(cleo))
	r.Run(`window.moved = [];
		Element.prototype.realAnimate ??= Element.prototype.animate;
		Element.prototype.animate = function (frames, timing) {
			if (frames.some(frame => frame.transform) && timing.easing != "steps(4)") moved.push(this);
			return this.realAnimate(frames, timing);
		}
		window.thrown = [];
		Worker.prototype.realPost ??= Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) { thrown.push(message); this.realPost(message) }`)
	cell := table.Find(table.Rules.IsRight)
	r.Tap(tile(cell))
	moves.Squash = browser.Eval[bool](r.Browser, fmt.Sprintf(`new Promise(done => setTimeout(done)).then(() => moved.includes(faces.children[%d]) && moved.some(element => element.closest('%s')))`, cell, tile(cell)))
	table.Send(cleo, r.next(phones.Said).Message)
	r.server.Show(r.phone, table.State(cleo))
	r.Until(fmt.Sprintf(`score.textContent == %d`, table.Rules.Player(cleo).Score))
	moves.Burst = browser.Eval[bool](r.Browser, `thrown.length > 0`)
	const looping = `document.getAnimations().some(animation => animation.animationName)`
	moves.Fire = browser.Eval[bool](r.Browser, looping)
	state := table.State(cleo)
	state.Board, state.Card = nil, &view.Card{Name: "results", Won: true, Face: state.Board.Face}
	r.show(state)
	moves.Confetti = browser.Eval[bool](r.Browser, `thrown.some(({isPaper}) => isPaper)`)
	moves.Any = browser.Eval[bool](r.Browser, `moved.length + thrown.length > 0 || `+looping) || moves.Fire
	return moves
}

func (r *rig) expectDebrisDrawnAndWiped() {
	const hasInk = `(() => {
		const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
		copy.drawImage(debris, 0, 0, innerWidth, innerHeight);
		return copy.getImageData(0, 0, innerWidth, innerHeight).data.some(Boolean);
	})()`
	r.Run(`import("./debris.js").then(({confetti}) => window.throwing = setInterval(confetti, 300, 0))`)
	r.Until("window.throwing && " + hasInk)
	r.Run("clearInterval(throwing)")
	r.Until("!" + hasInk)
}

func (r *rig) expectFeel() {
	if moves := r.movesOfATap(phonetable.Lively); !moves.Squash || !moves.Burst || !moves.Fire || !moves.Confetti {
		r.t.Errorf("with full motion: %+v", moves)
	}
	r.expectDebrisDrawnAndWiped()
	if moves := r.movesOfATap(phonetable.Still); moves.Any {
		r.t.Errorf("with the game's motion reduced: %+v", moves)
	}
	r.Prefer("prefers-reduced-motion", "reduce")
	if moves := r.movesOfATap(phonetable.Lively); moves.Any {
		r.t.Errorf("with the phone's motion reduced: %+v", moves)
	}
}

func (r *rig) expectLampAndHold() {
	r.show(phonetable.Open(twisted(game.RushMode, game.LightsOut)).State(cleo))
	r.Touch(0, r.Find(tile(0)), r.Find(tile(1)), r.Find(tile(2)))
	for said := (view.Message{}); said != (view.Message{Kind: view.Aim, Cell: 2}); {
		said = r.next(phones.Said).Message
	}

	duel := game.Config{Mode: game.DuelMode, Seed: 7, Seats: 2, Handicaps: [2]game.Handicap{{HoldToMark: true}, {HoldToMark: true}}}
	table := phonetable.Open(duel)
	caller := table.Rules.Turn().Caller
	table.Pick(caller, 0)
	r.show(table.State(caller))
	lift := r.Hold(r.Find(`[data-square="5"]`))
	for range 3 {
		r.expectSaid(view.Message{Kind: view.Mark, Cell: 5})
	}
	lift()
	r.Tap("#pause")
	for said := (view.Message{}); said.Control != view.Pause; {
		said = r.next(phones.Said).Message
	}
}

func (r *rig) expectNamesAsText() {
	const name = `<img src=x onerror=a>&amp;`
	state := phonetable.Deal(party).State(cleo)
	choices := []view.Choice{{Control: "pick", Label: name, Note: name}}
	state.Board, state.Card = nil, &view.Card{
		Name: "join", Heading: name, Lines: []string{name}, Ranking: []view.Row{{Name: name}}, Choices: choices,
		Join: &view.Join{Faces: []view.File{state.Board.Face}, Name: name}, Buttons: []view.Button{{Control: "ready", Label: name, Go: true}},
	}
	r.show(state)
	if count := browser.Eval[int](r.Browser, fmt.Sprintf(`card.textContent.split(%q).length - 1`, name)); count != 6 {
		r.t.Errorf("the name stands %d times as it was written", count)
	}
	r.untilCardListens()
	r.Tap("#name")
	r.Type("<Zoë>")
	r.Tap("#go")
	r.expectSaid(view.Message{Kind: view.SetName, Name: "<Zoë>"})
	r.expectSaid(view.Message{Kind: view.Press, Control: "ready"})
}

// expectEachTapOnce loses the answer to a tap, so that the page has to send it again.
func (r *rig) expectEachTapOnce() {
	state := phonetable.Open(party).State(cleo)
	r.show(state)
	for cell, fate := range []badwifi.Fate{{Cut: true}, {Drop: true}, {Delay: 600 * time.Millisecond}} {
		copies, repeated := 0, make(chan struct{})
		r.wifi.Set(func(packet []byte) badwifi.Fate {
			if bytes.Contains(packet, []byte(`"kind":"press"`)) {
				if copies++; copies == 2 {
					close(repeated)
				}
			}
			if copies == 1 && bytes.HasPrefix(packet, []byte("HTTP/1.1 204")) {
				return fate
			}
			return badwifi.Fate{}
		})
		r.Tap("#pause") // unlike a tile's, this tap never goes stale on a busy machine
		r.await(repeated, "the tap again")
		r.wifi.Set(nil)
		r.Tap(tile(game.Cell(cell)))
		r.expectSaid(view.Message{Kind: view.Press, Control: view.Pause})
		r.expectSaid(view.Message{Kind: view.Tap, Cell: game.Cell(cell), Number: state.Board.Tiles[cell].Number})
	}

	r.wifi.Set(func([]byte) badwifi.Fate { return badwifi.Fate{Drop: true} })
	r.expectTrouble("lost", words.PageLost)
	r.wifi.Set(nil)
	r.Find(tile(0))
}

func (r *rig) expectGoodbyes() {
	r.server.Remove(r.phone)
	r.expectTrouble("removed", words.PageRemoved)
	r.untilCardListens()
	r.Tap("#go")
	r.phone = r.next(phones.Joined).Phone
	r.show(phonetable.Deal(party).State(cleo))
	r.server.Close()
	r.expectTrouble("closed", words.PageClosed)
}

// untilCardListens is for a card that has just replaced the board, and so ignores a drumming finger.
func (r *rig) untilCardListens() {
	r.Until(`performance.now() > ` + fmt.Sprint(browser.Eval[float64](r.Browser, "performance.now()")+500))
}

func (r *rig) expectTrouble(name string, heading words.Text) {
	r.t.Helper()
	r.Until(fmt.Sprintf(`!card.hidden && heading.textContent == %q && document.getElementById("hero-face").naturalWidth`, heading.String()))
	r.expectToFit("en-trouble-"+name, everySize)
}
