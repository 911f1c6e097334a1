package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// mustShow is what nothing may cover: every control, and a match's clock and call.
func mustShow(r *playtest.Rig) map[string]draw.Rect {
	rects := map[string]draw.Rect{}
	for _, control := range r.Controls() {
		rects[control.String()] = control.Rect
	}
	if m := r.App.MatchOnShow(); m != nil {
		rects["the call"] = hud.BannerIn(m.Rules.Config().Mode)
		if m.Rules.Config().Mode.TimeLimit() > 0 {
			rects["the clock"] = hud.Clock
		}
	}
	return rects
}

// The one-button sign has the notices' place, so the widest notice stands for both.
func TestNoNoticeCoversAControlOrAnyText(t *testing.T) {
	eachScene(t, func(c *app.Config) { c.Settings.LargerText = true }, func(t *testing.T, r *playtest.Rig) {
		r.App.Warn(words.Notice{Template: words.Text(strings.Repeat("A long warning. ", 12))})
		at := -1
		for wait, limit := ms, r.Now+time.Minute; at < 0 && r.Now < limit; wait = time.Second { // the scene may have a notice of its own first
			r.Wait(wait)
			at = slices.IndexFunc(r.List.Quads, func(q draw.Quad) bool { return q.IsBox() && q.Half.X > 615 && q.Half.Y > 8 && q.Half.Y < 20 })
		}
		if at < 0 {
			t.Fatal("the notice does not show")
		}
		plate := area(r.List.Quads[at])
		for _, q := range r.List.Quads[:at] {
			if letter, _ := ink(r.List, q); isGlyph(q) && overlap(letter, plate) && r.App.MatchOnShow() == nil {
				t.Fatalf("it covers text at %v", q.Center)
			}
		}
		for name, rect := range mustShow(r) {
			if overlap(rect, plate) {
				t.Errorf("it covers %s", name)
			}
		}
	})
}

// intruder finds something in front of the particles that lies partly on the clock, the call or a button beside them.
// Their own parts lie wholly inside, and whatever moves across one must pass its edge.
func intruder(r *playtest.Rig, header map[string]draw.Rect) (name string, at draw.Vec) {
	for _, q := range r.List.Quads[r.List.Under:] {
		for name, rect := range header {
			if rect.Y < hud.Banner.Center().Y && overlap(area(q), rect.Grow(-5)) && !holds(rect.Grow(12), area(q)) {
				return name, q.Center
			}
		}
	}
	return "", draw.Vec{}
}

func TestNothingCrossesTheClockTheCallOrTheirButtons(t *testing.T) {
	watch := func(t *testing.T, r *playtest.Rig) {
		header := mustShow(r)
		r.OnFrame = func() {
			if name, at := intruder(r, header); name != "" && r.App.MatchOnShow() != nil {
				t.Fatalf("something at %v is on %s", at, name)
			}
		}
	}
	for _, scene := range playtest.Scenes {
		if scene.Screen == "match" {
			t.Run(scene.Name, func(t *testing.T) {
				r := scene.Open()
				watch(t, r)
				r.Wait(50 * ms)
			})
		}
	}
	t.Run("the crown passes between all four", func(t *testing.T) {
		r := playtest.Title(playtest.SkipMenus, playtest.Mode(game.RushMode), playtest.FourSteering)
		r.PlugInFourth()
		watch(t, r)
		for _, seat := range []int{1, 2, 3, 4, 1, 3, 2, 4} {
			for m := r.App.MatchOnShow(); m.Lead().Side != game.Seat(seat-1); {
				r.Take(seat)
			}
			r.Wait(time.Second)
		}
	})
}
