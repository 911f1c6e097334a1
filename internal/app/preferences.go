package app

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// motion is whether motion is reduced now, and on whose word.
type motion struct {
	reduced  bool
	source   string
	fromFlag bool
}

// RememberSize records the size that the player has given the window.
func (a *App) RememberSize(width, height store.Pixels) {
	a.settings.Width = min(max(width, store.MinWidth), store.MaxSide)
	a.settings.Height = min(max(height, store.MinHeight), store.MaxSide)
}

// applySettings passes on whatever the screens changed in this frame.
func (a *App) applySettings() {
	if a.settings == a.applied {
		return
	}
	if a.settings.ReducedMotion != a.applied.ReducedMotion {
		a.motion.fromFlag = false
	}
	a.applied = a.settings
	a.desktop.Apply(a.settings)
	a.configure()
}

// followDesktop picks up changes made outside the game.
func (a *App) followDesktop() {
	if newLayout := a.readLayout(); newLayout || a.wantedMotion() != a.motion {
		a.configure()
	}
}

func (a *App) wantedMotion() motion {
	m := motion{reduced: a.settings.ReducedMotion == store.ReduceMotion, source: "settings", fromFlag: a.motion.fromFlag}
	switch {
	case a.settings.ReducedMotion == store.FollowSystem:
		// Not knowing yet counts as reduced: nothing moves before the answer is in.
		m.reduced, m.source = a.desktop.MotionPreference() != system.FullMotion, "system"
	case m.fromFlag:
		m.source = "flag"
	}
	return m
}

// configure derives all that follows from the settings and the desktop.
func (a *App) configure() {
	s := &a.settings
	if wanted := a.wantedMotion(); wanted != a.motion {
		a.motion = wanted
		a.log.Motion(wanted.reduced, wanted.source)
	}
	a.ui.Theme = ui.NewTheme(s.HighContrast, s.LargerText)
	a.mapper.Configure(s.Bindings, a.ui.Layout, s.DeadZone.Share())
	a.nameDevices()
	stage := effects.Stage{Colors: [...]draw.Color{a.ui.Seats[0].Bright, a.ui.Seats[1].Bright}}
	if m := a.matchOnShow(); m != nil {
		m.arena.stage(&stage)
		stage.Solo = m.rules.Seats() == 1
	}
	a.effects.Configure(
		effects.Strengths{
			Reduced: a.motion.reduced || a.isFastForwarding(),
			Shake:   s.Shake.Share(), Flash: s.Flash.Share(), Particles: s.Particles.Share(),
			Squash: s.Squash.Share(), Hitstop: s.Hitstop.Share(),
		},
		stage)
}

func (a *App) toggleMute() {
	a.settings.Muted = !a.settings.Muted
	a.announce(a.soundState())
	a.effects.Tick()
}

func (a *App) toggleMotion() {
	a.settings.ReducedMotion = store.ReduceMotion
	if a.motion.reduced {
		a.settings.ReducedMotion = store.FullMotion
	}
	a.applySettings()
	a.announce(a.motionState())
	a.effects.Tick()
}

func (a *App) soundState() string {
	if a.settings.Muted {
		return "Sound off"
	}
	return "Sound on"
}

func (a *App) motionState() string {
	bySystem := a.settings.ReducedMotion == store.FollowSystem
	switch {
	case a.motion.reduced && bySystem:
		return "Reduced motion: on (system)"
	case a.motion.reduced:
		return "Reduced motion: on"
	case bySystem:
		return "Reduced motion: off (system)"
	}
	return "Reduced motion: off"
}
