package pixeltest

import (
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui"
	"numberhunt/render/juice"
)

var inTheDark = twisted(game.LightsOut)

// largerText has the most ink to flash with.
func largerText(c *app.Config) { c.Settings.LargerText = true }

// gathered starts four players side by side, so that all that they do falls in one region.
func gathered(r *playtest.Rig) {
	r.PlugInFourth()
	for seat, cell := range []int{36, 36, 39, 59} {
		r.GoTo(seat+1, cell)
	}
}

// waving swings the mouse across the board so many times a second. The three cursors go so many steps right
// and then back, with a gap between their steps, for as long as the meter needs.
func waving(hertz float64, steps int, gap time.Duration) step {
	sideways := [...][2]input.Control{{input.KeyRight, input.KeyLeft}, {'D', 'A'}, {input.PadRight, input.PadLeft}}
	return func(r *playtest.Rig) {
		for began, stepped := r.Now, 0; r.Now < began+1300*ms; r.Wait(3 * ms) {
			sin, cos := math.Sincos(2 * math.Pi * hertz * (r.Now - began).Seconds())
			events := []input.Event{{Kind: input.PointerMoved, X: float32(640 + 370*sin), Y: float32(370 + 40*cos)}}
			for ; time.Duration(stepped)*gap <= r.Now-began; stepped++ {
				for _, keys := range sideways {
					events = append(events, playtest.Tap(input.Event{Control: keys[stepped/steps%2]})...)
				}
			}
			r.Send(events...)
		}
	}
}

func TestFourLampsStayUnderTheFlashLimit(t *testing.T) {
	four := options{inRush, playtest.FourSteering, inTheDark, largerText}
	moment{"held keys and a waving mouse", four, gathered, waving(4, 1000, 70*ms), "cursor"}.meter(t, humanRate)
	moment{"keys in turn", four, gathered, waving(4, 1, 100*ms), "cursor"}.meter(t, humanRate)
	moment{"all four across the board, ten times a second", four, gathered, waving(10, 6, 8*ms), "cursor"}.meter(t, anyRate)
	moment{"ten taps a second, on fire", four, allFourOnFire, tappingFor(1500*ms, 95*ms, 1, 2, 3, 4), "board"}.meter(t, humanRate)
	moment{"a hundred taps a second", four, gathered, tappingFor(1300*ms, 5*ms, 1, 2, 3, 4), "board"}.meter(t, anyRate)
}

func TestFourCursorsThatScrubStayUnderTheFlashLimit(t *testing.T) {
	moment{"keys in turn", options{inRush, playtest.FourSteering, reduced}, gathered, waving(4, 1, 100*ms), "cursor"}.meter(t, humanRate)
}

func TestLamplightIsWithinOneFlashStepOfTheDark(t *testing.T) {
	for seat := range game.Seat(game.MaxSeats) {
		if lamp := ui.Lamplight(seat); juice.Luminance(lamp.R, lamp.G, lamp.B) >= juice.FlashStep {
			t.Errorf("seat %d's is %v", seat+1, lamp)
		}
	}
}

// The renderer keeps tiles that have stood still, so each place is drawn for long enough to be kept.
func TestALampLeavesNoNumberBehindInThePixels(t *testing.T) {
	r := playtest.Match(inRace, byOneself, inTheDark)
	for _, lamp := range []int{24, 74} {
		r.GoTo(1, lamp)
		for frame := range 4 {
			p := shoot(r)
			for cell, place := range r.Log.Board() {
				pale := p.find(tileAt(place).Inset(17), func(_ image.Point, c color.RGBA) bool { return c.B > 200 && c.R > 200 })
				right, down := cell%11-lamp%11, cell/11-lamp/11
				if isLit := max(right, -right, down, -down) <= 2; isLit && len(pale) < 40 || !isLit && len(pale) > 0 {
					t.Fatalf("in frame %d with the lamp on %d, cell %d has %d pale pixels", frame, lamp, cell, len(pale))
				}
			}
			r.Wait(200 * ms)
		}
	}
}
