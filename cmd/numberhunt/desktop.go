package main

import (
	"time"

	"numberhunt/audio"
	"numberhunt/audio/speaker"
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/setting"
)

// desktop is the real app.Desktop.
type desktop struct {
	*window.Window
	motion   *system.MotionWatcher
	mixer    *audio.Mixer
	speaker  func() *speaker.Speaker
	voice    *speech.Voice
	saver    *setting.Saver
	settings setting.Settings
	phones   string // where to listen, from --phones
}

func (d *desktop) Apply(settings setting.Settings) {
	before := d.settings
	d.settings = settings
	d.setLevels()
	if settings.OutputDevice != before.OutputDevice {
		d.speaker().Choose(settings.OutputDevice)
	}
	if displayOf(settings) != displayOf(before) {
		d.SetDisplay(displayOf(settings))
	}
	d.saver.Save(settings)
}

func (d *desktop) setLevels() {
	volume := d.settings.Volume.Share()
	if d.settings.Muted {
		volume = 0
	}
	d.mixer.SetVolume(volume)
	d.mixer.SetMusicVolume(d.settings.Music.Share())
	d.mixer.SetMono(d.settings.Mono)
}

func (d *desktop) SetMood(mood audio.Mood) {
	d.mixer.SetMood(mood)
	d.mixer.SetSpeaking(d.IsSpeaking())
}

func (d *desktop) Today() time.Time { return time.Now() }

func (d *desktop) MotionPreference() system.Preference { return d.motion.Preference() }

func (d *desktop) SoundDevices() (names []string, playing bool) {
	status := d.speaker().Status()
	return status.Devices, status.Playing
}

// hasDefaultSize tells the first window, which follows the screen's scale, from a size that
// the player chose. That is saved as it was, so it cannot grow from one launch to the next.
func hasDefaultSize(s setting.Settings) bool {
	defaults := setting.Defaults()
	return s.Width == defaults.Width && s.Height == defaults.Height
}

// startingMonitor is the main one for a window.
func startingMonitor(s setting.Settings) window.Monitor {
	if !s.Fullscreen {
		return ""
	}
	return window.Monitor(s.Monitor)
}

func displayOf(s setting.Settings) window.Display {
	return window.Display{Fullscreen: s.Fullscreen, VSync: s.VSync, FrameCap: int(s.FrameCap)}
}
