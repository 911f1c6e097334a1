package app_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/playtest"
	"numberhunt/internal/system"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// effectsIn names the effects that a frame shows.
func effectsIn(list *draw.List) (seen []string) {
	poses := slices.Clone(list.GroupPoses[:])
	for _, quad := range list.Quads {
		poses = append(poses, quad.Pose)
	}
	for name, shown := range map[string]bool{
		"squash":    slices.ContainsFunc(poses, func(p draw.Pose) bool { return p.Stretch != draw.Vec{} || p.Fade != 0 }),
		"shake":     slices.ContainsFunc(poses, func(p draw.Pose) bool { return p.Slide != draw.Vec{} }),
		"particles": list.Particles != nil && list.Particles.Born > list.Particles.Retired,
		"flash":     list.Flash.A > 0,
		"hitstop":   list.Particles != nil && slices.Min(list.Particles.Now[:]) != list.Particles.Now[0],
	} {
		if shown {
			seen = append(seen, name)
		}
	}
	return seen
}

// tour presses things on every screen, and names the effects that it saw.
func tour(option func(*app.Config)) (seen []string) {
	r := playtest.Title(option)
	r.OnFrame = func() { seen = append(seen, effectsIn(r.List)...) }
	for _, at := range [][2]int{{340, 120}, {400, 600}, {962, 412}, {390, 140}, {890, 412}, {220, 682}, {300, 450}, {710, 390}, {470, 600}} {
		r.Click(at[0], at[1])
		r.Wait(50 * ms)
	}
	r.Wait(playtest.Countdown)
	r.ClickCell(wrongCell(r))
	r.Wait(time.Second)
	r.Score(99, 20*ms)
	r.Wait(3 * time.Second)
	seen = append(seen, r.Log.Screen())
	slices.Sort(seen)
	return slices.Compact(seen)
}

func TestNoEffectReachesSomeoneWhoTurnedItOff(t *testing.T) {
	all := []string{"flash", "hitstop", "particles", "results", "shake", "squash"}
	expect(t, "with everything on", tour(func(*app.Config) {}), all)
	expect(t, "reduced", tour(reduced), []string{"results"})
	for _, preference := range []system.Preference{system.Unknown, system.ReducedMotion} {
		expect(t, "by the system", tour(func(c *app.Config) { c.Desktop.(*playtest.Desktop).Motion = preference }), []string{"results"})
	}
	for effect, off := range map[string]func(*app.Config){
		"flash":     func(c *app.Config) { c.Settings.Flash = 0 },
		"hitstop":   func(c *app.Config) { c.Settings.Hitstop = 0 },
		"particles": func(c *app.Config) { c.Settings.Particles = 0 },
		"shake":     func(c *app.Config) { c.Settings.Shake = 0 },
		"squash":    func(c *app.Config) { c.Settings.Squash = 0 },
	} {
		expect(t, "without "+effect, tour(off), slices.DeleteFunc(slices.Clone(all), func(name string) bool { return name == effect }))
	}
}

func TestF2StopsWhatIsUnderWay(t *testing.T) {
	r := playtest.Match()
	r.Score(50, 0)
	r.Wait(100 * ms)
	expect(t, "effects before", len(effectsIn(r.List)), 5)
	r.Keys(input.KeyF2)
	// Time that hitstop has already held stays held, and shows as nothing.
	expect(t, "effects after", effectsIn(r.List), []string{"hitstop"})
}

func contrast(a, b draw.Color) float64 {
	first, second := playtest.Luminance(a.R, a.G, a.B)+0.05, playtest.Luminance(b.R, b.G, b.B)+0.05
	return math.Max(first/second, second/first)
}

func area(q draw.Quad) draw.Rect { return draw.Centered(q.Center, 2*q.Half.X, 2*q.Half.Y) }

// boxBehind is the topmost filled box under a quad's centre.
func boxBehind(list *draw.List, quad int) (draw.Quad, bool) {
	for _, box := range slices.Backward(list.Quads[:quad]) {
		if box.IsBox() && box.Detail[1] == 0 && box.Angle == 0 && area(box).Contains(list.Quads[quad].Center) {
			return box, true
		}
	}
	return draw.Quad{}, false
}

func worstContrast(list *draw.List) (worst float64, where draw.Quad) {
	worst = math.Inf(1)
	for i, glyph := range list.Quads {
		if glyph.Shape != 2 {
			continue
		}
		behind := list.Background
		if box, ok := boxBehind(list, i); ok {
			behind = box.Color
		}
		if ratio := contrast(glyph.Color, behind); ratio < worst {
			worst, where = ratio, glyph
		}
	}
	return worst, where
}

func TestTextContrast(t *testing.T) {
	for high, least := range map[bool]float64{false: 4.5, true: 7} {
		for _, lineup := range [][2]string{{"mouse", "arrows"}, {"arrows", "mouse"}} {
			r := playtest.Title(seats(lineup[0], lineup[1]), func(c *app.Config) { c.Settings.HighContrast = high })
			check := func() {
				t.Helper()
				if ratio, glyph := worstContrast(r.List); ratio < least {
					t.Fatalf("%s, high contrast %v: %.2f:1 for %v at %v", r.Log.Screen(), high, ratio, glyph.Color, glyph.Center)
				}
			}
			r.App.Warn("A warning")
			for _, key := range []input.Control{down, enter, right, right, right, esc, up, enter, enter} {
				r.Keys(key)
				check()
			}
			r.Wait(playtest.Countdown)
			r.ClickCell(wrongCell(r))
			check()
			r.Wait(time.Second)
			for range 99 {
				r.Score(1, 0)
				check()
			}
			r.Wait(2 * time.Second)
			check()
			expect(t, "background", r.List.Background, ui.NewTheme(high, false).Ink)
			expectScreen(t, r, "results")
		}
	}
}

func TestLargerTextStaysInsideItsBoxes(t *testing.T) {
	r := playtest.Title(func(c *app.Config) { c.Settings.LargerText = true })
	check := func() {
		t.Helper()
		for i, glyph := range r.List.Quads {
			if glyph.Shape != 2 {
				continue
			}
			// A glyph's quad has a margin; this much of it is surely ink.
			ink := draw.Centered(glyph.Center, glyph.Half.X, 1.5*glyph.Half.Y)
			if box, ok := boxBehind(r.List, i); ok && (!area(box).Contains(ink.At(0, 0)) || !area(box).Contains(ink.At(1, 1))) {
				t.Fatalf("%s: text at %v crosses the edge of %v", r.Log.Screen(), glyph.Center, area(box))
			}
		}
	}
	for _, key := range []input.Control{down, enter, right, right, down, down, enter, 'W', esc, up, up, right, esc, up, enter, enter} {
		r.Keys(key)
		check()
	}
	r.Wait(playtest.Countdown)
	check()
	r.Score(99, 0)
	r.Wait(2 * time.Second)
	check()
	expectScreen(t, r, "results")
}
