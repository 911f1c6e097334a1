package lab

import (
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var presetNames = [...]ui.Name{bench.Dry: "dry", bench.Subtle: "subtle", bench.Ours: "ours", bench.TooMuch: "too-much"}

var presetLabels = [...]words.Text{bench.Dry: words.LabDry, bench.Subtle: words.LabSubtle, bench.Ours: words.LabOurs, bench.TooMuch: words.LabTooMuch}

// stageButtons are the ways to try any station.
func (l *lab) stageButtons(action input.Action) {
	b := l.bench
	place := func(x, width float32) draw.Rect { return draw.Rect{X: bench.Left + x, Y: 390, W: width, H: 36} }
	if l.button(action, "try", place(0, 176), tryShortcut, words.TryIt, false) {
		l.try()
	}
	before := words.LabBefore
	if b.Prefs.HasOneButton(l.Devices.Last) {
		before = words.LabLatch
	}
	if l.button(action, "before", place(182, 240), beforeShortcut, before, b.Dry) {
		l.beginBefore(action)
	}
	slow := words.SlowMotionOff
	if l.slow {
		slow = words.SlowMotionOn
	}
	if l.button(action, "slow-motion", place(428, 240), slowShortcut, slow, l.slow) {
		l.setSlow(!l.slow)
		l.UI.Tick()
	}
}

func (l *lab) footer() {
	p, b := l.UI, l.bench
	place := func(x, width float32) draw.Rect { return draw.Rect{X: x, Y: screens.FooterTop + 2, W: width, H: 38} }
	if b.Button("back", place(bench.Left, 140), l.Devices.BackControl(l.Devices.Last), words.Back, false) {
		l.Next = screens.Go(screens.Title)
	}
	if b.NextButton("tour", place(170, 226), words.LabTour.String()) {
		l.Next = l.openTour()
	}

	for i, label := range presetLabels {
		preset, r := bench.Preset(i), place(420+118*float32(i), 114)
		if b.Button(presetNames[i], r, input.NoControl, label, preset.Feel() == b.Feel) {
			b.Feel = preset.Feel()
			b.ApplyAndTry()
			p.Squash(r)
		}
	}

	state := words.FeelInUse
	if b.Feel != l.mine.Saved {
		state = words.FeelChanged
	}
	b.Paragraph(place(904, 130), state.String(), 16, p.Quiet)
	if save := place(1040, bench.Right-1040); b.Button("save", save, input.NoControl, words.SaveFeel, false) {
		l.mine.Saved = b.Feel
		l.mine.Save(b.Feel)
		p.Squash(save)
		b.Prefs.Announce(words.FeelSaved.String())
	}
}
