package figures

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/render/draw"
)

func linear(channel uint8) float64 {
	if channel <= 10 {
		return float64(channel) / 255 / 12.92
	}
	return math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
}

func luminance(c draw.Color) float64 {
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b draw.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestEachLookKeepsTheLimitsOfBrightness(t *testing.T) {
	tile := hex(0xF6EEDD)
	for seat, look := range Seats {
		if darkest := max(luminance(look.Fire), luminance(look.blaze.tips), luminance(look.blaze.body)); darkest >= 0.1 {
			t.Errorf("seat %d's fire has a luminance of %.3f", seat, darkest)
		}
		if step := math.Abs(luminance(look.Wash) - luminance(tile)); step > 0.09 {
			t.Errorf("seat %d's wash is %.3f from a tile", seat, step)
		}
		if least := min(contrast(ink, look.Color), contrast(ink, look.Wash), contrast(tile, look.blaze.heart)); least < 4.5 {
			t.Errorf("seat %d has text at a contrast of %.1f", seat, least)
		}
		if emblem := contrast(look.Color, look.Claimed); emblem < 3 {
			t.Errorf("seat %d's emblem has a contrast of %.1f on its tile", seat, emblem)
		}
		for _, c := range look.fireColors() {
			if red := linear(c.R) / (linear(c.R) + linear(c.G) + linear(c.B)); red >= 0.8 {
				t.Errorf("seat %d's %v is a saturated red", seat, c)
			}
		}
	}
}

var (
	middle = draw.Vec{X: 640, Y: 360}
	panel  = draw.Centered(middle, 220, 690)
)

// fading draws the figures that come in with a strength.
func fading(l *draw.List, strength float32, look Look, now time.Duration) {
	Rays(l, middle, 280, strength, look, Seats[0], now)
	PanelGlow(l, panel, 24, strength, look)
	Spotlight(l, middle, 150, strength, look)
	Flames(l, panel, 24, strength, look, now)
	Embers(l, panel, strength, look, now)
	CursorFlames(l, draw.Centered(middle, 60, 60), strength, look, now)
	Smoke(l, panel, strength)
	Banner(l, draw.Centered(middle, 500, 60), "MATCH POINT", look.Color, strength)
}

func everything(l *draw.List, face Face, strength float32, now time.Duration) {
	l.Reset(ink)
	fading(l, strength, face.Look, now)
	face.Draw(l, middle, 80)
	Crown(l, CrownBase(middle, 80), 56, face.Tilt)
	Stamp(l, draw.Centered(middle, 150, 40), "ON FIRE", face.Look)
	for medal := range MagnetMedal + 1 {
		medal.Draw(l, middle, 40, face.Look)
	}
}

func TestAtNoStrengthNothingIsDrawn(t *testing.T) {
	l := draw.NewList()
	l.Reset(ink)
	fading(l, 0, Seats[1], time.Minute)
	if len(l.Quads) > 0 || l.Background != ink {
		t.Errorf("%d quads, on %v", len(l.Quads), l.Background)
	}
}

func TestFiguresAllocateNothingAndAddNothingToTheAtlas(t *testing.T) {
	l, now := draw.NewList(), time.Duration(0)
	version := l.Font.Version
	allocations := testing.AllocsPerRun(20, func() {
		now += time.Second
		everything(l, Face{Look: Seats[0], Fired: 1, Sulk: 0.7}, 0.7, now)
	})
	if allocations != 0 || l.Font.Version != version {
		t.Errorf("%v allocations, and %d new fields", allocations, l.Font.Version-version)
	}
}

func TestAnyArgumentsGiveOneSoundPicture(t *testing.T) {
	first, again := draw.NewList(), draw.NewList()
	rapid.Check(t, func(t *rapid.T) {
		value := func(name string) float32 { return rapid.Float32Range(-0.5, 1.5).Draw(t, name) }
		face := Face{
			Look: rapid.SampledFrom(Seats[:]).Draw(t, "look"), Robot: rapid.Bool().Draw(t, "robot"),
			Gaze: draw.Vec{X: value("x"), Y: value("y")}.Mul(500), Tilt: value("tilt"), Blink: value("blink"),
			Grin: value("grin"), Fired: value("fired"), Wince: value("wince"), Cheer: value("cheer"), Sulk: value("sulk"),
		}
		strength, now := value("strength"), time.Duration(rapid.Int64Range(0, int64(1000*time.Hour)).Draw(t, "now"))
		everything(first, face, strength, now)
		everything(again, face, strength, now)
		if !slices.Equal(first.Quads, again.Quads) { // nor would a NaN equal itself
			t.Fatal("the same arguments gave two pictures")
		}
		first.Reset(ink)
		face.Draw(first, middle, 100)
		for _, q := range first.Quads {
			if q.IsBox() && q.Center.Sub(middle).Len() > 80 {
				t.Fatalf("a piece of the face is at %v", q.Center)
			}
		}
	})
}

func TestFacesBlinkNowAndThenAndNotTogether(t *testing.T) {
	var firstBlinks []time.Duration
	for seat, look := range Seats {
		var blinks []time.Duration
		for now, wasShut := time.Duration(0), false; now < time.Minute; now += 10 * time.Millisecond {
			shut := Blinking(now, look) == 1
			if shut && !wasShut {
				blinks = append(blinks, now)
			}
			wasShut = shut
		}
		if len(blinks) != 18 || Blinking(0, look) != 0 || slices.Contains(firstBlinks, blinks[0]) {
			t.Fatalf("seat %d blinks at %v", seat, blinks)
		}
		firstBlinks = append(firstBlinks, blinks[0])
	}
}
