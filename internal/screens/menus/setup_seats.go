package menus

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/party"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// seatRows is how many seats the screen has room for.
const seatRows = 2

func (s *setup) hear(device input.Device) {
	s.heardLast++
	s.heard[device] = s.heardLast
}

func (s *setup) seats() lineup.Lineup { return s.party().Seats }

func (s *setup) party() party.Party {
	var shown lineup.Lineup
	copy(shown[:seatRows], s.prefs.Lineup[:])
	return party.Party{Seats: shown}.Filled(&s.prefs.Settings)
}

func (s *setup) seat(seats lineup.Lineup) {
	s.prefs.Lineup = seats
	s.Devices.Seat(seats)
}

// asksForSeat reports a button on a device with no seat. The mouse asks by
// clicking on the hint, as its other clicks work the menu.
func (s *setup) asksForSeat(action input.Action) bool {
	isButton := action.Verb == input.Press || action.Verb == input.Other
	leaving := s.Devices.GoesBack(action) && s.heard[action.Device] > 0 // it has read "B Back"
	aloneAtOnce := s.Focus.Y == startButton.Y && s.Focus != startButton // the presser needs no seat for those
	return isButton && !leaving && !aloneAtOnce && action.Device != input.Mouse && s.mayJoin(action.Device)
}

func (s *setup) mayJoin(device input.Device) bool {
	return device != input.NoDevice && device != s.arranger && s.seats().SeatOf(device) == game.Nobody
}

// admit gives a device the seat that is least likely to be someone's.
func (s *setup) admit(device input.Device) {
	claim := func(c lineup.Controller) int {
		switch {
		case !s.Devices.Present(c.Device):
			return -2
		case c.Device == input.NoDevice:
			return 0
		case s.heard[c.Device] == 0:
			return -1
		}
		return s.heard[c.Device]
	}
	var seat game.Seat
	for other := range game.Seat(seatRows) {
		if claim(s.seats()[other]) <= claim(s.seats()[seat]) {
			seat = other
		}
	}
	seats := s.seats().With(seat, lineup.Person(device))
	if seats[0].Device == input.Arrows && seats[1].Device == input.WASD {
		// Each panel goes to its player's side of the keyboard, with their name and handicaps.
		slices.Reverse(seats[:seatRows])
		slices.Reverse(s.prefs.Names[:seatRows])
		slices.Reverse(s.prefs.Handicaps[:seatRows])
	}
	s.seat(seats)
	s.Effects.Menu.Toy(seatBadge(seats.SeatOf(device)), seats.SeatOf(device), 12)
}

func seatRow(seat game.Seat) draw.Rect {
	return draw.Rect{X: screens.MenuLeft, Y: 102 + 96*float32(seat), W: screens.FormWidth, H: 90}
}

func seatBadge(seat game.Seat) draw.Rect {
	return draw.Centered(seatRow(seat).At(0, 0.5).Add(draw.Vec{X: 48}), 56, 56)
}

func (s *setup) seatChoice(seat game.Seat, action input.Action) {
	p, c := s.UI, s.seats()[seat]
	row := ui.Row{Rect: seatRow(seat), Label: s.party().Name(&s.prefs.Settings, seat), Note: s.describe(c), Indent: 72}
	if c.IsBot {
		row.Label = words.Player(seat)
	}
	step := p.Stepper(row, s.Devices.ControllerName(c))
	if step != 0 {
		choices := slices.DeleteFunc(lineup.Choices(seat), func(other lineup.Controller) bool {
			return other != c && (!s.Devices.Present(other.Device) || s.seats().SeatOf(other.Device) != game.Nobody ||
				other == lineup.Controller{} && !s.allowsSolo())
		})
		c = choices[ui.Cycle(slices.Index(choices, c), step, len(choices))]
		if c.IsBot {
			s.prefs.Bot = c.Level
		}
		s.seat(s.seats().With(seat, c))
		s.arranger = action.Device
	}
	p.Pose = s.Effects.Menu.TapPose(seatBadge(seat))
	if seat < s.seats().Seats() {
		s.UI.Badge(seat, seatBadge(seat).Center(), 28)
	} else {
		p.Ring(seatBadge(seat).Center(), 28, 4, p.Track)
	}
	p.Pose = draw.Pose{}
}

func (s *setup) describe(c lineup.Controller) string {
	switch {
	case c.IsBot:
		return words.Bots[c.Level].Note.String()
	case c.Device == input.NoDevice:
		return words.AgainstTheClock.String()
	case !s.Devices.Present(c.Device):
		return words.NotPluggedIn.String()
	case c.Device == input.Mouse:
		return words.HowMouseWorks(s.Devices.PressLabel(c.Device))
	case c.Device.IsPad():
		return words.HowPadWorks(s.Devices.PressLabel(c.Device))
	}
	return words.HowKeysWork(s.Devices.MoveLabels(c.Device), s.Devices.PressLabel(c.Device))
}

func (s *setup) joinHint() string {
	free, key := s.seats().FreeKeys(), ""
	if s.mayJoin(free) {
		key = s.Devices.PressLabel(free)
	}
	return words.HowToJoin(key, s.Devices.Name(free), s.mayJoin(input.Mouse))
}
