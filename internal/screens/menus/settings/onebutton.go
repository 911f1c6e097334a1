package settings

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var hopScale = ui.Scale{Low: int(game.ShortestHop), High: int(game.LongestHop), Step: 100}

// sampleHops is how many hops the preview makes after a change. Then it rests, as every menu does.
const sampleHops = 6

func (s *screen) oneButtonRows(rows *screens.Form, action input.Action) {
	p := s.UI
	rows.Gap = 8
	hop := int(s.prefs.Hop)
	if p.Dial(rows.Row("hop", words.HopTime.String(), words.HopTimeNote.String()), &hop, hopScale, words.Millis(hop)) {
		p.Tick()
		s.prefs.Hop, s.hopsBegan = game.Millis(hop), action.At
	}
	for seat, key := range [...]input.Device{input.Key1, input.Key2} {
		s.controls.bindingRow(rows.Row(ui.Name(key.String()), words.OneKeySeat(seat+1), ""), input.Slot{Device: key, Verb: input.Press}, action)
	}
	s.switchRow(rows)

	text := aside(p, words.Preview.String(), p.Panel)
	hops, waited := s.sampleHop()
	hud.SampleHop(&p.Painter, draw.Vec{X: text.X, Y: text.Y + 8}, hops, waited)
	text.Y += 156
	if s.controls.message != "" {
		s.controls.drawMessage(text, s.controls.message, p.Tile)
		return
	}
	for _, line := range words.OneButtonGuide {
		text.Y += p.Paragraph(text, line.String(), 16, p.Tile, draw.AlignLeft) + 8
	}
}

// switchRow can switch the one button off. Only holding that button switches it on, so that nobody is left with one that they cannot press.
func (s *screen) switchRow(rows *screens.Form) {
	p, only := s.UI, s.prefs.Switch
	card := rows.Next(screens.AsideRect.Y + screens.AsideRect.H - rows.Y)
	text := draw.Rect{X: card.X + 24, Y: card.Y + 14, W: card.W - 48, H: 34}
	p.Card(card, 16, p.Panel)
	if only == (input.Switch{}) {
		p.Label(text, words.NoOneButtonYet.String(), 22, p.Tile, draw.AlignLeft)
		p.Paragraph(text.Move(0, 44), words.HowToSwitchOneButtonOn.String(), 18, p.Quiet, draw.AlignLeft)
		return
	}
	p.Label(text, words.OneButtonIs(s.Devices.Label(only.Device, only.Control)), 22, p.Tile, draw.AlignLeft)
	p.Paragraph(text.Move(0, 44), words.WhatOneButtonDoes.String(), 18, p.Quiet, draw.AlignLeft)
	label := words.SwitchOneButtonOff
	off := draw.Rect{X: text.X, Y: card.Y + card.H - 66, W: text.W, H: 48}
	s.switchingOff = s.switchingOff && s.Focus.Name == "switch-off"
	if s.switchingOff {
		label = words.PressAgainToSwitchOff
	}
	if !p.Key("switch-off", off, label.String()) {
		return
	}
	p.Squash(off)
	if s.switchingOff {
		s.prefs.Switch = input.Switch{}
		s.prefs.Announce(words.OneButtonIsOff.String())
		s.Next = screens.Go(screens.Title) // where holding it switches it on again
	}
	s.switchingOff = !s.switchingOff
}

func (s *screen) sampleHop() (hops int, waited float32) {
	hop, since := time.Duration(s.prefs.Hop)*time.Millisecond, s.Now()-s.hopsBegan
	if s.hopsBegan == 0 || since >= sampleHops*hop {
		return sampleHops, 0.7
	}
	return int(since / hop), 1 - s.Effects.Gauge(1-float32(since%hop)/float32(hop))
}
