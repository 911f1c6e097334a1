package pixeltest

import (
	"image"
	"image/color"
	"testing"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

func highContrast(c *app.Config) { c.Settings.HighContrast = true }

func twisted(twist game.Twist) playtest.Option {
	return func(c *app.Config) { c.Settings.Twist = twist }
}

func themeOf(r *playtest.Rig) ui.Theme { return ui.NewTheme(r.Settings.HighContrast, false) }

// pixelsOf counts those of one colour around a tile.
func (p picture) pixelsOf(wanted draw.Color, tile playtest.Place) int {
	return len(p.find(tileAt(tile).Inset(-20).Intersect(p.Rect), func(_ image.Point, c color.RGBA) bool { return !looksDifferent(c, color.RGBA(wanted)) }))
}

// ringWidth walks from a tile's middle, and returns the widest run of a colour that has a dark line on both sides.
func (p picture) ringWidth(tile playtest.Place, way image.Point, wanted draw.Color) (widest int) {
	at := func(step int) color.RGBA { return p.RGBAAt(tile.X+way.X*step, tile.Y+way.Y*step) }
	isDark := func(step int) bool { return playtest.Luminance(at(step).R, at(step).G, at(step).B) < 0.03 }
	for step, run := 15, 0; step < 55; step++ {
		if !looksDifferent(at(step), color.RGBA(wanted)) {
			run++
			continue
		}
		if isDark(step+1) && isDark(step-run-2) {
			widest = max(widest, run)
		}
		run = 0
	}
	return widest
}

func expectRing(t *testing.T, r *playtest.Rig, p picture, seat, cell int) {
	t.Helper()
	const thinnest = 7
	for _, way := range []image.Point{{-1, 0}, {1, 0}, {0, 1}} { // flames burn on the fourth side
		if width := p.ringWidth(r.Log.Board()[cell], way, themeOf(r).Seats[seat-1].Bright); width < thinnest {
			t.Errorf("toward %v, seat %d's ring is %d px wide between dark lines", way, seat, width)
		}
	}
}

func TestEveryCursorIsAThickOutlinedRingWithFourPlayersOnFire(t *testing.T) {
	for name, option := range map[string]playtest.Option{"usual": plain, "high contrast": highContrast, "reduced motion": reduced} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Match(inRush, playtest.FourSteering, noShake, option)
			r.Unwatched = true
			allFourOnFire(r)
			for seat := range 4 {
				r.Take(seat + 1)
			}
			cells := []int{24, 30, 68, 74}
			for seat, cell := range cells {
				r.GoTo(seat+1, cell)
			}
			r.Unwatched = false
			r.Wait(350 * ms) // the squashes are over, and the waves are at their widest
			p := shoot(r)
			for seat, cell := range cells {
				expectRing(t, r, p, seat+1, cell)
			}
		})
	}
}

func TestAHuntersCursorIsTheSameRing(t *testing.T) {
	r := playtest.Match(inDuel)
	hunter := 3 - r.Call(1)
	r.GoTo(hunter, 0)
	if pixels := shoot(r).pixelsOf(themeOf(r).Seats[hunter-1].Bright, r.Log.Board()[0]); pixels < 2000 {
		t.Errorf("it has %d pixels", pixels)
	}
}

func TestCursorsOnOneTileAllShowAndHideNoNumber(t *testing.T) {
	for name, more := range map[string]options{
		"race": {inRace}, "larger text": {inRace, largerText}, "sums": {inRace, twisted(game.Sums)}, "tilted": {inRace, twisted(game.Tilted), largerText},
		"look-alikes": {inSprint(10), twisted(game.LookAlikes)},
	} {
		r := playtest.Title(append(more, playtest.SkipMenus, playtest.FourSteering, reduced)...) // the rings are at their largest
		r.PlugInFourth()
		for _, cells := range [][]int{{48, 48, 48, 48}, {48, 47, 48, 37}} {
			for seat, cell := range cells {
				r.GoTo(seat+1, cell)
			}
			r.Wait(400 * ms)
			p := shoot(r)
			for seat, colors := range themeOf(r).Seats {
				if pixels := p.pixelsOf(colors.Bright, r.Log.Board()[cells[seat]]); pixels < 500 {
					t.Errorf("%s, on %v: seat %d has %d pixels", name, cells, seat+1, pixels)
				}
			}
			if share, numbers := leastReadable(r, themeOf(r).Ink); share < 0.99 || numbers != len(r.Log.Board()) {
				t.Errorf("%s, on %v: %d numbers show, and only %.0f%% of one is readable", name, cells, numbers, 100*share)
			}
		}
	}
}

func TestACursorPulsesAfterTwoIdleSecondsOrElseIsLargeAndStill(t *testing.T) {
	sizes := func(option playtest.Option) (moved, idle, peak, after, movedAgain int) {
		r := playtest.Match(option)
		size := func(wait step) int {
			wait(r)
			return shoot(r).pixelsOf(themeOf(r).Seats[1].Bright, r.Log.Board()[r.Log.Cursor(2)])
		}
		goTo := func(cell int) step { return func(r *playtest.Rig) { r.GoTo(2, cell) } }
		return size(goTo(30)), size(waiting(1950 * ms)), size(waiting(500 * ms)), size(waiting(450 * ms)), size(inTurn(waiting(450*ms), goTo(31)))
	}
	usual, idle, peak, after, again := sizes(plain)
	if idle != usual || peak < usual*3/2 || after > usual*21/20 || again != usual {
		t.Errorf("it has %d pixels, %d just before 2 s, then %d and %d, and %d after a move", usual, idle, peak, after, again)
	}
	if first, a, b, c, d := sizes(reduced); first < peak || [...]int{a, b, c, d} != [...]int{first, first, first, first} {
		t.Errorf("with reduced motion it has %d, %d, %d, %d and %d pixels", first, a, b, c, d)
	}
}

func TestAMissHasNoSeatsColour(t *testing.T) {
	for _, option := range []playtest.Option{plain, highContrast} {
		r := playtest.Match(option)
		r.Miss(1)
		tile := r.Log.Board()[r.Log.Last("miss").Cell]
		hidePointer(r)
		r.Wait(300 * ms)
		p, theme := shoot(r), themeOf(r)
		if stone, cross := p.pixelsOf(theme.Stone, tile), p.pixelsOf(theme.Alert, tile); stone < 1500 || cross < 400 {
			t.Errorf("it has %d grey pixels, and %d in its cross", stone, cross)
		}
		for seat, colors := range theme.Seats {
			if pixels := p.pixelsOf(colors.Bright, tile); pixels > 0 {
				t.Errorf("%d pixels have seat %d's colour", pixels, seat+1)
			}
		}
	}
}
