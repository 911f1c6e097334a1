package settings

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

func (s *screen) soundRows(rows *screens.Form) {
	p, settings := s.UI, s.prefs
	rows.Gap = 11
	audible := !settings.Muted
	p.Toggle(rows.Row("sound", words.Sound.String(), words.MuteNote(p.KeyName(s.Devices.MuteKey()))), &audible)
	settings.Muted = !audible
	percentRow(p, rows.Row("volume", words.Volume.String(), ""), &settings.Volume, 0, 100)
	percentRow(p, rows.Row("music", words.Music.String(), ""), &settings.Music, 0, 100)
	p.Toggle(rows.Row("mono", words.Mono.String(), words.MonoNote.String()), &settings.Mono)
	s.outputRow(rows)

	text := aside(p, words.TryIt.String(), p.Panel)
	p.AddParticles(s.Effects.Particles())
	tile := draw.Centered(screens.AsideRect.Center(), 108, 92).Move(-72, -88)
	for seat := range game.Seat(game.MaxSeats) {
		s.sampleTile(tile.Move(144*float32(seat%2), 120*float32(seat/2)), seat)
	}
	text.Y += 262
	p.Paragraph(text, words.SoundSampleNote.String(), 17, p.Quiet, draw.AlignCenter)
}

func (s *screen) outputRow(rows *screens.Form) {
	devices, playing := s.hardware.SoundDevices()
	chosen, note := s.prefs.OutputDevice, words.OutputNote
	choices := append([]string{""}, devices...)
	if !slices.Contains(choices, chosen) {
		choices, note = append(choices, chosen), words.OutputMissing
	}
	if !playing {
		note = words.OutputNone
	}
	shown := words.Shorten(chosen, 34)
	if chosen == "" {
		shown = words.OutputDefault.String()
	}
	row := rows.Row("output", words.Output.String(), note.String())
	row.Wide = true
	step := s.UI.Stepper(row, shown)
	s.prefs.OutputDevice = choices[ui.Cycle(slices.Index(choices, chosen), step, len(choices))]
}
