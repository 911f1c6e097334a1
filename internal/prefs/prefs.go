// Package prefs holds the settings while the game runs. Screens edit them in
// place, and Commit passes on what has changed.
package prefs

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

// Motion is whether motion is reduced now, and on whose word.
type Motion struct {
	Reduced bool
	Source  string // as the event log spells it
}

// Prefs is the settings, and what follows from them.
type Prefs struct {
	setting.Settings
	// MotionFromFlag is true until the player changes the choice that a flag made.
	MotionFromFlag bool
	// FirstRun is true from a start with no settings file until a game has been chosen.
	FirstRun bool
	System   func() system.Preference
	Changed  func()
	Announce func(string)
	// SystemLanguage is the game's nearest to the system's.
	SystemLanguage words.Language

	committed setting.Settings
}

// New returns preferences whose three functions are still to be set.
func New(settings setting.Settings) *Prefs { return &Prefs{Settings: settings, committed: settings} }

// Commit calls Changed if any setting has been edited since it last did.
func (p *Prefs) Commit() {
	if p.Settings == p.committed {
		return
	}
	if p.ReducedMotion != p.committed.ReducedMotion {
		p.MotionFromFlag = false
	}
	p.committed = p.Settings
	p.Changed()
}

// Motion weighs the setting, the flag and the system.
func (p *Prefs) Motion() Motion {
	switch {
	case p.ReducedMotion == setting.FollowSystem:
		// Not knowing yet counts as reduced: nothing moves before the answer is in.
		return Motion{p.System() != system.FullMotion, "system"}
	case p.MotionFromFlag:
		return Motion{p.ReducedMotion == setting.ReduceMotion, "flag"}
	}
	return Motion{p.ReducedMotion == setting.ReduceMotion, "settings"}
}

// Strengths is how much of each effect the player wants.
func (p *Prefs) Strengths() effects.Strengths {
	return effects.Strengths{
		Reduced: p.Motion().Reduced,
		Shake:   p.Shake.Share(), Flash: p.Flash.Share(), Particles: p.Particles.Share(),
		Squash: p.Squash.Share(), Hitstop: p.Hitstop.Share(),
	}
}

// ToggleMute switches the sound, and says so.
func (p *Prefs) ToggleMute() {
	p.Muted = !p.Muted
	p.Announce(p.SoundState())
}

// ToggleMotion switches reduced motion at once, and says so.
func (p *Prefs) ToggleMotion() {
	if p.Motion().Reduced {
		p.ReducedMotion = setting.FullMotion
	} else {
		p.ReducedMotion = setting.ReduceMotion
	}
	p.Commit()
	p.Announce(p.MotionState())
}

// StepSpeech goes on to the next amount of speech, and says so.
func (p *Prefs) StepSpeech() {
	p.Speech = (p.Speech + 1) % setting.Speech(len(setting.SpeechNames))
	if p.Muted {
		p.Announce(words.InTurn(p.SpeechState(), p.SoundState()))
	} else {
		p.Announce(p.SpeechState())
	}
}

// SpeechState says how much the game says aloud.
func (p *Prefs) SpeechState() string { return words.SpeechState(int(p.Speech)) }

// SoundState says whether the sound is on.
func (p *Prefs) SoundState() string { return words.SoundState(!p.Muted) }

// MotionState says whether motion is reduced.
func (p *Prefs) MotionState() string {
	return words.MotionState(p.Motion().Reduced, p.ReducedMotion == setting.FollowSystem)
}
