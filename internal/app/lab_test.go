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
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

var inLab = playtest.OpenLab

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
	labStage = draw.Rect{X: 24, Y: 62, W: 668, H: 322}
	labPlot  = draw.Rect{X: 704, Y: 360, W: 552, H: 178}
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
	for effect, row := range map[string]words.Text{
		"all": words.LabAllJuice, "squash": words.LabSquash, "shake": words.LabShake, "particles": words.LabParticles,
		"flash": words.LabFlash, "tint": words.LabTint, "hitstop": words.LabFreeze, "sound": words.LabSound,
	} {
		r := playtest.Title(inLab)
		r.ClickOn(string(row))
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
	for station := input.Control('1'); station <= '8'; station++ {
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
		if i > 0 && i%25 == 0 {
			r.ClickOn("more-cues")
		}
		r.ClickOn(string(cue))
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
		r.ClickOn(string(audio.Fanfare))
		for range 40 {
			mixer.Mix(make([]float32, 2*audio.SampleRate/100))
			r.Wait(10 * ms)
		}
		for _, q := range quadsIn(r.List, draw.Rect{X: 50, Y: 86, W: 470, H: 60}) {
			if q.Color == draw.Hex(0xFFB02E) {
				y = max(y, q.Center.Y)
			}
		}
		return y
	}
	ducked, level := lowestOnTheGainLine('6'), lowestOnTheGainLine('6', right, down, down, down, down, down, down, down, left)
	if level == 0 || ducked < level+15 {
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

func TestSlowMotionAndOursWorkAtEveryStation(t *testing.T) {
	for station := input.Control('1'); station <= '8'; station++ {
		folder := save.Folder(t.TempDir())
		r := playtest.Title(inLab, feelIn(folder))
		tapSave := func() { r.ClickOn("save") }
		r.Keys(station, 'Q')
		r.ClickOn("too-much")
		r.ClickOn("ours")
		for range 6 { // until the wave's tiles are back
			r.Frame(r.Now+time.Second, nil)
		}
		expect(t, "in slow motion", squashTime(r, tapSave), 4*340*ms)
		r.Keys('Q')
		expect(t, "at full speed", squashTime(r, tapSave), 340*ms)
		r.App.Close()
		saved := myfeel.Open(folder).Value
		expect(t, "feel", saved, effects.GameFeel())
	}
}

func TestEachDeviceAloneSavesAFeelThatMatchesUse(t *testing.T) {
	// To the tabs, on to Squash, down to its length, shorter by two notches, and down to Save.
	route := []int{0, 3, 2, 3, 2, 2, 2, 2, 1, 1, 2, 3}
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
			r.Choose("tabs", 1)
			r.ClickAlong(string(words.LabSettle), 0.19)
			r.ClickOn("save", "back")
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
	r.Keys('Q')
	r.ClickOn("dry")
	r.Keys(esc)
	expect(t, "a squash on the title", squashTime(r, func() { r.ClickOn("mute") }), 340*ms)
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
		saver := myfeel.Open(folder).Keep(before, func(warning words.Notice) { t.Error(warning) })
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

func hold(r *playtest.Rig, control input.Control) (letGo func()) {
	down := r.MouseOn("before") // where the pointer is, for a mouse
	down.Control = control
	events := playtest.Tap(down)
	r.Send(events[0])
	return func() { r.Send(events[1]) }
}

func TestHoldingBeforeTakesTheJuiceAwayAndLettingGoBringsItBack(t *testing.T) {
	for control, last := range map[input.Control]input.Control{'B': '8', input.PadA + 2: '1', input.MouseLeft: '1'} {
		for station := input.Control('1'); station <= last; station++ {
			r := playtest.Title(inLab)
			plug(r, 0)
			r.Keys(station)
			r.Wait(time.Second)
			r.Sounds = nil
			press := func() { r.Keys('T'); r.Wait(250 * ms) }
			var letGo func()
			seen := effectsOver(r, func() { letGo = hold(r, control); r.Wait(time.Second); press() })
			if len(seen) > 0 || cuesHeard(r)[audio.Pop] > 0 {
				t.Errorf("%v held at station %c: %v and %v", control, station, seen, r.Sounds)
			}
			letGo()
			press()
			expect(t, "pops after letting go", cuesHeard(r)[audio.Pop], 1)
		}
	}
}

func TestSideBySideOnlyOneCoinAnswers(t *testing.T) {
	dry, juicy := draw.Rect{X: 40, Y: 130, W: 290, H: 180}, draw.Rect{X: 380, Y: 130, W: 290, H: 180}
	r := playtest.Title(inLab)
	r.ClickOn(string(words.LabSideBySide))
	r.Wait(time.Second)
	dryAtRest, juicyAtRest := quadsIn(r.List, dry), quadsIn(r.List, juicy)
	r.Keys('T')
	r.Wait(60 * ms)
	expect(t, "the dry coin", quadsIn(r.List, dry), dryAtRest)
	expect(t, "the juicy one is at rest", slices.Equal(quadsIn(r.List, juicy), juicyAtRest), false)
	expect(t, "the burst is on its side", juicy.Contains(r.List.Particles.Slots()[0].Origin), true)
}

func TestEachPresetCanBeSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for preset, name := range []string{bench.Dry: "dry", bench.Subtle: "subtle", bench.Ours: "ours", bench.TooMuch: "too-much"} {
		r := playtest.Title(inLab, feelIn(folder))
		r.ClickOn(name)
		r.ClickOn("save")
		r.App.Close()
		if file := myfeel.Open(folder); file.Value != bench.Preset(preset).Feel() || file.Warnings != nil {
			t.Errorf("preset %d came back as %v, with warnings %q", preset, file.Value, file.Warnings)
		}
	}
}

func TestTheTourAddsOneTechniqueAtATime(t *testing.T) {
	r := playtest.Title(inLab)
	r.OpenTour(0)
	var want []string
	for step, adds := range []string{"", "", "squash", "particles", "shake", "hitstop", "", "", ""} {
		if adds != "" {
			want = append(want, adds)
			slices.Sort(want)
		}
		r.Wait(2 * time.Second)
		r.Sounds = nil
		expect(t, "effects", effectsOver(r, func() { r.Keys(enter); r.Wait(300 * ms) }), want)
		expect(t, "it is heard", len(r.Sounds) > 0, step > 0)
		if step < 8 {
			r.Keys(right)
		}
	}
}

func TestTheTourEndsInARushThatLeavesNothingBehind(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := playtest.Title(inLab, feelIn(folder))
	r.ClickOn("dry")
	r.OpenTour(8)
	r.ClickOn("next")
	r.Wait(playtest.Countdown)
	expect(t, "music", r.Mood.Playing, true)
	seen := effectsOver(r, func() {
		for cell := 0; cuesHeard(r)[audio.Thud] < 12; cell++ {
			r.Click(293+69*(cell%11), 150+63*(cell%9))
			r.Wait(750 * ms)
		}
	})
	if !slices.Contains(seen, "particles") || cuesHeard(r)[audio.Pop] == 0 {
		t.Errorf("with the Lab set to dry, the Rush shows %v", seen)
	}
	for r.Mood.Playing {
		r.Frame(r.Now+500*ms, nil)
	}
	r.Wait(time.Second)
	r.Keys(enter) // explore the Lab
	r.Wait(time.Second)
	expect(t, "back in the Lab, still dry", slices.Contains(effectsOver(r, func() { r.Keys('T'); r.Wait(100 * ms) }), "squash"), false)
	r.Keys(esc)
	expectScreen(t, r, "title")
	r.App.Close()
	left, _ := os.ReadDir(string(folder))
	expect(t, "files", len(left), 0)
	expect(t, "marks in the log", len(r.Log.Of("mark")), 0)
}

func TestEscSkipsTheRushAndThenTheTour(t *testing.T) {
	r := playtest.Title(inLab)
	r.OpenTour(8)
	r.Keys(right)
	r.Wait(playtest.Countdown)
	r.Send(input.Event{Kind: input.FocusLost})
	expect(t, "music with the window in the background", r.Mood.Playing, false)
	r.Send(input.Event{Kind: input.FocusGained})
	r.Keys(enter)
	expect(t, "music after a press", r.Mood.Playing, true)
	for range 2 {
		r.Keys(esc)
		r.Wait(500 * ms)
		expectScreen(t, r, "lab")
	}
	r.Keys('C')
	expect(t, "the Lab copies", r.Copied != "", true)
}

func TestTheLabsTextIsReadable(t *testing.T) {
	for high, least := range map[bool]float64{false: 4.5, true: 7} {
		r := playtest.Title(inLab, func(c *app.Config) { c.Settings.HighContrast, c.Settings.Squash = high, 50 })
		r.Keys('Q')
		for station := input.Control('1'); station <= '8'; station++ {
			r.Keys(station)
			r.Frame(r.Now+time.Second, nil)
			for press := 0; press < 4 || station == '1' && press < 52; press++ { // the coin goes through every tier
				r.Keys(enter)
				contrastFault(t, r, least)
			}
		}
	}
}

func TestTheLabTakesAnyInput(t *testing.T) {
	keys := []input.Control{up, left, down, right, right, enter, 'T', 'Q', 'M', input.KeyF2, '1', '2', '3', '4', '5', '6', '7', '8', 'B', 'C', 'X'}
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
