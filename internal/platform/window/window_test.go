package window

import (
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
)

func TestTheFirstWindowGrowsWithTheScaleAsFarAsTheScreenAllows(t *testing.T) {
	for _, c := range []struct {
		scale      float32
		room, want Size
	}{
		{1, Size{1920, 1080}, Size{1280, 720}},
		{1.25, Size{1920, 1080}, Size{1600, 900}},
		{2, Size{3840, 2160}, Size{2560, 1440}},
		{1.5, Size{1920, 1008}, Size{1792, 1008}},
		{2, Size{1024, 768}, Size{1280, 720}}, // shrinking it is not the scale's job
		{0, Size{}, Size{1280, 720}},
	} {
		got := Size{1280, 720}.scaled(c.scale, c.room)
		if got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestKeysGoByPositionUnlessTheyAreKnownByWhatTheyDo(t *testing.T) {
	for _, c := range []struct{ position, meaning, want glfw.Key }{
		{glfw.KeyW, 0, glfw.KeyW},
		{glfw.KeyEscape, 0, glfw.KeyEscape},
		{glfw.KeyCapsLock, glfw.KeyEscape, glfw.KeyEscape},
		{glfw.KeyEscape, glfw.KeyCapsLock, glfw.KeyCapsLock},
		{glfw.KeyRightControl, glfw.KeyEnter, glfw.KeyEnter},
		{glfw.KeyUnknown, glfw.KeyEnter, glfw.KeyEnter},
		{glfw.KeyCapsLock, glfw.KeyBackspace, glfw.KeyBackspace},
		{glfw.KeyLeftControl, glfw.KeyCapsLock, glfw.KeyLeftControl}, // or two keys would both be Caps Lock
	} {
		got := remapped(c.position, c.meaning)
		if got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAHeldKeyThatGLFWCannotNameIsOnePress(t *testing.T) {
	var keys heldKeys
	for step, c := range []struct {
		action glfw.Action
		repeat bool
	}{{glfw.Press, false}, {glfw.Press, true}, {glfw.Release, false}, {glfw.Press, false}} {
		if keys.isRepeat(glfw.KeyUnknown, 102, c.action) != c.repeat {
			t.Errorf("step %d", step)
		}
	}
}

func TestOnlyPeopleOnPadsKeepTheScreenAwake(t *testing.T) {
	var guard sleepGuard
	press, key := input.Event{Kind: input.ControlDown, Control: input.PadA}, input.Event{Kind: input.ControlDown, Control: 'W'}
	drift, lean := input.Event{Kind: input.StickMoved, X: -0.2}, input.Event{Kind: input.StickMoved, Y: -0.9}
	for _, c := range []struct {
		at     time.Duration
		pace   Pace
		events []input.Event
		want   bool
	}{
		{0, Playing, []input.Event{key, drift}, false},
		{time.Second, Browsing, []input.Event{press}, true},
		{time.Second + time.Millisecond, Browsing, []input.Event{press}, false}, // it has just been told
		{10 * time.Second, Resting, nil, false},
		{20 * time.Second, Playing, nil, true},
		{2 * time.Minute, Playing, nil, false},
		{3 * time.Minute, Resting, []input.Event{lean}, true},
	} {
		if guard.shouldRemind(c.at, c.events, c.pace) != c.want {
			t.Errorf("%+v", c)
		}
	}
	guard.usedRemotely = true
	if !guard.shouldRemind(time.Hour, nil, Resting) || guard.shouldRemind(time.Hour+time.Second, nil, Resting) {
		t.Error("a phone's press must count once, as a pad's does")
	}
}
