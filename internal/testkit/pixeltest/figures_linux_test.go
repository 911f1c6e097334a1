package pixeltest

import (
	"image"
	"image/color"
	"math"
	"path/filepath"
	"testing"
	"time"

	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

func lightOf(c color.RGBA) float64 { return playtest.Luminance(c.R, c.G, c.B) }

// carriesText reports whether the theme's text has a contrast of 4.5:1 over a colour.
func carriesText(c color.RGBA) bool {
	return (lightOf(color.RGBA(sheetTheme.Tile))+0.05)/(lightOf(c)+0.05) >= 4.5
}

func pixelsOf(r draw.Rect) image.Rectangle {
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

func (p picture) marks(area image.Rectangle) []image.Point {
	return p.find(area, func(_ image.Point, c color.RGBA) bool { return c != color.RGBA(sheetTheme.Ink) })
}

func TestTheSheetsOfFiguresDraw(t *testing.T) {
	for name, list := range map[string]*draw.List{"portraits": portraitSheet(), "heat": heatSheet(0)} {
		p := shootList(list, 1280, 720)
		if seeThrough := p.find(p.Rect, func(_ image.Point, c color.RGBA) bool { return c.A != 255 }); len(seeThrough) > 0 {
			t.Errorf("%s: the desktop would show through %v", name, bounds(seeThrough))
		}
		if marked := len(p.marks(p.Rect)); marked < 1280*720/4 {
			t.Errorf("%s: only %d pixels are drawn", name, marked)
		}
		if *sheetsDir != "" {
			savePicture(t, filepath.Join(*sheetsDir, "figures", name+".png"), p.RGBA)
		}
	}
}

func TestEmblemsMedalsAndFeelingsDifferInShapeAlone(t *testing.T) {
	center, look := draw.Vec{X: 100, Y: 100}, figures.Seats[0]
	sets := map[string][]func(*draw.List){}
	for _, seat := range figures.Seats {
		sets["emblem"] = append(sets["emblem"], func(l *draw.List) { seat.Emblem.Draw(l, center, 15, look.Color) })
	}
	for medal := range figures.MagnetMedal + 1 {
		sets["medal"] = append(sets["medal"], func(l *draw.List) { medal.Draw(l, center, 30, look) })
	}
	for _, robot := range []bool{false, true} {
		for _, face := range []figures.Face{{}, {Blink: 1}, {Grin: 1}, {Fired: 1}, {Wince: 1}, {Cheer: 1}, {Sulk: 1}, {Gaze: draw.Vec{X: 1}}} {
			face.Look, face.Robot = look, robot
			sets["face"] = append(sets["face"], func(l *draw.List) { face.Draw(l, center, 72) })
		}
	}
	for name, set := range sets {
		var seen []picture
		for i, paint := range set {
			list := blankSheet()
			paint(list)
			p := shootList(list, 1280, 720)
			for j, other := range seen {
				apart := p.find(image.Rect(40, 40, 160, 160), func(at image.Point, c color.RGBA) bool {
					return math.Abs(lightOf(c)-lightOf(other.RGBAAt(at.X, at.Y))) > 0.2
				})
				if len(apart) < 60 {
					t.Errorf("%s %d and %s %d differ in %d pixels", name, i, name, j, len(apart))
				}
			}
			seen = append(seen, p)
		}
	}
}

// fourFires has a panel of each seat's fire, side by side.
func fourFires(height, share float32, now time.Duration) (p picture, panels []draw.Rect) {
	list := blankSheet()
	for seat, look := range figures.Seats {
		panel := draw.Rect{X: 40 + 300*float32(seat), Y: 14, W: 220, H: height}
		figures.Flames(list, panel, sheetRadius, share, look, now)
		panels = append(panels, panel)
	}
	return shootList(list, 1280, 720), panels
}

func TestFlamesStayInTheirPanelReachTheirHeightAndCarryText(t *testing.T) {
	for i, c := range []struct{ height, share float32 }{{692, 1}, {692, 0.6}, {692, 0.3}, {336, 1}, {336, 0.3}, {336, 0.1}} {
		p, panels := fourFires(c.height, c.share, time.Duration(i)*1370*ms)
		for seat, panel := range panels {
			lit := p.marks(pixelsOf(panel.Grow(30)).Intersect(p.Rect))
			for _, at := range lit {
				// From the nearest point of the panel's core, whose edges are a radius inside its own.
				core, v := panel.Grow(-sheetRadius), draw.Vec{X: float32(at.X) + 0.5, Y: float32(at.Y) + 0.5}
				nearest := draw.Vec{X: min(max(v.X, core.X), core.X+core.W), Y: min(max(v.Y, core.Y), core.Y+core.H)}
				if v.Sub(nearest).Len() > sheetRadius+1 {
					t.Fatalf("%+v: seat %d burns outside its panel, at %v", c, seat, at)
				}
			}
			if tall := float32(bounds(lit).Dy()); tall < 0.7*c.share*c.height || tall > c.share*c.height+2*sheetRadius {
				t.Errorf("%+v: seat %d's fire is %v tall", c, seat, tall)
			}
			panel.H *= 1 - figures.Hearth
			if bright := p.find(pixelsOf(panel), func(_ image.Point, c color.RGBA) bool { return !carriesText(c) }); len(bright) > 0 {
				t.Errorf("%+v: seat %d is too bright for text in %v", c, seat, bounds(bright))
			}
		}
	}
}

func TestSwayingFlamesMostlyChangeHueAndNeverFlash(t *testing.T) {
	type swing struct {
		low, high float64
		rising    bool
		changes   int
	}
	const height = 692
	swings, moved := make([]swing, 1280*720), 0
	first, _ := fourFires(height, 1, 0)
	for now := time.Duration(0); now < time.Second; now += 40 * ms {
		p, _ := fourFires(height, 1, now)
		moved = max(moved, len(p.differences(first, image.Rect(0, 0, 300, 720))))
		for i := range swings {
			s, light := &swings[i], playtest.Luminance(p.Pix[4*i], p.Pix[4*i+1], p.Pix[4*i+2])
			if now == 0 {
				s.low = light
			}
			s.low, s.high = min(s.low, light), max(s.high, light)
			if (s.changes == 0 || !s.rising) && light-s.low >= 0.1 || (s.changes == 0 || s.rising) && s.high-light >= 0.1 {
				*s = swing{light, light, light == s.high, s.changes + 1}
			}
		}
	}
	var changed, flashing int
	for _, s := range swings {
		changed, flashing = changed+min(s.changes, 1), flashing+min(s.changes/7, 1)
	}
	const panel = 220 * height
	t.Logf("of a panel, %.0f%% moves, %.0f%% ever changes brightness, and %d pixels flash", 100*float64(moved)/panel, 25*float64(changed)/panel, flashing/4)
	if moved < panel/8 || changed/4 > panel/8 || flashing/4 > panel/1000 {
		t.Fail()
	}
}

func TestRaysGlowAndSmokeStayDark(t *testing.T) {
	for seat, look := range figures.Seats {
		list := blankSheet()
		figures.Rays(list, draw.Vec{X: 640, Y: 360}, 100, 1, look, figures.Seats[seat/2], time.Duration(seat)*time.Second)
		figures.PanelGlow(list, tallPanel, sheetRadius, 1, look)
		figures.Spotlight(list, draw.Vec{X: 640, Y: 360}, 150, 1, look)
		figures.Smoke(list, tallPanel.Move(1032, 0), 0.2*float32(seat+1))
		p := shootList(list, 1280, 720)
		if bright := p.find(p.Rect, func(_ image.Point, c color.RGBA) bool { return lightOf(c) >= 0.1 }); len(bright) > 0 {
			t.Errorf("seat %d: %d bright pixels, in %v", seat, len(bright), bounds(bright))
		}
	}
}

func TestRaysReachEveryEdgeOfAnyWindow(t *testing.T) {
	list := blankSheet()
	figures.Rays(list, draw.Vec{X: 640, Y: 400}, 280, 1, figures.Seats[0], figures.Seats[0], 0)
	for _, size := range []image.Point{{1280, 720}, {2400, 300}, {300, 1500}} {
		p := shootList(list, size.X, size.Y)
		gap := p.RGBAAt(size.X/2, size.Y/2)
		const rim = 4
		for _, edge := range []image.Rectangle{
			image.Rect(0, 0, rim, size.Y), image.Rect(size.X-rim, 0, size.X, size.Y), image.Rect(0, 0, size.X, rim), image.Rect(0, size.Y-rim, size.X, size.Y),
		} {
			lit := p.find(edge, func(_ image.Point, c color.RGBA) bool { return c != gap })
			if share := float64(len(lit)) / float64(edge.Dx()*edge.Dy()); share < 0.3 || share > 0.7 {
				t.Errorf("in a window of %v, rays cover %.2f of the edge %v", size, share, edge)
			}
		}
	}
}
