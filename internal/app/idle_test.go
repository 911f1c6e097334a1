package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
)

func TestAMatchIsLiveAndItsMenusComeToAStop(t *testing.T) {
	expectRest := func(r *playtest.Rig, screen string) {
		t.Helper()
		r.Wait(10 * time.Second)
		picture := slices.Clone(r.List.Quads)
		r.OnFrame = func() {
			flying := r.List.Particles != nil && r.List.Particles.Born > r.List.Particles.Retired
			if r.Log.Screen() != screen || r.App.Live() || flying || !slices.Equal(r.List.Quads, picture) {
				t.Fatalf("waiting on the %s screen, %s does not rest", screen, r.Log.Screen())
			}
		}
		r.Wait(2 * time.Second)
	}
	expectRest(playtest.Title(), "title")

	r := playtest.Title(playtest.SkipMenus)
	if !r.App.Live() {
		t.Error("a countdown may rest")
	}
	r.Keys(input.KeyEscape)
	expectRest(r, "pause")

	r = playtest.Match()
	r.Score(99, 0)
	expectRest(r, "results")
}
