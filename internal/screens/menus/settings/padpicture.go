package settings

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The controls that are known take this seat's colour, and the one being asked for takes the accent.
const learnedSeat game.Seat = 1

const dpadKey, dpadReach = 60, 62

var (
	padBody    = draw.Rect{X: 330, Y: 132, W: 620, H: 250}
	dpadCenter = draw.Vec{X: padBody.X + 140, Y: padBody.Y + 130}
	tapCenter  = draw.Vec{X: padBody.X + padBody.W - 140, Y: dpadCenter.Y}

	padKeys = [pads.StepCount]draw.Rect{
		pads.Up:    draw.Centered(dpadCenter, dpadKey, dpadKey).Move(0, -dpadReach),
		pads.Down:  draw.Centered(dpadCenter, dpadKey, dpadKey).Move(0, dpadReach),
		pads.Left:  draw.Centered(dpadCenter, dpadKey, dpadKey).Move(-dpadReach, 0),
		pads.Right: draw.Centered(dpadCenter, dpadKey, dpadKey).Move(dpadReach, 0),
		pads.Tap:   draw.Centered(tapCenter, 124, 124+ui.LipHeight),
		pads.Pause: draw.Centered(padBody.At(0.52, 0.25), 76, 48),
	}
	padKeyRadii = [pads.StepCount]float32{14, 14, 14, 14, 62, 21}
	stepVerbs   = [...]input.Verb{pads.Up: input.Up, pads.Down: input.Down, pads.Left: input.Left, pads.Right: input.Right}
)

// drawPad shows a pad with just the six controls that the game needs.
func (s *padSetup) drawPad() {
	p := s.UI
	drawPadShell(p, 2, p.Edge)
	drawPadShell(p, 0, p.Panel)
	p.Disc(dpadCenter, 14, p.Track)
	for step := range pads.StepCount {
		s.drawPadKey(step)
		light, color := padBody.At(0.52, 0.8).Add(draw.Vec{X: 22 * (float32(step) - 2.5)}), p.Track
		if step < s.step {
			color = p.Seats[learnedSeat].Bright
		}
		p.Disc(light, 7, color)
	}
}

func drawPadShell(p *ui.Context, grow float32, color draw.Color) {
	for _, side := range [...]float32{-1, 1} {
		shoulder := padBody.Center().Add(draw.Vec{X: side * 225})
		p.Line(shoulder, shoulder.Add(draw.Vec{X: side * 24, Y: 104}), 170+2*grow, color)
	}
	p.Box(padBody.Grow(grow), 115+grow, color)
}

func (s *padSetup) drawPadKey(step pads.Step) {
	p, r, radius := s.UI, padKeys[step], padKeyRadii[step]
	colors, sign := ui.Accent{Bright: p.Track, Deep: p.Ink}, p.Quiet
	switch {
	case step == s.lit:
		colors, sign = p.Accent(), p.Ink
		p.Outline(r.Grow(7), radius+7, 3.5, colors.Bright) // so that colour is not the only sign
	case step < s.step:
		colors, sign = p.Seats[learnedSeat], p.Ink
	}
	p.Pose = s.Feedback.TapPose(r)
	face := ui.Face(r)
	if step == s.step && s.setup.Held {
		face = face.Move(0, ui.LipHeight)
		p.Box(face, radius, colors.Bright)
	} else {
		p.Raised(r, radius, colors.Bright, colors.Deep)
	}
	switch step {
	case pads.Tap:
		p.Label(face.Grow(-14), words.Verbs[input.Press].String(), 30, sign, draw.AlignCenter)
	case pads.Pause:
		for _, offset := range [...]float32{-7, 7} {
			p.Box(draw.Centered(face.Center(), 7, 20).Move(offset, 0), 2, sign)
		}
	default:
		p.Chevron(face.Center(), stepVerbs[step], 11, sign)
	}
	p.Pose = draw.Pose{}
}
