package lab

import (
	"strings"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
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

var (
	cues     = audio.Cues()
	cueNames = func() (names []string) {
		for _, cue := range cues {
			names = append(names, strings.ToUpper(string(cue[:1]))+string(cue[1:]))
		}
		return names
	}()
)

func newSound(l *Lab) station { return &sound{Lab: l} }

func (s *sound) advance() {
	if s.due(&s.auto) {
		s.try()
	}
	s.scope.follow(s.effects, s.moment.Now)
}

func (s *sound) try() { s.play(audio.Pop) }

func (s *sound) play(cue audio.Cue) {
	s.played++
	s.scope.trigger(s.moment.Now)
	s.effects.TrySound(cue, game.Streak(s.streak))
}

func (s *sound) stage(action input.Action) {
	const columns, gap, height = 5, 6, 40
	p := s.ui
	s.beginStage(action, p.Panel)
	s.scope.draw(s.Lab)
	p.Label(draw.Rect{X: sweepRect.X, Y: sweepRect.Y + sweepRect.H - 14, W: sweepRect.W, H: 18}, s.phrase("%.0f played", float32(s.played)), 15, p.Quiet, draw.AlignRight)
	width := (scopeRect.W + gap) / columns
	for i, cue := range cues {
		r := draw.Rect{X: scopeRect.X + width*float32(i%columns), Y: scopeRect.Y + scopeRect.H + 16 + (height+gap)*float32(i/columns), W: width - gap, H: height}
		if p.Key(r, cueNames[i]) {
			s.effects.Bend(r)
			s.play(cue)
		}
	}
}

func (s *sound) controls(rows *column) {
	rows.toggle("Sound", effects.SoundOn)
	rows.dial("Wave", effects.PopWave)
	rows.dial("Pitch", effects.PopPitch)
	rows.dial("Glide", effects.PopGlide)
	rows.dial("Length", effects.PopLength)
	rows.dial("Detune", effects.PopDetune)
	rows.slider("Streak", &s.streak, ui.Scale{High: 24, Step: 1}, s.phrase("×%.0f", float32(s.streak)))
	if rows.flip("Ducking", &s.Feel.Switches[effects.DuckingOn]) {
		// Ducking shows only on another sound, so put a long one under a fanfare.
		s.effects.SetFeel(s.Feel)
		s.play(audio.Lost)
		s.play(audio.Fanfare)
	}
	rows.flip("Tap for me", &s.auto.on)
}

func (s *sound) hindrance() string {
	switch {
	case !s.Feel.Switches[effects.SoundOn]:
		return "The Sound switch is off."
	case s.moment.Muted:
		return "Muted (M, or Settings)."
	}
	return ""
}
