package settings

import (
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var motionTile = draw.Centered(screens.AsideRect.Center(), 150, 92)

func (s *screen) motionRows(rows *screens.Form) {
	settings := s.prefs
	choice := int(settings.ReducedMotion)
	changed := s.UI.Choice(rows.Row("reduced-motion", words.ReducedMotion.String(), s.motionNote()), &choice, words.MotionChoices.Strings())
	settings.ReducedMotion = setting.Motion(choice)

	rows.Y += 2
	for _, effect := range [...]struct {
		name     ui.Name
		label    words.Text
		strength *setting.Percent
	}{
		{"shake", words.ScreenShake, &settings.Shake}, {"flash", words.Flash, &settings.Flash}, {"particles", words.Particles, &settings.Particles},
		{"squash", words.Squash, &settings.Squash}, {"hitstop", words.Hitstop, &settings.Hitstop},
	} {
		changed = percentRow(s.UI, rows.Row(effect.name, effect.label.String(), ""), effect.strength, 0, 100) || changed
	}
	if changed {
		s.sample(motionTile, 0)
	}

	text := aside(s.UI, words.TryIt.String(), s.Feedback.SampleColor(s.UI.Panel))
	s.UI.AddParticles(s.Effects.Particles())
	s.sampleTile(motionTile, 0)
	if s.prefs.Motion().Reduced {
		text.Y += 250
		s.UI.Paragraph(text, words.StrengthsUnused.String(), 17, s.UI.Quiet, draw.AlignCenter)
	}
}

func (s *screen) motionNote() string {
	switch {
	case s.prefs.ReducedMotion != setting.FollowSystem:
		return words.ReducedMotionNote.String()
	case s.prefs.Motion().Reduced:
		return words.SystemAsksForLess.String()
	}
	return words.SystemAsksForFull.String()
}
