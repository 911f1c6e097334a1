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
	for (const e of shown.filter((e) => e.firstChild?.data && !e.closest("#roster, #bonus"))) {
		const range = new Range();
		range.selectNodeContents(e);
		const text = range.getBoundingClientRect(), room = e.closest("button, li, #calling, #stamp, #standing, #strip, #top, main").getBoundingClientRect();
		const list = e.closest("#ranking, #choices")?.getBoundingClientRect() ?? screen;
		if (!within(text, room) || !within(text, screen) || text.top < list.top - 2 || text.bottom > list.bottom + 2) found.push(name(e) + " spills");
		if (parseFloat(getComputedStyle(e).fontSize) < (e.matches(".bonus") ? 9 : 12)) found.push(name(e) + " is tiny");
	}
	return found.slice(0, 4);
})()`

func TestEverySceneFitsEveryPhone(t *testing.T) {
	r := newRig(t, browser.Phone{Size: browser.Small})
	if *shots == "" {
		r.Prefer("prefers-reduced-motion", "reduce") // so that nothing is measured in the middle of a squash
	}
	for code, sizes := range map[string][]browser.Size{
		"en": {browser.Small, browser.Upright, browser.Sideways, browser.Tablet},
		"ru": {browser.Small, browser.Sideways}, // which has the longest words
	} {
		language, _ := words.ParseLanguage(code)
		scenes := slices.Concat(cardScenes(code), matchScenes)
		states := make([]view.State, len(scenes))
		for i, scene := range scenes {
			words.In(language, func() { states[i] = scene.state() })
		}
		for _, size := range sizes {
			r.Become(browser.Phone{Size: size})
			for i, scene := range scenes {
				r.show(states[i])
				name := fmt.Sprintf("%s-%d-%s", code, size.Width, scene.name)
				if *shots != "" {
					r.Run(`document.getAnimations().filter(a => a.effect.target.closest("main") && !a.animationName).forEach(a => a.finish())`)
					r.Screenshot(filepath.Join(*shots, name+".png"))
				}
				if found := browser.Eval[[]string](r.Browser, faults); len(found) > 0 {
					t.Errorf("%s: %q", name, found)
				}
			}
		}
		if got := browser.Eval[string](r.Browser, "document.documentElement.lang"); got != code {
			t.Errorf("the page in %s says that it is in %s", code, got)
		}
	}
}
