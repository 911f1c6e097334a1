package match

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// With this many seats, there is still a match when one of them stands empty.
const fewestToCarryOn = 3

// offerWithoutPad shows what can be done about a lost pad other than plugging one in, and counts its buttons.
func (p *pause) offerWithoutPad(empty game.Seat, action input.Action) (buttons int) {
	place, spare := resumeButton, p.spareDevice()
	if spare != input.NoDevice {
		p.offerDevice(place, spare, empty, action)
		place = secondButton
		buttons++
	}
	if m := p.live.match; m.Rules.Seats() >= fewestToCarryOn {
		p.Link("carry-on", place, words.CarryOnWithout(m.Players[empty].Name.Shown()), screens.Back)
		buttons++
	}
	return buttons
}

// spareDevice is one that every computer has and no seat uses, or input.NoDevice.
func (p *pause) spareDevice() input.Device {
	for _, device := range [...]input.Device{input.Arrows, input.WASD, input.Mouse} {
		if p.isFree(device) {
			return device
		}
	}
	return input.NoDevice
}

// offerDevice lets only a free device take the seat, so a rival's taps cannot give it away.
func (p *pause) offerDevice(place draw.Rect, spare input.Device, empty game.Seat, action input.Action) {
	label := words.OrUseMouse.String()
	if spare != input.Mouse {
		label = words.OrUseKeys(p.Devices.PressLabel(spare), p.Devices.Name(spare))
	}
	pressed := p.UI.Button("use-spare", place, label)
	canAim := !action.Device.IsOneKey() || p.live.match.IsOneButton(empty) // a cursor cannot start to hop in mid-match
	switch {
	case pressed && p.isFree(action.Device) && canAim:
		p.reseat(empty, action.Device)
	case pressed && ui.Aims(action):
		p.reseat(empty, spare)
	}
}

func (p *pause) isFree(device input.Device) bool {
	return device != input.NoDevice && p.live.match.Players.SeatOf(device) == game.Nobody
}

func (p *pause) reseat(seat game.Seat, device input.Device) {
	m := p.live.match
	m.Players[seat].Controller = seating.Person(device)
	p.Devices.Seat(m.Players.Lineup())
}

// seatOf is the seat that a device plays. Any player may pick a twist for one whose pad is away.
func (l *Live) seatOf(device input.Device) game.Seat {
	seat := l.match.Players.SeatOf(device)
	if seat == game.Nobody || l.match.Stage() != play.Choosing {
		return seat
	}
	chooser, _ := l.match.Rules.TwistChoice()
	if !l.Devices.Present(l.match.Players[chooser].Device) {
		return chooser
	}
	return seat
}
