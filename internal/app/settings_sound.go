package app

import (
	"fmt"
	"slices"

	"numberhunt/render/draw"
)

func (s *settingsScreen) soundTab(rows *form) {
	p, settings := &s.ui, &s.settings
	rows.gap = 11
	audible := !settings.Muted
	p.Toggle(rows.row("Sound", s.join(p.Layout.Label(s.mapper.MuteKey()), " switches it on any screen.")), &audible)
	settings.Muted = !audible
	s.percentRow(rows.row("Volume", ""), &settings.Volume, 0, 100)
	s.percentRow(rows.row("Music", ""), &settings.Music, 0, 100)
	p.Toggle(rows.row("Mono", "Both players in both ears."), &settings.Mono)
	s.outputRow(rows)

	text := s.aside("Try it", p.Panel)
	p.AddParticles(s.effects.Particles())
	tile := draw.Centered(asideRect.Center(), 108, 92)
	s.sampleTile(tile.Move(-72, 0), 0)
	s.sampleTile(tile.Move(72, 0), 1)
	text.Y += 250
	p.Paragraph(text, "Each player sounds from their own side. The pitch climbs with a streak.", 17, p.Quiet, draw.AlignCenter)
}

func (s *settingsScreen) outputRow(rows *form) {
	devices, playing := s.desktop.SoundDevices()
	chosen, note := s.settings.OutputDevice, "Devices appear here as you plug them in."
	choices := append([]string{""}, devices...)
	if !slices.Contains(choices, chosen) {
		choices, note = append(choices, chosen), "Not connected, so the system's default plays."
	}
	if !playing {
		note = "No sound device was found. The game is silent."
	}
	shown := shorten(chosen, 34)
	if chosen == "" {
		shown = "System default"
	}
	row := rows.row("Output", note)
	row.Wide = true
	step := s.ui.Stepper(row, shown)
	s.settings.OutputDevice = choices[cycle(slices.Index(choices, chosen), step, len(choices))]
}

// shorten cuts the middle from a long name: devices often differ only at the end.
func shorten(name string, most int) string {
	letters := []rune(name)
	if len(letters) <= most {
		return name
	}
	return fmt.Sprintf("%s…%s", string(letters[:most/2]), string(letters[len(letters)-most/2+1:]))
}
