package app_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

func eachScene(t *testing.T, option playtest.Option, check func(*testing.T, *playtest.Rig)) {
	for _, scene := range playtest.Scenes {
		t.Run(scene.Name, func(t *testing.T) {
			r := scene.Open(option)
			expectScreen(t, r, scene.Screen)
			check(t, r)
		})
	}
}

// The top of the atlas holds ASCII and the pictures, such as emblems. All that is under them is text.
var ascii, firstSlot = func() (map[[4]float32]bool, float32) {
	list, places := draw.NewList(), map[[4]float32]bool{}
	rows := list.Font.FilledRows()
	for letter := '!'; letter <= '~'; letter++ {
		list.Text(draw.Vec{}, string(letter)+"×", draw.Style{Size: 20, Color: draw.Hex(0)})
	}
	for _, q := range list.Quads {
		places[q.Detail] = true
	}
	return places, float32(rows) / float32(list.Font.Atlas.Rect.Dy())
}()

func isGlyph(q draw.Quad) bool {
	return q.Shape == 2 && q.Swell == 0 && (ascii[q.Detail] || q.Detail[1] >= firstSlot)
}

// borderOf is the outline that was drawn for a glyph, if it has one.
func borderOf(list *draw.List, glyph int) (draw.Quad, bool) {
	for _, q := range slices.Backward(list.Quads[max(glyph-80, 0):glyph]) {
		if q.Swell > 0 && q.Center == list.Quads[glyph].Center && q.Detail == list.Quads[glyph].Detail {
			return q, true
		}
	}
	return draw.Quad{}, false
}

func area(q draw.Quad) draw.Rect { return draw.Centered(q.Center, 2*q.Half.X, 2*q.Half.Y) }

// ink is a glyph's quad without its margin of six texels, and its font size at 72 texels an em.
func ink(list *draw.List, glyph draw.Quad) (r draw.Rect, size float32) {
	texel := 2 * glyph.Half.X / ((glyph.Detail[2] - glyph.Detail[0]) * float32(list.Font.Atlas.Rect.Dx()))
	return area(glyph).Grow(-7 * texel), 72 * texel
}

func holds(outer, inner draw.Rect) bool {
	return outer.Contains(inner.At(0, 0)) && outer.Contains(inner.At(1, 1))
}

func overlap(a, b draw.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func isFilled(q draw.Quad) bool {
	isToken := q.Pose.Turn != 0 && q.Detail[0] == q.Half.X // it flies under numbers, and the pixel tests check that they stay readable
	return q.IsBox() && q.Detail[1] == 0 && math.Abs(float64(q.Angle)) < 0.15 && q.Half.Y > 4 && !isToken
}

// seenFrom moves a rectangle to where it would be if a tilted box stood upright.
func seenFrom(box draw.Quad, r draw.Rect) draw.Rect {
	arm := r.Center().Sub(box.Center)
	return r.Move(arm.Y*box.Angle, -arm.X*box.Angle)
}

// boxBehind is the topmost filled box that a glyph touches.
func boxBehind(list *draw.List, glyph int) (draw.Quad, bool) {
	r, _ := ink(list, list.Quads[glyph])
	for _, box := range slices.Backward(list.Quads[:glyph]) {
		if isFilled(box) && box.Half.X > 4 && overlap(area(box), seenFrom(box, r)) {
			return box, true
		}
	}
	return draw.Quad{}, false
}

// visibleGlyphs leaves out those that a later box covers, as pause covers a board.
func visibleGlyphs(list *draw.List) (glyphs []int) {
	var covers []draw.Rect
	for i, q := range slices.Backward(list.Quads) {
		if isFilled(q) && q.Half.X > 40 {
			covers = append(covers, area(q))
		}
		r, _ := ink(list, q)
		if isGlyph(q) && !slices.ContainsFunc(covers, func(cover draw.Rect) bool { return overlap(cover, r) }) {
			glyphs = append(glyphs, i)
		}
	}
	slices.Reverse(glyphs)
	return glyphs
}

// joins reports whether two glyphs are neighbours in one word.
func joins(list *draw.List, first, second int) bool {
	left, size := ink(list, list.Quads[first])
	right, _ := ink(list, list.Quads[second])
	return overlap(left.Grow(size/4), right)
}

// textFault finds text that leaves its box or the canvas, runs into other text, or has shrunk past reading.
func textFault(list *draw.List) (fault string, at draw.Vec) {
	glyphs, lastBox := visibleGlyphs(list), draw.Quad{}
	inks := make([]draw.Rect, len(list.Quads))
	for _, i := range glyphs {
		inks[i], _ = ink(list, list.Quads[i])
	}
	for n, i := range glyphs {
		r, size := ink(list, list.Quads[i])
		box, boxed := boxBehind(list, i)
		if _, bordered := borderOf(list, i); bordered { // it may cross flames, and anything else
			box, boxed = draw.Quad{}, false
		}
		switch {
		case size < 12:
			return "has shrunk below 12 px", r.Center()
		case !holds(draw.Rect{W: draw.Width, H: draw.Height}, r):
			return "leaves the canvas", r.Center()
		case boxed && !holds(area(box), seenFrom(box, r)), n > 0 && joins(list, glyphs[n-1], i) && box != lastBox:
			return "crosses the edge of its box", r.Center()
		}
		lastBox = box
		for _, other := range glyphs[n:] {
			if other > i+1 && overlap(inks[other], r) {
				return "runs into other text", r.Center()
			}
		}
	}
	return "", draw.Vec{}
}

func TestTextStaysInItsBoxes(t *testing.T) {
	for _, larger := range []bool{false, true} {
		eachScene(t, func(c *app.Config) { c.Settings.LargerText = larger }, func(t *testing.T, r *playtest.Rig) {
			if fault, at := textFault(r.List); fault != "" {
				t.Errorf("larger text %v: at %v, text %s", larger, at, fault)
			}
		})
	}
}

func TestTheTextCheckSeesEachFault(t *testing.T) {
	list, white := draw.NewList(), draw.Hex(0xFFFFFF)
	for want, style := range map[string][]draw.Style{
		"":                            {{Size: 20}},
		"crosses the edge of its box": {{Size: 60}},
		"has shrunk below 12 px":      {{Size: 20, Fit: 40}},
		"runs into other text":        {{Size: 20}, {Size: 21}},
	} {
		list.Reset(draw.Color{})
		list.Box(draw.Rect{X: 200, Y: 200, W: 200, H: 100}, 0, white)
		for _, s := range style {
			s.Color = white
			list.Text(draw.Vec{X: 300, Y: 250}, "WWWWWWWW", s)
		}
		got, _ := textFault(list)
		expect(t, "fault", got, want)
	}
}

func contrast(a, b draw.Color) float64 {
	first, second := playtest.Luminance(a.R, a.G, a.B)+0.05, playtest.Luminance(b.R, b.G, b.B)+0.05
	return math.Max(first/second, second/first)
}

// contrastFault passes over Duel's retired numbers, which are meant to fade.
func contrastFault(t *testing.T, r *playtest.Rig, least float64) {
	t.Helper()
	for _, i := range visibleGlyphs(r.List) {
		glyph, behind := r.List.Quads[i], r.List.Background
		if border, ok := borderOf(r.List, i); ok {
			behind = border.Color
		} else if box, ok := boxBehind(r.List, i); ok {
			behind = box.Color
		} else if glyph.Group == 1 && r.Log.Last("found").Type != "" {
			continue
		}
		if ratio := contrast(glyph.Color, behind); ratio < least {
			t.Fatalf("%.2f:1 for %v on %v at %v", ratio, glyph.Color, behind, glyph.Center)
		}
	}
}

func TestTextContrast(t *testing.T) {
	for high, least := range map[bool]float64{false: 4.5, true: 7} {
		option := func(c *app.Config) { c.Settings.HighContrast = high }
		eachScene(t, option, func(t *testing.T, r *playtest.Rig) {
			r.App.Warn(words.Notice{Template: "A warning"})
			r.Wait(ms)
			contrastFault(t, r, least)
		})
		// Each seat's panel, through every tint and flash.
		for _, lineup := range [][2]string{{"mouse", "arrows"}, {"arrows", "mouse"}} {
			r := playtest.Match(option, seats(lineup[0], lineup[1]))
			r.ClickCell(wrongCell(r))
			contrastFault(t, r, least)
			r.Wait(time.Second)
			for range 55 {
				r.Score(1, 0)
				contrastFault(t, r, least)
			}
		}
		r := playtest.Match(option, asDuel)
		for range 2 {
			r.Call(0)
			for range 110 {
				r.Wait(167 * ms)
				r.Press(r.Log.Last("offer").Seat)
				contrastFault(t, r, least)
			}
			r.Take(r.Log.Last("call").Seat)
			r.Until("offer")
		}
	}
}

func TestNothingMovesOnTheWayToAnySceneWithReducedMotion(t *testing.T) {
	for _, scene := range playtest.Scenes {
		r := scene.Open(reduced)
		for range 10 {
			if seen := effectsIn(r.List); len(seen) > 0 || r.List.GroupPoses != [draw.Groups]draw.Pose{} {
				t.Fatalf("%s shows %v", scene.Name, seen)
			}
			r.Keys(enter)
			r.Wait(30 * ms)
		}
	}
}

// It runs with motion reduced, so nothing else is changing the picture.
func TestEveryPressIsSeenAndHeard(t *testing.T) {
	for name, press := range map[string]func(*playtest.Rig){
		"Enter":              func(r *playtest.Rig) { r.Keys(enter) },
		"a click on nothing": (*playtest.Rig).ClickOnNothing,
		"a click mid-screen": func(r *playtest.Rig) { r.Click(640, 400) },
	} {
		if testing.Short() && name != "Enter" {
			continue
		}
		for _, scene := range playtest.Scenes {
			idle, r := scene.Open(reduced), scene.Open(reduced)
			for _, rig := range []*playtest.Rig{idle, r} {
				rig.Wait(200 * ms)
			}
			idle.Wait(ms)
			if press(r); len(r.Sounds) == len(idle.Sounds) || slices.Equal(r.List.Quads, idle.List.Quads) {
				t.Errorf("%s, %s: %d more sounds, and the same picture is %v", scene.Name, name, len(r.Sounds)-len(idle.Sounds), slices.Equal(r.List.Quads, idle.List.Quads))
			}
		}
	}
}

func TestAScreenWorksAtOnceAndSettlesInAQuarterSecond(t *testing.T) {
	r := playtest.Title()
	r.Enter("settings")
	if r.List.GroupPoses[0] == (draw.Pose{}) {
		t.Error("it has no entrance")
	}
	r.Keys(down, down, input.KeyLeft)
	expect(t, "shake, set during the entrance", r.Settings.Shake, 95)
	r.Wait(240 * ms)
	expect(t, "its pose", r.List.GroupPoses[0], draw.Pose{})
}
