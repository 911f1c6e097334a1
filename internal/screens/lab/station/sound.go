package station

import (
	"slices"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// sound has a button for every cue, and rows that reshape the pop.
type sound struct {
	*bench.Bench
	scope  scope
	streak int
	auto   bench.Metronome
	played int
	page   int
}

// The cues' buttons come a page at a time, so that their words stay large enough to read.
const cueColumns, cueRows = 5, 5

var cuePages = slices.Collect(slices.Chunk(audio.Cues(), cueColumns*cueRows))

func newSound(b *bench.Bench) Station {
	b.Target = scopeRect // the rest of the stage has the cues' buttons
	return &sound{Bench: b}
}

func (s *sound) Advance() {
	if s.Due(&s.auto, bench.Beat) {
		s.Try()
	}
	s.scope.follow(s.Effects.Speaker(), s.Now())
}

func (s *sound) Try() { s.play(audio.Pop) }

func (s *sound) play(cue audio.Cue) {
	s.played++
	s.scope.trigger(s.Now())
	s.Trials.Sound(cue, game.Streak(s.streak))
}

func (s *sound) Stage(action input.Action) {
	const gap, height = 3, 26
	p := s.UI
	s.BeginStage(action)
	s.scope.draw(&p.Painter)
	p.Label(draw.Rect{X: sweepRect.X, Y: sweepRect.Y + sweepRect.H - 14, W: sweepRect.W, H: 18}, words.LabPlayed(s.played), 15, p.Quiet, draw.AlignRight)
	firstRow := draw.Rect{X: scopeRect.X, Y: scopeRect.Y + scopeRect.H + 12, W: scopeRect.W, H: height}
	s.cueKeys(firstRow, gap)
	if r := firstRow.Move(0, cueRows*(height+gap)); p.Key("more-cues", r, words.LabMoreCues.String()) {
		s.Feedback.Bend(r)
		s.Effects.Sound(audio.Click)
		s.page = (s.page + 1) % len(cuePages)
	}
}

// cueKeys draws every key before any label, as each change of shape is a draw call.
func (s *sound) cueKeys(firstRow draw.Rect, gap float32) {
	p, cues := s.UI, cuePages[s.page]
	var inks [cueColumns * cueRows]draw.Color
	for i, cue := range cues {
		r := ui.Part(firstRow, i, cueColumns, gap)
		pressed, ink := p.BlankKey(ui.Name(cue), r, words.LabCue(string(cue)))
		if inks[i] = ink; pressed {
			s.Feedback.Bend(r)
			s.play(cue)
		}
	}
	for i, cue := range cues {
		r := ui.Part(firstRow, i, cueColumns, gap)
		p.Pose = s.Feedback.TapPose(r)
		p.Label(r.Grow(-6), words.LabCue(string(cue)), 18, inks[i], draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
}

func (s *sound) Controls(rows *bench.Column) {
	rows.Toggle(words.LabSound, effects.SoundOn)
	rows.Dial(words.LabTone, effects.PopWave)
	rows.Explain(words.LabToneNote)
	rows.Dial(words.LabPitch, effects.PopPitch)
	rows.Dial(words.LabGlide, effects.PopGlide)
	rows.Explain(words.LabGlideNote)
	rows.Dial(words.LabLength, effects.PopLength)
	rows.Dial(words.LabDetune, effects.PopDetune)
	rows.Explain(words.LabDetuneNote)
	rows.Slider(words.LabStreak, &s.streak, ui.Scale{High: 24, Step: 1}, words.Count(s.streak))
	rows.Explain(words.LabStreakNote)
	if rows.OwnToggle(words.LabDucking, &s.Feel.Switches[effects.DuckingOn]) {
		// Ducking shows only on another sound, so put a long one under a fanfare.
		s.Apply()
		s.play(audio.Lost)
		s.play(audio.Fanfare)
	}
	rows.Explain(words.LabDuckingNote)
	rows.OwnToggle(words.LabTapForMe, &s.auto.On)
}

func (s *sound) WhyWeak() string {
	switch {
	case !s.Feel.Switches[effects.SoundOn]:
		return words.LabSoundOff.String()
	case s.Prefs.Muted:
		return words.LabMuted.String()
	}
	return ""
}

func (s *sound) Subject() snippet.Subject {
	return snippet.Subject{Technique: "sound", Streak: s.streak}
}
