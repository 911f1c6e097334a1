package app_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// idle lets time pass at ten frames a second, as it does for a menu at rest, and reports how long the game was live.
func idle(r *playtest.Rig, length time.Duration) (live time.Duration) {
	const frame = 100 * ms
	for end := r.Now + length; r.Now < end; {
		r.Frame(r.Now+frame, nil)
		if r.App.Live() {
			live += frame
		}
	}
	return live
}

// stands reports whether the picture stays the same for a while.
func stands(r *playtest.Rig, length time.Duration) bool {
	picture, same := slices.Clone(r.List.Quads), true
	r.OnFrame = func() { same = same && slices.Equal(r.List.Quads, picture) }
	idle(r, length)
	r.OnFrame = nil
	return same
}

func TestTheTitlesFacesLiveAfterATouchAndThenGoStill(t *testing.T) {
	r := playtest.Title()
	for _, x := range []float32{20, 1260} {
		before := slices.Clone(r.List.Quads)
		r.Send(input.Event{Kind: input.PointerMoved, X: x, Y: 20})
		idle(r, time.Second)
		expect(t, "still soon after a touch", stands(r, 2*time.Second), false)
		expect(t, "still after a few seconds", stands(r, 10*time.Second), true)
		expect(t, "looking the same way as before", slices.Equal(r.List.Quads, before), false)
	}

	r = playtest.Title(reduced)
	before := slices.Clone(r.List.Quads)
	r.Send(input.Event{Kind: input.PointerMoved, X: 20, Y: 20})
	expect(t, "still with reduced motion", stands(r, 3*time.Second) && slices.Equal(r.List.Quads, before), true)
}

func TestALoneTitleShowsASilentMatchThatLeavesNoTraceAndThenRests(t *testing.T) {
	folder := t.TempDir()
	r := playtest.Title(func(c *app.Config) { c.Folder = save.Folder(folder) })
	lines := r.RawLog.Len()
	expect(t, "live time in the first 20 s", idle(r, 19900*ms), 0)

	mostParticles := 0
	r.OnFrame = func() {
		mostParticles = max(mostParticles, r.List.Particles.Alive())
		expect(t, "the music", r.Mood, audio.Mood{})
	}
	if live := idle(r, 130*time.Second); live < time.Minute || live > 2*time.Minute || mostParticles == 0 {
		t.Errorf("the demonstration ran for %v, with %d particles", live, mostParticles)
	}
	expect(t, "at rest afterwards", stands(r, time.Minute), true)
	expect(t, "sounds", len(r.Sounds), 0)
	expect(t, "new log lines", r.RawLog.String()[lines:], "")

	r.Keys(input.KeyRight)
	expect(t, "sounds of the next press", len(r.Sounds), 1)
	expect(t, "live time in 25 s after a touch", idle(r, 25*time.Second).Round(time.Second), 5*time.Second)

	r.App.Close()
	if files, err := os.ReadDir(folder); err != nil || len(files) > 0 {
		t.Errorf("it left %v (%v)", files, err)
	}
}

func TestAnyInputEndsTheDemonstrationAndDoesNothingElse(t *testing.T) {
	quitX, quitY := playtest.Title().Place("quit")
	for name, touch := range map[string]func(*playtest.Rig){
		"enter":   func(r *playtest.Rig) { r.Keys(input.KeyEnter) },
		"mute":    func(r *playtest.Rig) { r.Keys('M') },
		"unbound": func(r *playtest.Rig) { r.Keys('J') },
		"quit":    func(r *playtest.Rig) { r.Click(quitX, quitY) },
		"pointer": func(r *playtest.Rig) { r.Send(input.Event{Kind: input.PointerMoved, X: 5, Y: 5}) },
		"pad":     func(r *playtest.Rig) { r.Buttons(0, input.PadA) },
	} {
		r := playtest.Title()
		plug(r, 0)
		idle(r, 26*time.Second)
		expect(t, name+": live before", r.App.Live(), true)
		touch(r)
		if r.App.Live() || r.App.Done() || r.Settings.Muted || r.Log.Screen() != "title" || r.List.Particles.Alive() > 0 {
			t.Errorf("%s did more or less than end it", name)
		}
		idle(r, time.Second)
		expect(t, name+": poses left behind", r.List.GroupPoses, [draw.Groups]draw.Pose{})
		r.Keys(input.KeyEnter)
		expectScreen(t, r, "setup")
	}
}

func TestThereIsNoDemonstrationWithReducedMotionOrInAHiddenWindow(t *testing.T) {
	for name, set := range map[string]func(r *playtest.Rig, on bool){
		"hidden": func(r *playtest.Rig, on bool) { r.App.SetHidden(on) },
		"reduced": func(r *playtest.Rig, on bool) {
			r.Motion = map[bool]system.Preference{true: system.ReducedMotion, false: system.FullMotion}[on]
		},
	} {
		r := playtest.Title()
		set(r, true)
		expect(t, name+": live time", idle(r, 30*time.Second), 0)
		set(r, false)
		expect(t, name+": live time in the next 23 s", idle(r, 23*time.Second).Round(time.Second), 3*time.Second)
		set(r, true)
		expect(t, name+": live time once more", idle(r, time.Second), 0)
	}
}
