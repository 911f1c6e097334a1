package app

import (
	"slices"
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/save/store"
	"numberhunt/render/draw"
)

func (s *settingsScreen) displayTab(rows *form) {
	p, settings := &s.ui, &s.settings
	p.Toggle(rows.row("Fullscreen", "F11 or Alt+Enter switches it on any screen."), &settings.Fullscreen)
	p.Toggle(rows.row("Vsync", ""), &settings.VSync)
	s.frameCapRow(rows)
	p.Toggle(rows.row("Larger text", ""), &settings.LargerText)
	p.Toggle(rows.row("High contrast", ""), &settings.HighContrast)

	text := s.aside("Preview", p.Panel)
	s.sampleBoard(draw.Vec{X: text.X, Y: text.Y + 60}, game.Config{Seats: 2})
	text.Y += 250
	p.Paragraph(text, "The frame rate never changes the rules or who gets a cell.", 17, p.Quiet, draw.AlignCenter)
}

func (s *settingsScreen) frameCapRow(rows *form) {
	current := s.settings.FrameCap
	caps := []store.FPS{store.ScreenRate, 30, 60, 120, 144, 240}
	at, listed := slices.BinarySearch(caps, current)
	if !listed { // typed into the file
		caps = slices.Insert(caps, at, current)
	}
	shown := "Screen's rate"
	if current != store.ScreenRate {
		shown = strconv.Itoa(int(current)) + " fps"
	}
	s.settings.FrameCap = caps[cycle(at, s.ui.Stepper(rows.row("Frame cap", ""), shown), len(caps))]
}
