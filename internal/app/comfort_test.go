package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// effectsIn names the effects that a frame shows.
func effectsIn(list *draw.List) (seen []string) {
	poses := slices.Clone(list.GroupPoses[:])
	for _, quad := range list.Quads {
		poses = append(poses, quad.Pose)
	}
	poses = slices.DeleteFunc(poses, func(p draw.Pose) bool { return p == hud.Miniature(p.Anchor) })
	for name, shown := range map[string]bool{
		"squash":    slices.ContainsFunc(poses, func(p draw.Pose) bool { return p.Stretch != draw.Vec{} || p.Fade != 0 }),
		"shake":     slices.ContainsFunc(poses, func(p draw.Pose) bool { return p.Slide != draw.Vec{} }),
		"particles": list.Particles != nil && list.Particles.Born > list.Particles.Retired,
		"flash":     list.Flash.A > 0,
		"hitstop":   list.Particles != nil && slices.Min(list.Particles.Now[1:]) != list.Particles.Now[1],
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
	click := func(names ...string) {
		for _, name := range names {
			r.ClickOn(name)
			r.Wait(50 * ms)
		}
	}
	r.Click(340, 120) // a letter of the logo
	r.Wait(50 * ms)
	click("settings", "sample1")
	r.Choose("tabs", 1)
	click("sample3", "back", "race", "options", "calls", "calls", "done")
	r.ClickOnNothing()
	r.Wait(50 * ms)
	r.Keys(enter, enter)
	r.Wait(playtest.Countdown)
	r.ClickCell(wrongCell(r))
	r.Wait(time.Second)
	r.Score(99, 20*ms)
	r.UntilScreen("results")
	r.Wait(2 * time.Second)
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
