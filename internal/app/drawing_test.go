package app_test

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

func TestDrawingPlaysNoSoundAndChangesNothing(t *testing.T) {
	for _, scene := range playtest.Scenes {
		once, often := scene.Open(), scene.Open()
		for step := range 4 {
			sounds := len(often.Sounds)
			often.App.Draw()
			often.App.Draw()
			expect(t, scene.Name+": sounds from drawing", len(often.Sounds), sounds)
			for _, r := range []*playtest.Rig{once, often} {
				r.Keys([]input.Control{down, enter}[step%2])
				r.Frame(r.Now+300*ms, nil)
			}
			if !slices.Equal(once.List.Quads, often.List.Quads) || !slices.Equal(once.Sounds, often.Sounds) || once.Settings != often.Settings {
				t.Fatalf("%s differs after %d steps", scene.Name, step+1)
			}
		}
	}
}

// allocatingFrames counts each frame by itself, since an average would round an occasional allocation away.
func allocatingFrames(r *playtest.Rig) (frames []int) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var before, after runtime.MemStats
	r.Sounds = make([]audio.Sound, 0, 256)
	for frame := range 50 {
		r.Now += 7 * ms
		logged, glyphs, sounds := r.RawLog.Len(), r.List.Font.Version, len(r.Sounds)
		runtime.ReadMemStats(&before)
		r.App.Frame(r.Now, nil, r.Window)
		r.App.Focused()
		runtime.ReadMemStats(&after)
		// A frame is not steady if something happens in it, or a letter is drawn for the first time.
		steady := r.RawLog.Len() == logged && r.List.Font.Version == glyphs && len(r.Sounds) == sounds
		if steady && after.Mallocs > before.Mallocs {
			frames = append(frames, frame)
		}
	}
	return frames
}

// The count includes the runtime's own goroutines. What the game allocates, it allocates on the same frame again.
func expectNoAllocations(t *testing.T, scene playtest.Scene, options ...playtest.Option) {
	t.Helper()
	for _, frame := range allocatingFrames(scene.Open(options...)) {
		if slices.Contains(allocatingFrames(scene.Open(options...)), frame) {
			t.Errorf("%s allocates in frame %d, in %s", scene.Name, frame, words.Current().Code())
			return
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, scene := range playtest.Scenes {
		expectNoAllocations(t, scene)
	}
}

func TestSamplesInSettingsShakeAboutTheirOwnCard(t *testing.T) {
	r := playtest.Title()
	r.Enter("settings")
	r.Wait(time.Second)
	tile, turned := r.Control("sample1").Rect.Center(), false
	r.OnFrame = func() {
		pose := r.List.GroupPoses[effects.BoardGroup]
		sin, cos := math.Sincos(float64(pose.Turn))
		arm := tile.Sub(pose.Anchor)
		moved := pose.Anchor.Add(arm.Mul(float32(cos))).Add(draw.Vec{X: -arm.Y, Y: arm.X}.Mul(float32(sin))).Add(pose.Slide)
		turned = turned || pose.Turn != 0
		if rise := moved.Y - tile.Y; math.Abs(float64(rise)) > 0.1 {
			t.Fatalf("the turn moves the tile's middle by %v", rise)
		}
	}
	r.ClickOn("sample1")
	r.Wait(500 * ms)
	expect(t, "it turned", turned, true)
}

func TestAReplaysEffectsKeepItsPace(t *testing.T) {
	r := playtest.Match(asSprint)
	r.Score(25, 300*ms)
	r.UntilScreen("results")
	r.Wait(time.Second)
	r.Keys(up, enter)
	r.Until("mark")
	effectTime := func() draw.Tick {
		before := r.List.Particles.Now[1]
		r.Wait(400 * ms)
		return r.List.Particles.Now[1] - before
	}
	expect(t, "at full speed", effectTime(), draw.TickAt(400*ms))
	r.Keys(enter)
	expect(t, "paused", effectTime(), 0)
	r.Keys(enter, right, enter, enter, enter)
	expect(t, "at half speed", effectTime(), draw.TickAt(200*ms))
	r.Keys(esc)
	expect(t, "back on the results", effectTime(), draw.TickAt(400*ms))
}
