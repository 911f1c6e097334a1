package onebutton

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/notices"
	"numberhunt/render/draw"
)

const (
	// A hold shows once it is plainly longer than a press.
	holdShowsAfter = 500 * time.Millisecond
	pipTime        = 250 * time.Millisecond
	pipPitch       = 16
)

// A sign is one line on what the button does now. During a hold it has a row of pips, which light one by one.
type sign struct {
	text      string
	lit, pips int
}

func holdSign(text string, held, whole time.Duration) sign {
	return sign{text, int(held / pipTime), int(whole / pipTime)}
}

func (d *Driver) sign() sign {
	if o := &d.offer; o.isOpen() && d.Now()-o.since >= holdShowsAfter {
		return holdSign(words.KeepHoldingToSwitch(!o.turnsOff), d.Now()-o.since, switchTime)
	}
	board := d.screen.Traits().Board
	for _, p := range d.players {
		switch {
		case !p.isRunning() || d.Now()-p.since < holdShowsAfter:
		case board == nil:
			return holdSign(words.KeepHoldingToGoBack.String(), d.Now()-p.since, holdTime)
		case board.HoldPauses(p.device):
			return holdSign(words.KeepHoldingToPause.String(), d.Now()-p.since, holdTime)
		}
	}
	if board != nil {
		return sign{}
	}
	return sign{text: d.advice()}
}

func (d *Driver) advice() string {
	for _, p := range d.players {
		switch {
		case !d.isStepping(p):
		case d.isAtHome():
			return words.HowOneButtonWorksOnTitle(d.Devices.PressLabel(p.device), d.holdTurnsOff(p.device))
		default:
			return words.HowOneButtonWorks(d.Devices.PressLabel(p.device))
		}
	}
	switch user := d.firstUser(); {
	case user != input.NoDevice:
		return words.HowToWakeOneButton(d.Devices.PressLabel(user))
	case d.isAtHome():
		return words.OneButtonInvitation.String()
	}
	return ""
}

// Draw puts the sign where notices go.
func (d *Driver) Draw() {
	s := d.sign()
	if s.text == "" {
		return
	}
	p, place, pipsWidth := d.UI, d.screen.Traits().Notices, pipPitch*float32(s.pips)
	text := place.Plate(p.Font.Width(s.text, p.TextSize(notices.TextSize)) + pipsWidth + 8)
	p.Card(place.Plate(text.W+28), text.H/2, p.Panel)
	text.W -= pipsWidth
	p.Label(text, s.text, notices.TextSize, p.Tile, draw.AlignCenter)
	for pip := range s.pips {
		color := p.Track
		if pip < s.lit {
			color = p.Accent().Bright
		}
		p.Disc(text.At(1, 0.5).Add(draw.Vec{X: pipPitch * (float32(pip) + 0.75)}), 5.5, color)
	}
}
