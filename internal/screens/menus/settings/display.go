package settings

import (
	"runtime"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

func (s *screen) displayRows(rows *screens.Form) {
	p, settings := s.UI, s.prefs
	p.Toggle(rows.Row("fullscreen", words.Fullscreen.String(), fullscreenNote()), &settings.Fullscreen)
	p.Toggle(rows.Row("vsync", words.Vsync.String(), ""), &settings.VSync)
	s.frameCapRow(rows)
	p.Toggle(rows.Row("larger-text", words.LargerText.String(), ""), &settings.LargerText)
	p.Toggle(rows.Row("high-contrast", words.HighContrast.String(), ""), &settings.HighContrast)

	text := aside(s.UI, words.Preview.String(), p.Panel)
	hud.SampleBoard(&p.Painter, draw.Vec{X: text.X, Y: text.Y + 60}, game.Config{Seats: 2})
	text.Y += 250
	p.Paragraph(text, words.FrameRateNote.String(), 17, p.Quiet, draw.AlignCenter)
}

func (s *screen) frameCapRow(rows *screens.Form) {
	current := s.prefs.FrameCap
	caps := []setting.FPS{setting.ScreenRate, 30, 60, 120, 144, 240}
	at, listed := slices.BinarySearch(caps, current)
	if !listed { // typed into the file
		caps = slices.Insert(caps, at, current)
	}
	shown := words.ScreenRate.String()
	if current != setting.ScreenRate {
		shown = words.FrameRate(int(current))
	}
	s.prefs.FrameCap = caps[ui.Cycle(at, s.UI.Stepper(rows.Row("frame-cap", words.FrameCap.String(), ""), shown), len(caps))]
}

// fullscreenNote does not offer F11 on a Mac, where that key belongs to the system.
func fullscreenNote() string {
	if runtime.GOOS == "darwin" {
		return words.MacFullscreenNote.String()
	}
	return words.FullscreenNote.String()
}
