package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// hintedCell is the open tile whose face has the first seat's colour, or -1.
func hintedCell(r *playtest.Rig) int {
	return slices.IndexFunc(r.Log.Board(), func(p playtest.Place) bool {
		return slices.ContainsFunc(r.List.Quads, func(q draw.Quad) bool {
			return isFilled(q) && q.Color == accent && q.Half.X > 20 && q.Center.Sub(placeOf(p)).Len() < 4
		})
	})
}

func firstSeatHints(c *app.Config) { c.Settings.Handicaps[0].Hints = true }

func TestAHintShowsOnARightNumberAndHidesNone(t *testing.T) {
	upTo := func(highest game.Number) playtest.Option { return func(c *app.Config) { c.Settings.Numbers = highest } }
	for name, option := range map[string]playtest.Option{
		"race": upTo(99), "20": upTo(20), "50": upTo(50), "rush": playtest.Mode(game.RushMode), "sprint": playtest.Mode(game.SprintMode),
		"reduced motion": reduced, "larger text": func(c *app.Config) { c.Settings.LargerText = true },
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Match(option, firstSeatHints, seats("arrows", "mouse"))
			r.Wait(2800 * ms)
			expect(t, "before 3 s", hintedCell(r), -1)
			r.Wait(200 * ms)
			cell := hintedCell(r)
			if !slices.Contains(r.Log.Right(), cell) {
				t.Fatalf("the hint is on %d, and the right cells are %v", cell, r.Log.Right())
			}
			pin := emblemAbove(t, r, placeOf(r.Log.Board()[cell]))
			for _, q := range r.List.Quads {
				if digit, _ := ink(r.List, q); isGlyph(q) && overlap(digit, pin) {
					t.Errorf("the emblem at %v touches a digit at %v", pin, digit)
				}
			}

			r.Keys(esc)
			expect(t, "in the pause", hintedCell(r), -1)
		})
	}
}

// emblemAbove is the badge over the middle of a tile.
func emblemAbove(t *testing.T, r *playtest.Rig, tile draw.Vec) draw.Rect {
	t.Helper()
	at := slices.IndexFunc(r.List.Quads, func(q draw.Quad) bool {
		way := tile.Sub(q.Center)
		return q.IsBox() && q.Color == accent && q.Half.X == q.Half.Y && max(way.X, -way.X) < 1 && way.Y > 20 && way.Y < 70
	})
	if at < 0 {
		t.Fatal("the hint has no emblem")
	}
	return area(r.List.Quads[at])
}

func TestAHintIsForOneSeatAndGoesWithAGoodTap(t *testing.T) {
	r := playtest.Match(seats("arrows", "mouse"), func(c *app.Config) { c.Settings.Handicaps[1].Hints = true })
	r.Wait(3 * time.Second)
	expect(t, "the other seat's hint", hintedCell(r), -1)

	r = playtest.Match(firstSeatHints, reduced)
	r.Wait(3 * time.Second)
	r.ClickCell(hintedCell(r))
	expect(t, "score", r.Log.Last("mark").Score, 1)
	r.Wait(time.Second)
	expect(t, "after a good tap", hintedCell(r), -1)
}

func TestTheBestsSayWhetherARunHadHintsOrOneButton(t *testing.T) {
	for name, help := range map[string]game.Handicap{"no help": {}, "hints": {Hints: true}, "one button": {OneButton: true}} {
		t.Run(name, func(t *testing.T) {
			b := newThumb(t, space, playtest.SkipMenus, playtest.Mode(game.SprintMode), smallGames, seats("wasd", "none"),
				func(config *app.Config) { config.Settings.Handicaps[0] = help })
			b.wait(playtest.Countdown)
			for !help.OneButton && len(b.Log.Right()) > 0 {
				b.wait(300 * ms)
				b.WalkToRightCell(1, 0, [...]input.Control{'W', 'A', 'S', 'D'})
				b.press()
			}
			b.playMatch()
			b.wait(time.Second)
			b.ClickOn("records")
			expectScreen(t, b.Rig, "records")
			expect(t, "the bests are empty", b.sees(words.NoBests.Heading.String()), false)
			expect(t, "the assists named", game.Handicap{Hints: shows(b.Rig, "· hints"), OneButton: shows(b.Rig, "· one button")}, help)
		})
	}
}

func TestADuelHintIsForTheHunterAlone(t *testing.T) {
	r := playtest.Match(asDuel, firstSeatHints, reduced)
	for range 2 {
		hunts := r.Call(0) == 2
		r.Wait(2900 * ms)
		expect(t, "before 3 s", hintedCell(r), -1)
		r.Wait(200 * ms)
		want := -1
		if hunts {
			want = r.Log.Right()[0]
		}
		expect(t, "the hint", hintedCell(r), want)
		r.Take(r.Log.Last("call").Seat)
		r.Until("offer")
	}
}
