package app_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
)

const (
	ms                    = time.Millisecond
	up, left, down, right = input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight
	enter, esc, space     = input.KeyEnter, input.KeyEscape, input.KeySpace
)

var dpad = [4]input.Control{input.PadUp, input.PadLeft, input.PadDown, input.PadRight}

func pair(p1, p2 string) seating.Lineup {
	first, _ := seating.Parse(0, p1)
	second, _ := seating.Parse(1, p2)
	return seating.Lineup{first, second}
}

var seats = playtest.Seats

func reduced(c *app.Config) { c.Settings.ReducedMotion = setting.ReduceMotion }

func plug(r *playtest.Rig, pads ...input.Joystick) {
	for _, pad := range pads {
		r.Send(input.Event{Kind: input.PadAdded, Joystick: pad})
	}
}

func wrongCell(r *playtest.Rig) int {
	for cell := 0; ; cell++ {
		claimed := slices.ContainsFunc(r.Log.Of("mark"), func(l playtest.Line) bool { return l.Cell == cell })
		if !claimed && !slices.Contains(r.Log.Right(), cell) {
			return cell
		}
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(input.Bindings{})); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func expectScreen(t *testing.T, r *playtest.Rig, want string) {
	t.Helper()
	expect(t, "screen", r.Log.Screen(), want)
}
