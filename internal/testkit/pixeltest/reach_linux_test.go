package pixeltest

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// looksDifferent is a change that anyone would see: 20 of 255 in some channel.
func looksDifferent(a, b color.RGBA) bool {
	apart := func(x, y uint8) bool { return max(x, y)-min(x, y) >= 20 }
	return apart(a.R, b.R) || apart(a.G, b.G) || apart(a.B, b.B)
}

// changedShare is how much of an area, leaving out a hole, looks different in two pictures.
func changedShare(before, after picture, area, hole image.Rectangle) float64 {
	changed := after.find(area, func(at image.Point, c color.RGBA) bool {
		return !at.In(hole) && looksDifferent(c, before.RGBAAt(at.X, at.Y))
	})
	size := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	return float64(len(changed)) / float64(size(area)-size(hole.Intersect(area)))
}

// tileAt is a tile of the 11×9 board, with the gap around it.
func tileAt(place playtest.Place) image.Rectangle {
	return image.Rect(place.X-35, place.Y-33, place.X+35, place.Y+33)
}

func boardOf(r *playtest.Rig) image.Rectangle {
	places := r.Log.Board()
	return tileAt(places[0]).Union(tileAt(places[len(places)-1]))
}

// hidePointer takes the mouse's cursor off the board.
func hidePointer(r *playtest.Rig) { r.Send(input.Event{Kind: input.PointerMoved}) }

// The share is that of one frame, at its largest. Shake is off, so that edges which only move do not count.
func TestOneTapChangesMuchOfTheBoard(t *testing.T) {
	const taps = 4
	for _, c := range []struct {
		streak int
		least  float64
	}{{1, 0.04}, {51, 0.20}} {
		r := playtest.Match(inRace, byOneself, noShake)
		tappingTo(c.streak, 50*ms, 1)(r)
		var shares [taps]float64
		var mean float64
		for tap := range shares {
			hidePointer(r)
			r.Wait(1150 * ms)
			before, right := shoot(r), r.Log.Right()
			place := r.Log.Board()[right[tap*len(right)/taps]] // from the top of the board to its foot
			r.Click(place.X, place.Y)
			hidePointer(r)
			for range 4 {
				r.Wait(100 * ms)
				shares[tap] = max(shares[tap], changedShare(before, shoot(r), boardOf(r), tileAt(place)))
			}
			mean += shares[tap] / taps
		}
		last := r.Log.Last("mark")
		t.Logf("at tier %d a tap changes %.1f%% of the board, as the mean of %.3f", last.Tier, 100*mean, shares)
		if mean < c.least || last.Streak != c.streak+taps {
			t.Errorf("the least is %v%%, and the streak is %d", 100*c.least, last.Streak)
		}
	}
}

func TestAtTheTopTierMostOfWhatSurroundsTheBoardHasChangedColour(t *testing.T) {
	for name, options := range map[string]options{
		"rush": {inRush}, "rush alone": {inRush, byOneself}, "race": {inRace}, "race alone": {inRace, byOneself},
	} {
		r := playtest.Match(options...)
		r.Wait(second)
		cold := shoot(r)
		tappingTo(int(game.TopTier.Threshold()), 100*ms, 1)(r)
		r.Wait(1400 * ms) // so that only what lasts is left
		share := changedShare(cold, shoot(r), cold.Rect, boardOf(r))
		t.Logf("%s: %.0f%%", name, 100*share)
		if share < 0.5 {
			t.Errorf("%s: the least is 50%%", name)
		}
	}
}

func TestATappedTileChangesInTheVeryNextFrame(t *testing.T) {
	for name, options := range map[string]options{"as it comes": {inRush}, "with reduced motion": {inRush, reduced}} {
		r, refills := playtest.Match(options...), 0
		for range 16 {
			place := r.Log.Board()[r.Log.Right()[0]]
			r.Send(input.Event{Kind: input.PointerMoved, X: float32(place.X), Y: float32(place.Y)})
			r.Wait(150 * ms)
			before, lines := shoot(r), len(r.Log)
			r.Click(place.X, place.Y)
			refills += len(r.Log[lines:].Of("board"))
			if share := changedShare(before, shoot(r), tileAt(place).Inset(8), image.Rectangle{}); share < 0.5 {
				t.Errorf("%s: only %.0f%% of the tile changed at %v", name, 100*share, r.Now)
			}
		}
		if refills == 0 {
			t.Errorf("%s: no tap brought its own tile back", name)
		}
	}
}

// digits are the places in the atlas that the board's labels use.
var digits = func() (places [][4]float32) {
	list := draw.NewList()
	list.Text(draw.Vec{}, "0123456789+", draw.Style{Size: 20, Color: draw.Hex(0)})
	for _, q := range list.Quads {
		places = append(places, q.Detail)
	}
	return places
}()

// leastReadable draws a frame with its open numbers and without them. For each number it takes the share
// of its ink whose contrast with what lies behind is 4.5:1, and returns the lowest, and how many it saw.
func leastReadable(r *playtest.Rig, ink draw.Color) (share float64, numbers int) {
	isDigit := func(q draw.Quad) bool { return q.Color == ink && q.Swell == 0 && slices.Contains(digits, q.Detail) }
	bare, stencil := *r.List, draw.NewList()
	bare.Quads = slices.Clone(bare.Quads)
	stencil.Reset(draw.Hex(0))
	stencil.GroupPoses = bare.GroupPoses
	for i, q := range bare.Quads {
		if isDigit(q) {
			q.Color, bare.Quads[i].Color = draw.Hex(0xFFFFFF), draw.Color{}
			stencil.Quads = append(stencil.Quads, q)
		}
	}
	shown, behind, inked := shoot(r), shootList(&bare, draw.Width, draw.Height), shootList(stencil, draw.Width, draw.Height)

	light := func(c color.RGBA) float64 { return playtest.Luminance(c.R, c.G, c.B) + 0.05 }
	share = 1
	for _, place := range r.Log.Board() {
		pixels := inked.find(tileAt(place), func(_ image.Point, c color.RGBA) bool { return c.R == 255 })
		if len(pixels) < 20 {
			continue
		}
		all := len(pixels)
		pixels = slices.DeleteFunc(pixels, func(p image.Point) bool { return light(behind.RGBAAt(p.X, p.Y)) < 4.5*light(shown.RGBAAt(p.X, p.Y)) })
		share, numbers = min(share, float64(len(pixels))/float64(all)), numbers+1
	}
	return share, numbers
}

// openCells counts from the log.
func openCells(r *playtest.Rig) (open int) {
	for _, line := range r.Log {
		switch line.Type {
		case "board":
			open = game.Cells
		case "mark":
			open--
		}
	}
	return open
}

func TestEveryOpenNumberStaysReadableUnderEveryEffect(t *testing.T) {
	for name, c := range map[string]struct {
		stark bool
		twist game.Twist
	}{"plain": {}, "tilted, in high contrast": {true, game.Tilted}, "sums": {false, game.Sums}} {
		r := playtest.Match(inRush, func(config *app.Config) { config.Settings.HighContrast, config.Settings.Twist = c.stark, c.twist })
		tappingTo(44, 150*ms, 1, 2)(r)
		r.Wait(rest)
		worst, lastSeen := 1.0, time.Duration(0)
		r.OnFrame = func() {
			if r.Now-lastSeen < 90*ms {
				return
			}
			lastSeen = r.Now
			share, numbers := leastReadable(r, ui.NewTheme(c.stark, false).Ink)
			if worst = min(worst, share); share < 0.97 || numbers < openCells(r) {
				t.Errorf("%s at %v: %d of %d open numbers show, and only %.0f%% of one is readable", name, r.Now, numbers, openCells(r), 100*share)
			}
		}
		tappingFor(2500*ms, 230*ms, 1, 2)(r)
		t.Logf("%s: at least %.1f%% of each number's ink has a contrast of 4.5:1", name, 100*worst)
	}
}
