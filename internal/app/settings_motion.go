package app

import (
	"numberhunt/internal/save/store"
	"numberhunt/render/draw"
)

var (
	motionNames = []string{"System", "On", "Off"}
	motionTile  = draw.Centered(asideRect.Center(), 150, 92)
)

func (s *settingsScreen) motionTab(rows *form) {
	settings := &s.settings
	choice := int(settings.ReducedMotion)
	changed := s.ui.Choice(rows.row("Reduced motion", s.motionNote()), &choice, motionNames)
	settings.ReducedMotion = store.Motion(choice)

	rows.y += 2
	for _, effect := range [...]struct {
		label    string
		strength *store.Percent
	}{
		{"Screen shake", &settings.Shake}, {"Flash", &settings.Flash}, {"Particles", &settings.Particles},
		{"Squash", &settings.Squash}, {"Hitstop", &settings.Hitstop},
	} {
		changed = s.percentRow(rows.row(effect.label, ""), effect.strength, 0, 100) || changed
	}
	if changed {
		s.sample(motionTile, 0)
	}

	text := s.aside("Try it", s.effects.SampleColor(s.ui.Panel))
	s.ui.AddParticles(s.effects.Particles())
	s.sampleTile(motionTile, 0)
	if s.motion.reduced {
		text.Y += 250
		s.ui.Paragraph(text, "Motion is reduced, so the five strengths have no effect.", 17, s.ui.Quiet, draw.AlignCenter)
	}
}

func (s *settingsScreen) motionNote() string {
	switch {
	case s.settings.ReducedMotion != store.FollowSystem:
		return "On: no shake, flash, squash or particles. Same game."
	case s.motion.reduced:
		return "Your system asks for less motion, so it is on."
	}
	return "Your system does not ask for less motion, so it is off."
}
