package app_test

import (
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

// Each device makes the same changes, on every tab but Controls.
func TestSettingsWorkByEachDeviceAlone(t *testing.T) {
	byFocus := func(r *playtest.Rig, up, left, down, right, press, back input.Control) {
		r.WalkWith(0, [4]input.Control{up, left, down, right}, "settings")
		r.Keys(press, down, right, right, down, left, down, left, down, left, down, left, down, left)
		r.Keys(down, down, down, right, down, press, down, right, down, left, down, press, down, right)
		r.Keys(down, down, down, down, down, right, right, down, press, down, press, down, right, down, press, down, press, up, back)
	}
	for name, change := range map[string]func(*playtest.Rig){
		"keys": func(r *playtest.Rig) { byFocus(r, 'W', 'A', 'S', 'D', space, esc) },
		"pad": func(r *playtest.Rig) {
			plug(r, 0)
			byFocus(r, input.PadUp, input.PadLeft, input.PadDown, input.PadRight, input.PadA, input.PadB)
		},
		"mouse": func(r *playtest.Rig) {
			r.ClickOn("settings")
			r.Choose("reduced-motion", 2)
			for _, strength := range []string{"shake", "flash", "particles", "squash", "hitstop"} {
				r.ClickAlong(strength, 0.95)
			}
			r.Choose("tabs", 1)
			r.ClickAlong("volume", 0.85)
			r.ClickAlong("music", 0.75)
			r.ClickOn("sound", "mono", "output")
			r.Choose("tabs", 3)
			r.ClickOn("fullscreen", "vsync", "frame-cap", "larger-text", "high-contrast", "back")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title()
			r.Outputs = []string{"Headphones"}
			want := r.Settings
			want.ReducedMotion, want.Shake, want.Flash, want.Particles, want.Squash, want.Hitstop = setting.FullMotion, 95, 95, 95, 95, 95
			want.Muted, want.Volume, want.Mono, want.OutputDevice = true, 85, true, "Headphones"
			want.Music = 75
			want.Fullscreen, want.VSync, want.FrameCap, want.LargerText, want.HighContrast = true, false, 30, true, true
			change(r)
			expect(t, "settings", r.Settings, want)
			expectScreen(t, r, "title")
		})
	}
}

func TestASliderFollowsADragUntilRelease(t *testing.T) {
	r := playtest.Title()
	r.Enter("settings")
	grip, below := r.Control("shake").Track.Center(), r.Control("flash").Track.Center()
	r.Send(input.Event{Control: input.MouseLeft, X: grip.X, Y: grip.Y})
	r.Send(input.Event{Kind: input.PointerMoved, X: 0, Y: below.Y})
	r.Send(input.Event{Kind: input.ControlUp, Control: input.MouseLeft}, input.Event{Kind: input.PointerMoved, X: grip.X, Y: grip.Y})
	expect(t, "shake and flash", []setting.Percent{r.Settings.Shake, r.Settings.Flash}, []setting.Percent{0, 100})
}

func TestSettingsOpenFromPauseAndReturnThere(t *testing.T) {
	r := playtest.Match()
	r.Keys(esc)
	r.Wait(time.Second)
	r.Keys(down, enter)
	expectScreen(t, r, "settings")
	r.Keys(esc)
	expectScreen(t, r, "pause")
}

func bound(r *playtest.Rig, device input.Device, verb input.Verb) []input.Control {
	return r.Settings.Bindings.Controls(input.Slot{Device: device, Verb: verb})
}

func TestRebindingKeys(t *testing.T) {
	r := playtest.Title(seats("wasd", "arrows"))
	r.WalkTo("settings")
	r.Keys(space, 'D', 'D', 'S', 'S', space)
	r.Keys('M', input.KeyF2, enter)
	expect(t, "after reserved keys and the rival's", r.Settings, playtest.Title(seats("wasd", "arrows")).Settings)
	r.Keys('I', space, 'S')
	expect(t, "up and down after a swap", append(bound(r, input.WASD, input.Up), bound(r, input.WASD, input.Down)...), []input.Control{'S', 'I'})

	r.Keys(space, esc, space)
	r.Wait(7 * time.Second)
	r.Keys('K')
	expect(t, "up after a cancel and a time-out", bound(r, input.WASD, input.Up), []input.Control{'S'})

	r.Keys(esc)
	r.Enter("race")
	r.Keys(enter, space, enter, 'I')
	expect(t, "the cursor in a match", r.Log.Cursor(1), 47+11)
}

func TestRebindingAPadAndResetting(t *testing.T) {
	r := playtest.Title()
	plug(r, 0, 1)
	r.WalkWith(1, dpad, "settings")
	r.Buttons(1, input.PadA, input.PadRight, input.PadRight, input.PadDown, input.PadDown, input.PadA)
	r.Buttons(0, input.PadA)
	r.Buttons(1, input.PadB)
	expect(t, "pad 2's up", bound(r, input.Pad2, input.Up), []input.Control{input.PadB})
	expect(t, "buttons left to tap with", []int{len(bound(r, input.Pad1, input.Press)), len(bound(r, input.Pad2, input.Press))}, []int{4, 3})
	r.Keys(down, down, down, down, down, down, enter)
	expect(t, "bindings", r.Settings.Bindings, input.DefaultBindings())
}

func TestAPadThatTapsWithBCanStillWorkTheMenus(t *testing.T) {
	r := playtest.Title(func(c *app.Config) {
		c.Settings.Bindings.Set(input.Slot{Device: input.Pad1, Verb: input.Press}, input.PadB)
		c.Settings.Bindings.Set(input.Slot{Device: input.Pad1, Verb: input.Up}, input.PadA)
	})
	plug(r, 0)
	r.WalkWith(0, dpad, "settings")
	r.Buttons(0, input.PadB, input.PadRight, input.PadRight, input.PadA, input.PadA, input.PadA, input.PadB)
	expectScreen(t, r, "settings")
	expect(t, "bindings after Reset", r.Settings.Bindings, input.DefaultBindings())
}

func TestMotionFollowsTheSystemUntilThePlayerChooses(t *testing.T) {
	r := playtest.Title(func(c *app.Config) { c.Desktop.(*playtest.Desktop).Motion = system.Unknown })
	for _, preference := range []system.Preference{system.FullMotion, system.ReducedMotion} {
		r.Motion = preference
		r.Wait(ms)
	}
	r.Keys(input.KeyF2)
	r.Motion = system.FullMotion
	r.Keys(input.KeyF2)
	motion := func(reduced bool, source string) playtest.Line {
		return playtest.Line{Type: "motion", Reduced: reduced, Source: source}
	}
	expect(t, "motion lines", r.Log.Of("motion"), playtest.Log{
		motion(true, "system"), motion(false, "system"), motion(true, "system"), motion(false, "settings"), motion(true, "settings"),
	})
}

func TestShortcutsWorkInAMatchWithoutPausingIt(t *testing.T) {
	r := playtest.Match(reduced, func(c *app.Config) { c.MotionFromFlag = true })
	expect(t, "source", r.Log.Last("motion").Source, "flag")
	r.Keys('M', input.KeyF2, input.KeyF11)
	if s := r.Settings; !s.Muted || !s.Fullscreen || s.ReducedMotion != setting.FullMotion || r.Log.Last("motion").Source != "settings" {
		t.Errorf("settings are %+v", s)
	}
	r.ClickOn("mute")
	expect(t, "muted after the button", r.Settings.Muted, false)
	expectScreen(t, r, "match")
}

func TestKeycapsFollowTheLayout(t *testing.T) {
	glyphs := func(layout input.Layout, upKey input.Control) (drawn [][4]float32) {
		r := playtest.Match(seats("wasd", "arrows"), func(c *app.Config) {
			c.Desktop.(*playtest.Desktop).Layout = layout
			c.Settings.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Up}, upKey)
		})
		for _, quad := range r.List.Quads {
			drawn = append(drawn, quad.Detail)
		}
		return drawn
	}
	expect(t, "a French W key", glyphs(input.Layout{'W': "Z"}, 'W'), glyphs(nil, 'Z'))
	expect(t, "a letter that the font lacks", glyphs(input.Layout{'W': "ไ"}, 'W'), glyphs(nil, 'W'))
}

func TestQuit(t *testing.T) {
	r := playtest.Title()
	r.Keys(esc)
	r.WalkTo("quit")
	expect(t, "done before Quit", r.App.Done(), false)
	r.Keys(enter)
	expect(t, "done", r.App.Done(), true)
}
