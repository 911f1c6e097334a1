package pixeltest

import (
	"image"
	"image/color"
	"math"
	"testing"

	"numberhunt/render/draw"
)

var (
	plainWhite = draw.Hex(0xFFFFFF)
	kite       = draw.NewStencil(draw.Corner{Y: -1}, draw.Corner{X: 1}, draw.Corner{Y: 1}, draw.Corner{X: -1})
)

func onBlack(paint func(*draw.List)) picture {
	list := draw.NewList()
	list.Reset(draw.Hex(0))
	paint(list)
	return shootList(list, 1280, 720)
}

// A shape that its own geometry cut off, or a side drawn twice, would have the wrong amount of ink.
func TestEachShapeHasTheInkOfItsFormula(t *testing.T) {
	center := draw.Vec{X: 640, Y: 360}
	const tongue = 80 * 300 * (1 - 0.2/2 - 2.4/3 + 1.6/4) // the integral of its width
	flame := func(lean, belly float32) func(*draw.List) {
		return func(l *draw.List) {
			l.Flame(draw.Vec{X: 640, Y: 500}, draw.Vec{X: 640 + lean, Y: 200}, 80, belly, plainWhite)
		}
	}
	late := draw.NewStencil(draw.Corner{X: -1, Y: -1}, draw.Corner{X: 1, Y: -1}, draw.Corner{Y: 1})
	for name, c := range map[string]struct {
		paint func(*draw.List)
		ink   float64
	}{
		"an upright flame":     {flame(0, 0), tongue},
		"a flame bent one way": {flame(60, 25), tongue},
		"a flame bent twice":   {flame(-60, 25), tongue},
		"a stencil":            {func(l *draw.List) { l.Stencil(kite, draw.Centered(center, 300, 100), 0, plainWhite) }, 300 * 100 / 2},
		"a stencil made late":  {func(l *draw.List) { l.Stencil(late, draw.Centered(center, 200, 200), 0, plainWhite) }, 200 * 200 / 2},
		"a grown stencil": {
			func(l *draw.List) { l.Stencil(kite, draw.Centered(center, 200, 200), 10, plainWhite) },
			200*200/2 + 4*100*math.Sqrt2*10 + math.Pi*10*10,
		},
		"a round glow": {func(l *draw.List) { l.Glow(draw.Centered(center, 0, 0), 0, 100, plainWhite) }, 0.3 * math.Pi * 100 * 100},
		"a halo":       {func(l *draw.List) { l.Halo(draw.Centered(center, 300, 400), 40, 20, plainWhite) }, 20 * (1400 - (8-2*math.Pi)*40)},
		"a ray":        {func(l *draw.List) { l.Ray(center, 0, 0.4, 100, 101, plainWhite) }, math.Tan(0.2) * (640*640 - 100*100)},
	} {
		if got := onBlack(c.paint).ink(); math.Abs(got/c.ink-1) > 0.01 {
			t.Errorf("%s has %.0f pixels of ink, not %.0f", name, got, c.ink)
		}
	}
}

func TestAnOutlineSurroundsTextAndLeavesItsLettersAlone(t *testing.T) {
	text := func(outline float32) picture {
		return onBlack(func(l *draw.List) {
			l.Text(draw.Vec{X: 640, Y: 360}, "808", draw.Style{Size: 96, Color: plainWhite, Outline: outline, OutlineColor: draw.Hex(0xFF0000)})
		})
	}
	plain, outlined := text(0), text(6)
	halfRed := func(_ image.Point, c color.RGBA) bool { return c.R > 127 }
	if got, want := bounds(outlined.find(plain.Rect, halfRed)), bounds(plain.find(plain.Rect, halfRed)).Inset(-6); got != want {
		t.Errorf("the outline covers %v, not %v", got, want)
	}
	if covered := plain.find(plain.Rect, func(at image.Point, c color.RGBA) bool { return c.G != outlined.RGBAAt(at.X, at.Y).G }); len(covered) > 0 {
		t.Errorf("the outline changed %d pixels of the letters", len(covered))
	}
}

func TestALargeBoxIsOneEvenColourAcrossItsPieces(t *testing.T) {
	for _, c := range []struct{ radius, turn float32 }{{24, 0}, {24, 0.3}, {0, 0.01}, {0, 0}, {140, 1}} {
		p := onBlack(func(l *draw.List) {
			l.Pose = draw.Pose{Anchor: draw.Vec{X: 640.3, Y: 360.5}, Turn: c.turn}
			l.Box(draw.Centered(l.Pose.Anchor, 400, 500), c.radius, draw.Color{R: 255, A: 128})
		})
		want := roundedArea(400, 500, float64(c.radius)) * 128 / 255
		twice := p.find(p.Rect, func(_ image.Point, c color.RGBA) bool { return c.R > 128 })
		if math.Abs(p.ink()-want) > 25 || len(twice) > 0 {
			t.Errorf("%+v: %.0f pixels of ink, not %.0f, and %d drawn twice", c, p.ink(), want, len(twice))
		}
	}
}
