package app

import (
	"maps"
	"time"

	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/ui"
)

// Systems give no notice of a new keyboard layout. Asking allocates, so a live match never does.
const layoutCheckEvery = time.Second

// conditions are what the effects depend on that can change without a setting being edited.
type conditions struct {
	motion      prefs.Motion
	board       *hud.View
	pace        float32
	fastForward bool
}

func (a *App) conditions() conditions {
	now := conditions{motion: a.prefs.Motion(), board: a.board(), pace: 1}
	if playback := a.traits().Playback; playback.IsReplay {
		now.pace, now.fastForward = playback.Pace, playback.FastForward
	}
	return now
}

// RememberSize records the size that the player has given the window.
func (a *App) RememberSize(width, height setting.Pixels) {
	a.prefs.Width = min(max(width, setting.MinWidth), setting.MaxSide)
	a.prefs.Height = min(max(height, setting.MinHeight), setting.MaxSide)
}

// RememberFullscreen records that the system has taken the window into or out of fullscreen.
func (a *App) RememberFullscreen(on bool) { a.prefs.Fullscreen = on }

// RememberMonitor records where fullscreen should open next time.
func (a *App) RememberMonitor(name string) { a.prefs.Monitor = name }

func (a *App) applySettings() {
	a.desktop.Apply(a.prefs.WithoutPhones())
	a.useLanguage()
	a.configure()
}

func (a *App) follow() {
	if a.conditions() != a.applied {
		a.configure()
	}
}

func (a *App) readLayout() {
	if t := a.traits(); t.ShowsMatch && t.Board != nil || a.now < a.nextLayoutCheck {
		return
	}
	a.nextLayoutCheck = a.now + layoutCheckEvery
	layout := a.desktop.KeyboardLayout()
	maps.DeleteFunc(layout, func(_ input.Control, label string) bool { return !a.ui.Font.Has(label) })
	if !maps.Equal(layout, a.ui.Layout) {
		a.ui.Layout = layout
		a.configure()
	}
}

// configure derives all that follows from the settings, the desktop and the screen on show.
func (a *App) configure() {
	now := a.conditions()
	if now.motion != a.applied.motion {
		a.log.Motion(now.motion.Reduced, now.motion.Source)
	}
	a.applied, a.cards.stirred = now, a.now
	a.ui.Theme = ui.NewTheme(a.prefs.HighContrast, a.prefs.LargerText)
	a.kit.Devices.Rebind(a.prefs.Bindings, a.prefs.Switch, a.prefs.DeadZone.Share())

	var stage effects.Stage
	for seat, colors := range a.ui.Seats {
		stage.Colors[seat], stage.Washes[seat] = colors.Bright, colors.Wash
	}
	if len(a.stack) > 0 {
		a.top().Stage(&stage)
	}
	strengths := a.prefs.Strengths()
	strengths.Reduced = strengths.Reduced || now.fastForward
	a.kit.Effects.Configure(strengths, stage)
	a.kit.Effects.SetPace(now.pace)
}
