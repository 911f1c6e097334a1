package settings

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

func (s *screen) soundRows(rows *screens.Form) {
	p, settings := s.UI, s.prefs
	rows.Gap = 6
	audible := !settings.Muted
	p.Toggle(snugRow(rows, "sound", words.Sound.String(), words.MuteNote(p.KeyName(s.Devices.MuteKey()))), &audible)
	settings.Muted = !audible
	percentRow(p, snugRow(rows, "volume", words.Volume.String(), ""), &settings.Volume, 0, 100)
	percentRow(p, snugRow(rows, "music", words.Music.String(), ""), &settings.Music, 0, 100)
	p.Toggle(snugRow(rows, "mono", words.Mono.String(), words.MonoNote.String()), &settings.Mono)
	s.outputRow(rows)
	amount := int(settings.Speech)
	p.Choice(snugRow(rows, "speech", words.Speech.String(), ""), &amount, words.SpeechChoices.Strings())
	settings.Speech = setting.Speech(amount)

	text := aside(p, words.TryIt.String(), p.Panel)
	p.AddParticles(s.Effects.Particles())
	tile := draw.Centered(screens.AsideRect.Center(), 108, 92).Move(-72, -88)
	for seat := range game.Seat(game.MaxSeats) {
		s.sampleTile(tile.Move(144*float32(seat%2), 120*float32(seat/2)), seat)
	}
	text.Y += 262
	p.Paragraph(text, words.SoundSampleNote.String(), 17, p.Quiet, draw.AlignCenter)
}

// snugRow is lower than the usual one, so that six fit.
func snugRow(rows *screens.Form, name ui.Name, label, note string) ui.Row {
	height := float32(50)
	if note != "" {
		height = (screens.AsideRect.H-5*rows.Gap)/3 - height
	}
	return ui.Row{Name: name, Rect: rows.Next(height), Label: label, Note: note}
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
	row := snugRow(rows, "output", words.Output.String(), note.String())
	row.Wide = true
	step := s.UI.Stepper(row, shown)
	s.prefs.OutputDevice = choices[ui.Cycle(slices.Index(choices, chosen), step, len(choices))]
}
