package app

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// setup is where players take seats and pick the options.
type setup struct {
	menu
	// heard numbers the devices in the order they were last used here; 0 is not at all.
	heard     [input.Pad4 + 1]int
	heardLast int
	// arranger chose the seats by hand. It needs none itself, so its press is a press.
	arranger input.Device
}

var (
	startButton = draw.Rect{X: menuLeft, Y: 570, W: 250, H: 76}
	hintLine    = draw.Rect{X: menuLeft + 150, Y: footerTop, W: menuWidth - 150, H: 40}
)

func newSetup(a *App) *setup {
	s := &setup{menu: menu{App: a, focus: startButton}}
	s.widgets = s.layout
	s.hear(a.lastDevice)
	s.seat(a.settings.Lineup)
	return s
}

func (s *setup) name() string { return "setup" }

func (s *setup) hear(device input.Device) {
	s.heardLast++
	s.heard[device] = s.heardLast
}

func (s *setup) seats() lineup.Lineup { return s.filled(s.settings.Lineup) }

func (s *setup) party() party { return party{seats: s.seats()} }

func (s *setup) seat(seats lineup.Lineup) {
	s.settings.Lineup = seats
	s.mapper.SetSeated(seats[0].Device, seats[1].Device)
}

func (s *setup) handle(action input.Action) {
	switch {
	case s.asksForSeat(action):
		s.admit(action.Device)
	case s.goesBack(action):
		s.show(newTitle(s.App))
	case action.Verb == input.Start:
		s.startMatch(s.party(), action.At)
	default:
		s.run(action)
	}
	if action.Verb <= input.Press || action.Verb == input.Other {
		s.hear(action.Device)
	}
}

// asksForSeat reports a button on a device with no seat. The mouse asks by
// clicking on the hint, as its other clicks work the menu.
func (s *setup) asksForSeat(action input.Action) bool {
	isButton := action.Verb == input.Press || action.Verb == input.Other
	leaving := s.goesBack(action) && s.heard[action.Device] > 0         // it has read "B Back"
	aloneAtOnce := s.focus.Y == startButton.Y && s.focus != startButton // the presser needs no seat for those
	return isButton && !leaving && !aloneAtOnce && action.Device != input.Mouse && s.mayJoin(action.Device)
}

func (s *setup) mayJoin(device input.Device) bool {
	return device != input.NoDevice && device != s.arranger && s.seats().SeatOf(device) == game.Nobody
}

// admit gives a device the seat that is least likely to be someone's.
func (s *setup) admit(device input.Device) {
	claim := func(c lineup.Controller) int {
		switch {
		case !s.mapper.Present(c.Device):
			return -2
		case c.Device == input.NoDevice:
			return 0
		case s.heard[c.Device] == 0:
			return -1
		}
		return s.heard[c.Device]
	}
	seat := game.Seat(1)
	if claim(s.seats()[0]) < claim(s.seats()[1]) {
		seat = 0
	}
	seats := s.seats().With(seat, lineup.Person(device))
	if seats[0].Device == input.Arrows && seats[1].Device == input.WASD {
		// Each panel goes to its player's side of the keyboard, with their name and handicaps.
		slices.Reverse(seats[:])
		slices.Reverse(s.settings.Names[:])
		slices.Reverse(s.settings.Handicaps[:])
	}
	s.seat(seats)
	s.effects.Toy(seatBadge(seats.SeatOf(device)), seats.SeatOf(device), 12)
}

func seatRow(seat game.Seat) draw.Rect {
	return draw.Rect{X: menuLeft, Y: 102 + 96*float32(seat), W: formWidth, H: 90}
}

func seatBadge(seat game.Seat) draw.Rect {
	return draw.Centered(seatRow(seat).At(0, 0.5).Add(draw.Vec{X: 48}), 56, 56)
}

func (s *setup) layout(action input.Action) {
	p, seats := &s.ui, s.seats()
	config := s.configFor(s.party())
	p.Label(draw.Rect{X: menuLeft, Y: 32, W: menuWidth, H: 56}, modeNames[config.Mode], 48, p.Tile, draw.AlignLeft)
	for seat := range game.Seat(len(seats)) {
		s.seatChoice(seat, action)
	}
	for seat := range seats.Seats() {
		r := draw.Rect{X: menuLeft + 313*float32(seat), Y: 294, W: 307, H: 46}
		if seats[seat].IsBot {
			continue
		}
		if p.Key(r, "") {
			s.show(newPlayerPage(s, seat, action))
		}
		words := p.Tile
		if s.focus == r {
			words = p.Ink
		}
		p.Label(draw.Rect{X: r.X + 54, Y: r.Y, W: r.W - 66, H: r.H}, cmp.Or(s.handicapWords(config, seat), "Name and handicaps"), 18, words, draw.AlignLeft)
		p.Disc(r.At(0.09, 0.5), 16, p.Ink)
		s.badge(seat, r.At(0.09, 0.5), 13)
	}
	s.options()
	s.startButtons(action)
	if s.backButton() {
		s.show(newTitle(s.App))
	}
	p.Label(hintLine, s.joinHint(), 17, p.Quiet, draw.AlignRight)
	s.howToPlay(draw.Rect{X: 804, Y: 102, W: 316, H: 539}, config)
	p.AddParticles(s.effects.Particles())

	if clicks(action, hintLine) && s.mayJoin(input.Mouse) {
		s.admit(input.Mouse)
	}
}

// startButtons lets whoever presses play at once without a second person, and costs the pair no seats.
func (s *setup) startButtons(action input.Action) {
	p, alone := &s.ui, party{lineup.Lineup{lineup.Person(action.Device)}, max(s.seats().SeatOf(action.Device), 0)}
	if action.Device == input.NoDevice {
		alone.seats[0] = s.seats()[0]
	}
	if p.Button(startButton, "Start") {
		s.startMatch(s.party(), action.At)
	}
	rival, next := lineup.Bot(s.settings.Bot), draw.Rect{X: menuLeft + 258, Y: startButton.Y, W: 214, H: startButton.H}
	if s.settings.Mode == game.DuelMode {
		next.W = formWidth - 258
	}
	if p.Button(next, [...]string{"Vs easy bot", "Vs normal bot", "Vs hard bot"}[rival.Level]) {
		s.startMatch(party{alone.seats.With(1, rival), alone.lead}, action.At)
	}
	if next.X, next.W = menuLeft+480, 140; s.settings.Mode != game.DuelMode && p.Button(next, "Alone") {
		s.startMatch(alone, action.At)
	}
}

func (s *setup) seatChoice(seat game.Seat, action input.Action) {
	p, c := &s.ui, s.seats()[seat]
	row := ui.Row{Rect: seatRow(seat), Label: s.seatName(s.party(), seat), Note: s.describe(c), Indent: 72}
	if c.IsBot {
		row.Label = defaultName(seat)
	}
	if step := p.Stepper(row, s.controllerName(c)); step != 0 {
		choices := slices.DeleteFunc(lineup.Choices(seat), func(other lineup.Controller) bool {
			return other != c && (!s.mapper.Present(other.Device) || s.seats().SeatOf(other.Device) != game.Nobody ||
				other == lineup.Controller{} && s.settings.Mode == game.DuelMode)
		})
		if c = choices[cycle(slices.Index(choices, c), step, len(choices))]; c.IsBot {
			s.settings.Bot = c.Level
		}
		s.seat(s.seats().With(seat, c))
		s.arranger = action.Device
	}
	p.Pose = s.effects.TapPose(seatBadge(seat))
	if seat < s.seats().Seats() {
		s.badge(seat, seatBadge(seat).Center(), 28)
	} else {
		p.Ring(seatBadge(seat).Center(), 28, 4, p.Track)
	}
	p.Pose = draw.Pose{}
}

func (s *setup) describe(c lineup.Controller) string {
	switch {
	case c.IsBot:
		return [...]string{"Takes its time, and slips", "A fair fight", "Reads fast and rarely slips"}[c.Level]
	case c.Device == input.NoDevice:
		return "One board, against the clock"
	case !s.mapper.Present(c.Device):
		return "Not plugged in"
	}
	press := s.ui.Layout.Label(s.control(c.Device, input.Press))
	switch {
	case c.Device == input.Mouse:
		return s.join("Point to move; ", press, " to tap")
	case c.Device.IsPad():
		return s.join("D-pad or stick to move; ", press, " to tap")
	}
	keys := s.moveLabels(c.Device)
	return s.join(keys[0], ", ", keys[1], ", ", keys[2], ", ", keys[3], " to move; ", press, " to tap")
}

func (s *setup) joinHint() string {
	hint := "To take a seat, press a button on a pad"
	if free := s.seats().FreeKeys(); s.mayJoin(free) {
		hint = s.join(hint, ", or ", s.ui.Layout.Label(s.control(free, input.Press)), " for the ", s.deviceName(free))
	}
	if s.mayJoin(input.Mouse) {
		hint = s.join(hint, ", or click here")
	}
	return hint
}
