package devices

import (
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// DrawControls reminds a player of their real keys, on a line and above it.
func (s *Set) DrawControls(device input.Device, line draw.Rect) {
	s.LabelFor(device)
	defer s.LabelFor(s.Last)
	p := s.painter
	defer p.Respeak(p.Unspoken()) // a cluster of keys means nothing in a row
	if device.IsOneKey() {
		s.DrawOneButton(device, line)
		return
	}
	if device.Points() {
		p.Label(line, s.Name(device), 18, p.Quiet, draw.AlignCenter)
		return
	}
	for verb := input.Up; verb.Moves(); verb++ {
		if !p.FitsSmallKeycap(s.Control(device, verb)) {
			s.listControls(device, line)
			return
		}
	}
	key := draw.Rect{X: line.X + 2, Y: line.Y, W: 31, H: line.H}
	p.Keycap(key.Move(35, -32), s.Control(device, input.Up))
	for i, verb := range [...]input.Verb{input.Left, input.Down, input.Right} {
		p.Keycap(key.Move(35*float32(i), 0), s.Control(device, verb))
	}
	press := draw.Rect{X: line.X + 114, Y: line.Y, W: 76, H: line.H}
	p.Keycap(press, s.Control(device, input.Press))
	if device.IsPad() {
		p.Label(press.Move(0, -32), s.Name(device), 16, p.Quiet, draw.AlignCenter)
	}
}

// DrawOneButton is DrawControls for someone who plays with the device's press alone.
func (s *Set) DrawOneButton(device input.Device, line draw.Rect) {
	s.LabelFor(device)
	defer s.LabelFor(s.Last)
	p, press := s.painter, s.Control(device, input.Press)
	p.Label(line.Move(0, -32), words.OneButton.String(), 16, p.Quiet, draw.AlignCenter)
	p.Keycap(draw.Centered(line.Center(), min(max(p.KeycapWidth(press), 2*line.H), line.W), line.H), press)
}

// DrawPressHint shows the control that a device taps with, and what that does now.
func (s *Set) DrawPressHint(device input.Device, line draw.Rect, text string) {
	if device.IsPhone() {
		s.painter.Label(line, words.OnYourPhone.String(), 17, s.painter.Quiet, draw.AlignCenter)
		return
	}
	s.LabelFor(device)
	defer s.LabelFor(s.Last)
	s.painter.HintIn(line, s.Control(device, input.Press), text)
}

// listControls spells out names that are too long for a keycap.
func (s *Set) listControls(device input.Device, line draw.Rect) {
	const pitch = 21
	p := s.painter
	for verb := input.Up; verb <= input.Press; verb++ {
		row := draw.Rect{X: line.X + 14, Y: line.Y + 8 - pitch*float32(input.Press-verb), W: line.W - 14, H: pitch}
		p.Label(row, words.Verbs[verb].String(), 15, p.Quiet, draw.AlignLeft)
		row.X, row.W = row.X+62, row.W-62
		p.Label(row, p.KeyName(s.Control(device, verb)), 15, p.Tile, draw.AlignLeft)
	}
}
