package app_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

func inLab(c *app.Config) { c.OpenLab = true }

func feelIn(folder save.Folder) func(*app.Config) { return func(c *app.Config) { c.Folder = folder } }

func pressed(key input.Control, times int) []input.Control {
	return slices.Repeat([]input.Control{key}, times)
}

func cuesHeard(r *playtest.Rig) (heard map[audio.Cue]int) {
	heard = map[audio.Cue]int{}
	for _, sound := range r.Sounds {
		heard[sound.Cue]++
	}
	return heard
}

// effectsOver names the effects that some play shows.
func effectsOver(r *playtest.Rig, play func()) (seen []string) {
	r.OnFrame = func() { seen = append(seen, effectsIn(r.List)...) }
	play()
	r.OnFrame = nil
	slices.Sort(seen)
	return slices.Compact(seen)
}

// quadsIn is what a frame draws inside an area.
func quadsIn(list *draw.List, area draw.Rect) []draw.Quad {
	return slices.DeleteFunc(slices.Clone(list.Quads), func(q draw.Quad) bool { return !area.Contains(q.Center) })
}

var (
	labStage = draw.Rect{X: 40, Y: 100, W: 688, H: 434}
	labPlot  = draw.Rect{X: 740, Y: 480, W: 500, H: 170}
)

func TestTheCoinClimbsTheTiersAndDecays(t *testing.T) {
	r := playtest.Title(inLab)
	expectScreen(t, r, "lab")
	r.Wait(time.Second)
	atRest := quadsIn(r.List, labStage)
	r.Keys(pressed(enter, 50)...)
	r.Wait(1500 * ms)
	expect(t, "cues", cuesHeard(r), map[audio.Cue]int{audio.Pop: 50, audio.Chime: 4, audio.Stamp: 4})
	r.Wait(time.Second)
	expect(t, "falling tones", cuesHeard(r)[audio.Lost], 1)
	expect(t, "the stage", quadsIn(r.List, labStage), atRest)
	r.Keys(esc)
	expectScreen(t, r, "title")
}

func TestEachSwitchAtTheCoinStopsItsEffect(t *testing.T) {
	all := []string{"flash", "hitstop", "particles", "shake", "squash"}
	for row, effect := range []string{"all", "squash", "shake", "particles", "flash", "tint", "hitstop", "sound"} {
		r := playtest.Title(inLab)
		r.Keys(append(pressed(down, row+1), enter)...)
		r.Wait(2 * time.Second)
		r.Sounds = nil
		plain := quadsIn(r.List, labStage)[0].Color
		seen := effectsOver(r, func() { r.Keys(pressed('T', 12)...); r.Wait(time.Second) })

		kept := func(name string) bool { return effect != name && effect != "all" }
		if want := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !kept(name) }); !slices.Equal(seen, want) {
			t.Errorf("without %s: %v", effect, seen)
		}
		expect(t, "tint without "+effect, quadsIn(r.List, labStage)[0].Color != plain, kept("tint"))
		expect(t, "pops without "+effect, cuesHeard(r)[audio.Pop] == 12, kept("sound"))
	}
}

func TestUnderReducedMotionOnlyThePlotsMove(t *testing.T) {
	for station := input.Control('1'); station <= '6'; station++ {
		r := playtest.Title(inLab, reduced)
		r.Keys(station)
		plot := quadsIn(r.List, labPlot)
		var first []draw.Quad
		seen := effectsOver(r, func() {
			r.Keys(enter)
			r.Wait(130 * ms)
			first = quadsIn(r.List, labStage)
			r.Wait(100 * ms)
		})
		if len(seen) > 0 || station != '6' && !slices.Equal(first, quadsIn(r.List, labStage)) {
			t.Errorf("station %c moves: %v", station, seen)
		}
		if hasPlot := station != '1' && station != '6'; hasPlot && slices.Equal(plot, quadsIn(r.List, labPlot)) {
			t.Errorf("station %c has a dead plot", station)
		}
		if cuesHeard(r)[audio.Pop] != 1 {
			t.Errorf("station %c played %v", station, r.Sounds)
		}
	}
}

func TestTheCoinStaysOnItsStageWhenASettingChanges(t *testing.T) {
	r := playtest.Title(inLab)
	r.Keys('M', enter)
	if origin := r.List.Particles.Slots()[0].Origin; origin != labStage.Center() {
		t.Errorf("the burst came from %v", origin)
	}
}

func TestTheStressRangeReaches20000(t *testing.T) {
	r := playtest.Title(inLab)
	r.Keys(slices.Concat([]input.Control{'5', right, right, right}, pressed(down, 5), pressed(right, 8))...)
	r.Wait(3 * time.Second)
	r.Click(200, 300)
	p := r.List.Particles
	expect(t, "in flight", p.Born-p.Retired, 20_000)
	expect(t, "from", p.Slots()[0].Origin, draw.Vec{X: 200, Y: 300})
	for _, ember := range p.Slots()[p.Retired%20_000:][:4] {
		if c := ember.Color; playtest.Luminance(c.R, c.G, c.B) >= 0.1 {
			t.Errorf("%v is bright enough to flash", c)
		}
	}
}

func TestEveryCueHasAButton(t *testing.T) {
	r := playtest.Title(inLab)
	r.Keys('6')
	for i, cue := range audio.Cues() {
		r.Click(106+93*(i%7), 352+31*(i/7))
		expect(t, "cue", r.Sounds[len(r.Sounds)-1].Cue, cue)
	}
}

func TestTheScopeDrawsTheMixersGain(t *testing.T) {
	lowestOnTheGainLine := func(keys ...input.Control) (y float32) {
		mixer := audio.NewMixer(1)
		r := playtest.Title(inLab, func(c *app.Config) { c.Sound = mixer })
		r.Keys(keys...)
		mixer.Mix(make([]float32, 2*audio.SampleRate))
		r.Wait(2 * time.Second)
		r.Click(478, 355) // the fanfare
		for range 40 {
			mixer.Mix(make([]float32, 2*audio.SampleRate/100))
			r.Wait(10 * ms)
		}
		for _, q := range quadsIn(r.List, draw.Rect{X: 70, Y: 140, W: 470, H: 100}) {
			if q.Color == draw.Hex(0xFFB02E) {
				y = max(y, q.Center.Y)
			}
		}
		return y
	}
	ducked, level := lowestOnTheGainLine('6'), lowestOnTheGainLine('6', up, up, up, up, left)
	if level == 0 || ducked < level+30 {
		t.Errorf("the gain falls to y = %v with ducking, and %v without", ducked, level)
	}
}

// squashTime is how long a tap keeps anything bent.
func squashTime(r *playtest.Rig, tap func()) time.Duration {
	r.Wait(2 * time.Second)
	tap()
	start := r.Now
	for r.Wait(10 * ms); slices.Contains(effectsIn(r.List), "squash"); {
		r.Wait(10 * ms)
	}
	return r.Now - start
}

func TestSlowMotionAndResetWorkAtEveryStation(t *testing.T) {
	for station := input.Control('1'); station <= '6'; station++ {
		folder := save.Folder(t.TempDir())
		r := playtest.Title(inLab, feelIn(folder))
		tapSave := func() { r.Click(1090, 680) }
		r.Keys(station, 'Q')
		r.Click(1180, 127) // the first switch
		r.Click(1180, 127)
		r.Click(1180, 251)
		expect(t, "in slow motion", squashTime(r, tapSave), 4*340*ms)
		r.Click(830, 680)
		expect(t, "after a reset", squashTime(r, tapSave), 340*ms)
		r.App.Close()
		saved := myfeel.Open(folder).Value
		expect(t, "feel", saved, effects.GameFeel())
	}
}

func TestEachDeviceAloneSavesAFeelThatMatchesUse(t *testing.T) {
	// To the tabs, on to Squash, down to its length, shorter by two notches, and down to Save.
	route := []int{0, 3, 2, 2, 2, 2, 2, 2, 1, 1, 2}
	steer := func(moves [4]input.Control, press, back input.Control) func(*playtest.Rig) {
		return func(r *playtest.Rig) {
			plug(r, 0)
			for _, move := range route {
				r.Keys(moves[move])
			}
			r.Keys(press, back)
		}
	}
	for name, play := range map[string]func(*playtest.Rig){
		"arrows": steer(playtest.ArrowKeys, enter, esc),
		"wasd":   steer([4]input.Control{'W', 'A', 'S', 'D'}, space, esc),
		"pad":    steer(dpad, input.PadA, input.PadB),
		"mouse": func(r *playtest.Rig) {
			for _, at := range [][2]int{{520, 65}, {965, 375}, {1090, 680}, {100, 680}} {
				r.Click(at[0], at[1])
			}
		},
	} {
		folder := save.Folder(t.TempDir())
		r := playtest.Title(inLab, feelIn(folder))
		play(r)
		expectScreen(t, r, "title")
		r.App.Close()

		r = playtest.Match(feelIn(folder))
		expect(t, "a squash after saving by "+name, squashTime(r, func() { r.Score(1, 0) }), 300*ms)
		r.App.Close()
	}
}

func TestLeavingUndoesSlowMotionAndWhatWasNotSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := playtest.Title(inLab, feelIn(folder))
	r.Keys('Q', down, enter, esc)
	expect(t, "a squash on the title", squashTime(r, func() { r.Click(340, 120) }), 340*ms)
	r.App.Close()
	if _, err := os.Stat(folder.Path("feel.toml")); err == nil {
		t.Error("feel.toml was written unasked")
	}
}

func TestNoFeelChangesAMatchOrOverrulesReducedMotion(t *testing.T) {
	folder := save.Folder(t.TempDir())
	play := func(options ...func(*app.Config)) (log playtest.Log, seen []string) {
		r := playtest.Match(options...)
		defer r.App.Close()
		seen = effectsOver(r, func() {
			r.ClickCell(wrongCell(r))
			r.Wait(time.Second)
			r.Score(52, 20*ms)
		})
		return r.Log.Of("call", "mark", "miss", "streak_lost"), seen
	}
	want, _ := play()
	rapid.Check(t, func(rt *rapid.T) {
		before := myfeel.Open(folder).Value
		feel := before
		for s := range feel.Switches {
			feel.Switches[s] = rapid.Bool().Draw(rt, "switch")
		}
		for d := range feel.Dials {
			feel.Dials[d] = rapid.IntRange(effects.Dial(d).Range().Low, effects.Dial(d).Range().High).Draw(rt, "dial")
		}
		saver := myfeel.Open(folder).Keep(before, func(warning string) { t.Error(warning) })
		saver.Save(feel)
		saver.Close()
		if got := myfeel.Open(folder); got.Value != feel || got.Warnings != nil {
			rt.Fatalf("read back %v, with warnings %q", got.Value, got.Warnings)
		}
		got, _ := play(feelIn(folder))
		expect(t, "the match", got, want)
		if _, seen := play(feelIn(folder), reduced); len(seen) > 0 {
			rt.Fatalf("with reduced motion: %v", seen)
		}
	})
}

func TestTheLabsTextIsReadable(t *testing.T) {
	for high, least := range map[bool]float64{false: 4.5, true: 7} {
		r := playtest.Title(inLab, func(c *app.Config) { c.Settings.HighContrast, c.Settings.Squash = high, 50 })
		r.Keys('Q')
		for station := input.Control('1'); station <= '6'; station++ {
			r.Keys(station)
			for range 52 {
				r.Keys(enter)
				contrastFault(t, r, least)
			}
		}
	}
}

func TestTheLabTakesAnyInput(t *testing.T) {
	keys := []input.Control{up, left, down, right, right, enter, 'T', 'Q', 'M', input.KeyF2, '1', '2', '3', '4', '5', '6'}
	rapid.Check(t, func(t *rapid.T) {
		r := playtest.Title(inLab)
		for i := 0; i < 50 && r.Log.Screen() == "lab"; i++ {
			if rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
				r.Click(rapid.IntRange(1, 1279).Draw(t, "x"), rapid.IntRange(1, 719).Draw(t, "y"))
			} else {
				r.Keys(rapid.SampledFrom(keys).Draw(t, "key"))
			}
			r.Wait(rapid.SampledFrom([]time.Duration{0, 16, 50}).Draw(t, "wait") * ms)
			for _, q := range r.List.Quads {
				if !(draw.Rect{W: draw.Width, H: draw.Height}).Contains(q.Center) {
					t.Fatalf("%+v is off the canvas", q)
				}
			}
		}
	})
}
