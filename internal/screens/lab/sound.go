package lab

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// sound has a button for every cue, and rows that reshape the pop.
type sound struct {
	*Lab
	scope  scope
	streak int
	auto   metronome
	played int
}

var cues = audio.Cues()

func newSound(l *Lab) station { return &sound{Lab: l} }

func (s *sound) advance() {
	if s.due(&s.auto) {
		s.try()
	}
	s.scope.follow(s.trials, s.moment().Now)
}

func (s *sound) try() { s.play(audio.Pop) }

func (s *sound) play(cue audio.Cue) {
	s.played++
	s.scope.trigger(s.moment().Now)
	s.trials.Sound(cue, game.Streak(s.streak))
}

func (s *sound) stage(action input.Action) {
	const columns, gap, height = 7, 4, 27
	p := s.ui
	s.beginStage(action, p.Panel)
	s.scope.draw(s.Lab)
	p.Label(draw.Rect{X: sweepRect.X, Y: sweepRect.Y + sweepRect.H - 14, W: sweepRect.W, H: 18}, words.LabPlayed(s.played), 15, p.Quiet, draw.AlignRight)
	width := (scopeRect.W + gap) / columns
	for i, cue := range cues {
		r := draw.Rect{X: scopeRect.X + width*float32(i%columns), Y: scopeRect.Y + scopeRect.H + 11 + (height+gap)*float32(i/columns), W: width - gap, H: height}
		if p.Key(r, words.LabCue(string(cue))) {
			s.effects.Menu.Bend(r)
			s.play(cue)
		}
	}
}

func (s *sound) controls(rows *column) {
	rows.toggle(words.LabSound.String(), effects.SoundOn)
	rows.dial(words.LabWave.String(), effects.PopWave)
	rows.dial(words.LabPitch.String(), effects.PopPitch)
	rows.dial(words.LabGlide.String(), effects.PopGlide)
	rows.dial(words.LabLength.String(), effects.PopLength)
	rows.dial(words.LabDetune.String(), effects.PopDetune)
	rows.slider(words.LabStreak.String(), &s.streak, ui.Scale{High: 24, Step: 1}, words.LabStreakOf(s.streak))
	if rows.flip(words.LabDucking.String(), &s.Feel.Switches[effects.DuckingOn]) {
		// Ducking shows only on another sound, so put a long one under a fanfare.
		s.effects.SetFeel(s.Feel)
		s.play(audio.Lost)
		s.play(audio.Fanfare)
	}
	rows.flip(words.LabTapForMe.String(), &s.auto.on)
}

func (s *sound) hindrance() string {
	switch {
	case !s.Feel.Switches[effects.SoundOn]:
		return words.LabSoundOff.String()
	case s.moment().Muted:
		return words.LabMuted.String()
	}
	return ""
}
