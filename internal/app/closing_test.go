package app_test

import (
	"testing"
	"time"

	"numberhunt/internal/testkit/playtest"
)

func TestTheLabsUnsavedFeelReachesNoMatchByAnyWayOut(t *testing.T) {
	for name, visit := range map[string]func(*playtest.Rig){
		"Esc":             func(r *playtest.Rig) { r.ClickOn("lab"); r.Keys(esc) },
		"its Back button": func(r *playtest.Rig) { r.ClickOn("lab", "back") },
		"the tour":        func(r *playtest.Rig) { r.ClickOn("lab"); r.OpenTour(0); r.Keys(esc, esc) },
		"holding the mouse on its button": func(r *playtest.Rig) {
			hold := playtest.Tap(r.MouseOn("lab"))
			r.Send(hold[0])
			expectScreen(t, r, "lab")
			r.Wait(3100 * ms)
			r.Send(hold[1])
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title(inLab, seats("wasd", "arrows"))
			r.ClickOn("dry")
			r.Keys(esc)
			visit(r)
			expectScreen(t, r, "title")
			r.Keys(enter, space, enter, enter)
			expectScreen(t, r, "match")
			r.Wait(playtest.Countdown + time.Second)
			r.WalkToRightCell(2, 0, playtest.ArrowKeys)
			expect(t, "a squash in the match", squashTime(r, func() { r.Keys(enter) }), 340*ms)
		})
	}
}
