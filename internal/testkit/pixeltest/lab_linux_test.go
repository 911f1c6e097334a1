package pixeltest

import (
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/testkit/playtest"
)

// wildestFeel saves a feel with each size at the top of its range, and is the option to use it.
func wildestFeel(t *testing.T) func(*app.Config) {
	folder, feel := save.Folder(t.TempDir()), effects.GameFeel()
	saver := myfeel.Open(folder).Keep(feel, func(warning string) { t.Error(warning) })
	for _, dial := range []effects.Dial{
		effects.SquashDepth, effects.SmallShake, effects.MediumShake, effects.LargeShake,
		effects.BurstPieces, effects.BurstSpread, effects.PieceSize, effects.PopLength,
		effects.WaveReach, effects.WaveFade, effects.FlameHeight,
	} {
		feel.Dials[dial] = dial.Range().High
	}
	saver.Save(feel)
	saver.Close()
	return func(c *app.Config) { c.Folder = folder }
}

// Each case has the pace that flashes most, on the theme that does.
func TestMashingInTheLabStaysUnderTheFlashLimit(t *testing.T) {
	type keys = []input.Control
	const down, right, enter = input.KeyDown, input.KeyRight, input.KeyEnter
	blazing := slices.Repeat(keys{enter}, 42)
	for name, c := range map[string]struct {
		before, mashed keys
		gap            time.Duration
	}{
		"the coin":         {blazing, keys{enter}, 100 * ms},
		"the slow coin":    {slices.Concat(keys{'Q'}, blazing), keys{enter}, 100 * ms},
		"all juice":        {slices.Concat(blazing, keys{down}), keys{enter}, 100 * ms},
		"a uniform squash": {keys{'2', down, down, right}, keys{'T'}, 170 * ms},
		"hitstop":          {keys{'3'}, keys{enter}, 240 * ms},
		"a large shake":    {keys{'4', down, down, right}, keys{'T'}, 240 * ms},
		"40 particles":     {keys{'5'}, keys{enter}, 100 * ms},
		"20,000 particles": {slices.Concat(keys{'5'}, slices.Repeat(keys{down}, 7), slices.Repeat(keys{right}, 8)), keys{'T'}, 100 * ms},
		"fanfares":         {keys{'6', down, right, right}, keys{enter}, 240 * ms},
		"two stations":     {nil, keys{'2', '6'}, 100 * ms},
	} {
		mixer, mixed := audio.NewMixer(1), time.Duration(0)
		r := playtest.Title(wildestFeel(t), func(c *app.Config) {
			c.OpenLab, c.Sound, c.Settings.HighContrast, c.Settings.LargerText = true, mixer, true, true
		})
		r.OnFrame = func() {
			mixer.Mix(make([]float32, 2*((r.Now-mixed)*audio.SampleRate/time.Second)))
			mixed = r.Now
		}
		r.Keys(c.before...)
		meter := metered(r)
		for press, until := 0, r.Now+1500*ms; r.Now < until; press++ {
			r.Keys(c.mashed[press%len(c.mashed)])
			r.Wait(c.gap)
		}
		t.Run(name, func(t *testing.T) { meter.judge(t, anyRate) })
		if p := r.List.Particles; name == "20,000 particles" && p.Born-p.Retired != 20_000 {
			t.Errorf("only %d are in flight", p.Born-p.Retired)
		}
		r.App.Close()
	}
}
