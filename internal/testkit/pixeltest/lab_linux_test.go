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
	"numberhunt/internal/text/words"
)

// wildestFeel saves a feel with each size at the top of its range, and is the option to use it.
func wildestFeel(t *testing.T) func(*app.Config) {
	folder, feel := save.Folder(t.TempDir()), effects.GameFeel()
	saver := myfeel.Open(folder).Keep(feel, func(warning words.Notice) { t.Error(warning) })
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
	const enter = input.KeyEnter
	press := func(keys ...input.Control) step { return func(r *playtest.Rig) { r.Keys(keys...) } }
	row := func(label words.Text, share float32) step {
		return func(r *playtest.Rig) { r.ClickAlong(string(label), share) }
	}
	tour := func(step int) func(*playtest.Rig) { return func(r *playtest.Rig) { r.OpenTour(step) } }
	ours := func(r *playtest.Rig) { r.ClickOn("ours") }
	blazing := press(slices.Repeat(keys{enter}, 42)...)
	for name, c := range map[string]struct {
		before step
		mashed keys
		gap    time.Duration
	}{
		"the coin":          {blazing, keys{enter}, 100 * ms},
		"the slow coin":     {inTurn(press('Q'), blazing), keys{enter}, 100 * ms},
		"two coins":         {inTurn(blazing, row(words.LabSideBySide, 0.9)), keys{'T', enter}, 100 * ms},
		"all juice":         {inTurn(blazing, row(words.LabAllJuice, 0.9)), keys{enter}, 100 * ms},
		"before and after":  {blazing, keys{'B', 'T'}, 100 * ms},
		"a uniform squash":  {inTurn(press('2'), row(words.LabAxes, 0.9), row(words.LabSettle, 0.24)), keys{'T'}, 170 * ms},
		"hitstop":           {inTurn(press('3'), row(words.LabHold, 0.04)), keys{'T'}, 240 * ms},
		"a large shake":     {inTurn(press('4'), row(words.LabShakeSize, 0.9)), keys{'T'}, 240 * ms},
		"120 particles":     {press('5'), keys{enter}, 100 * ms},
		"20,000 particles":  {inTurn(press('5'), row(words.LabStress, 1)), keys{'T'}, 100 * ms},
		"fanfares":          {inTurn(press('6'), func(r *playtest.Rig) { r.ClickOn("fanfare") }), keys{enter}, 240 * ms},
		"long chains":       {inTurn(press('7'), row(words.LabChain, 1), waiting(2*second)), keys{'T'}, 240 * ms},
		"quick chains":      {inTurn(press('7'), ours, waiting(2*second)), keys{'T'}, 100 * ms},
		"the lamps":         {inTurn(press('8'), waiting(second)), keys{enter}, 240 * ms},
		"two stations":      {press(), keys{'7', '6'}, 100 * ms},
		"the tour's button": {tour(8), keys{enter}, 200 * ms},
		"the tour's steps":  {tour(7), keys{input.KeyLeft, input.KeyRight}, 100 * ms},
	} {
		t.Run(name, func(t *testing.T) {
			mixer, mixed := audio.NewMixer(1), time.Duration(0)
			r := playtest.Title(wildestFeel(t), func(c *app.Config) {
				c.OpenLab, c.Sound, c.Settings.HighContrast, c.Settings.LargerText = true, mixer, true, true
			})
			r.OnFrame = func() {
				mixer.Mix(make([]float32, 2*((r.Now-mixed)*audio.SampleRate/time.Second)))
				mixed = r.Now
			}
			c.before(r)
			meter := metered(r)
			for press, until := 0, r.Now+1500*ms; r.Now < until; press++ {
				r.Keys(c.mashed[press%len(c.mashed)])
				r.Wait(c.gap)
			}
			meter.judge(t, anyRate)
			if p := r.List.Particles; name == "20,000 particles" && p.Born-p.Retired != 20_000 {
				t.Errorf("only %d are in flight", p.Born-p.Retired)
			}
			r.App.Close()
		})
	}
}
