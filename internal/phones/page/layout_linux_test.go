package page_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/browser"
	"numberhunt/internal/text/words"
)

var shots = flag.String("shots", "", "a folder for a screenshot of each scene at each size")

// settled waits for the frame that lays the tiles out, and ends every squash, so that nothing is measured in the middle of one.
const settled = `new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() =>
	document.getAnimations().filter((a) => a.effect.target.closest("main") && !a.effect.target.closest(".timer") && !a.animationName).forEach((a) => a.finish()))`

// faults lists what is off the screen, spills out of its box, is too small, or is under something else.
const faults = `(() => {
	const found = [], name = (e) => e.id || e.closest("[id]").id + " " + e.textContent;
	const within = (a, b) => a.left >= b.left - 2 && a.right <= b.right + 2;
	const screen = new DOMRect(0, 0, innerWidth, innerHeight);
	const shown = [...document.querySelectorAll("main:not([hidden]) *")].filter((e) => e.checkVisibility({visibilityProperty: true}));
	for (const e of shown.filter((e) => e.matches("button, input"))) {
		if (e.closest("#roster")) e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(), least = e.matches("[data-square]") ? 22 : e.matches(".tile") ? 28 : 40;
		if (Math.min(box.width, box.height) < least) found.push(name(e) + " is " + box.width + " by " + box.height);
		if (![0.2, 0.8].every((down) => e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + down * box.height)))) found.push(name(e) + " is out of reach");
		if (!e.ariaLabel && !e.textContent) found.push(name(e) + " has no name");
	}
	for (const [cell, face] of shown.filter((e) => e.matches(".face")).entries()) {
		const box = face.getBoundingClientRect(), button = board.children[cell].getBoundingClientRect();
		if (!within(box, button) || box.top < button.top || box.bottom > button.bottom || box.height < 0.7 * button.height) found.push("face " + cell + " is off its button");
	}
	for (const e of shown.filter((e) => e.firstChild?.data?.trim() && !e.closest("#roster, #bonus"))) {
		const range = new Range();
		range.selectNodeContents(e);
		const text = range.getBoundingClientRect(), room = e.closest("button, li, #calling, #stamp, #standing, #strip, #top, main").getBoundingClientRect();
		const list = e.closest("#ranking, #choices")?.getBoundingClientRect() ?? screen;
		if (!within(text, room) || !within(text, screen) || text.top < list.top - 2 || text.bottom > list.bottom + 2) found.push(name(e) + " spills");
		if (parseFloat(getComputedStyle(e).fontSize) < (e.matches(".bonus") ? 9 : 12)) found.push(name(e) + " is tiny");
	}
	return found.slice(0, 4);
})()`

var everySize = []browser.Size{browser.Small, browser.Sideways, browser.Tablet, browser.Upright}

// expectToFit tries what is on show at each size, and leaves the phone at the last.
func (r *rig) expectToFit(scene string, sizes []browser.Size) {
	r.t.Helper()
	for _, size := range sizes {
		r.Become(browser.Phone{Size: size})
		if found := browser.Eval[[]string](r.Browser, settled+".then(() => "+faults+")"); len(found) > 0 {
			r.t.Errorf("%s at %v: %q", scene, size, found)
		}
		if *shots != "" {
			r.Screenshot(filepath.Join(*shots, fmt.Sprintf("%d-%s.png", size.Width, scene)))
		}
	}
}

func TestEverySceneFitsEveryPhone(t *testing.T) {
	r := newRig(t, browser.Phone{Size: browser.Small})
	if *shots == "" {
		r.Prefer("prefers-reduced-motion", "reduce") // which leaves the browser less to draw
	}
	for code, sizes := range map[string][]browser.Size{
		"en": everySize,
		"ru": {browser.Small, browser.Sideways}, // which has the longest words
	} {
		language, _ := words.ParseLanguage(code)
		for _, scene := range slices.Concat(cardScenes(code), matchScenes) {
			var state view.State
			words.In(language, func() { state = scene.state() })
			r.show(state)
			r.expectToFit(code+"-"+scene.name, sizes)
		}
		if got := browser.Eval[string](r.Browser, "document.documentElement.lang"); got != code {
			t.Errorf("the page in %s says that it is in %s", code, got)
		}
	}
}
