package app

import (
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// setup is where players take seats and pick the options.
type setup struct {
	menu
	seats lineup.Lineup
	// remembered is false for a bot match or a time trial, which should not cost two people their seats.
	remembered bool
	// heard numbers the devices in the order they were last used here; 0 is not at all.
	heard     [input.Pad4 + 1]int
	heardLast int
	// arranger chose the seats by hand. It needs none itself, so its press is a press.
	arranger input.Device
}

var (
	startButton = draw.Rect{X: menuLeft, Y: 564, W: formWidth, H: 76}
	hintLine    = draw.Rect{X: menuLeft + 150, Y: footerTop, W: menuWidth - 150, H: 40}
)

func newSetup(a *App, seats lineup.Lineup, remembered bool) *setup {
	s := &setup{menu: menu{App: a, focus: startButton}, remembered: remembered}
	s.widgets = s.layout
	s.hear(a.lastDevice)
	s.seat(seats)
	return s
}

func (s *setup) name() string { return "setup" }

func (s *setup) hear(device input.Device) {
	s.heardLast++
	s.heard[device] = s.heardLast
}

func (s *setup) seat(seats lineup.Lineup) {
	s.seats = seats
	s.mapper.SetSeated(seats[0].Device, seats[1].Device)
	if s.remembered {
		s.settings.Lineup = seats
	}
}

func (s *setup) handle(action input.Action) {
	switch {
	case s.asksForSeat(action):
		s.join(action.Device)
	case s.goesBack(action):
		s.show(newTitle(s.App))
	case action.Verb == input.Start:
		s.startMatch(s.seats, action.At)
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
	leaving := s.goesBack(action) && s.heard[action.Device] > 0 // it has read "B Back"
	return isButton && !leaving && action.Device != input.Mouse && s.mayJoin(action.Device)
}

func (s *setup) mayJoin(device input.Device) bool {
	return device != input.NoDevice && device != s.arranger && s.seats.SeatOf(device) == game.Nobody
}

// join gives a device the seat that is least likely to be someone's.
func (s *setup) join(device input.Device) {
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
	if solo := !s.remembered && s.seats[1].Device == input.NoDevice; solo || claim(s.seats[0]) < claim(s.seats[1]) {
		seat = 0
	}
	seats := s.seats.With(seat, lineup.Person(device))
	if seats[0].Device == input.Arrows && seats[1].Device == input.WASD {
		seats[0], seats[1] = seats[1], seats[0] // each panel on its player's side of the keyboard
	}
	s.seat(seats)
	s.effects.Toy(seatBadge(seats.SeatOf(device)), seats.SeatOf(device), 12)
}

func seatRow(seat game.Seat) draw.Rect {
	return draw.Rect{X: menuLeft, Y: 124 + 118*float32(seat), W: formWidth, H: 106}
}

func seatBadge(seat game.Seat) draw.Rect {
	return draw.Centered(seatRow(seat).At(0, 0.5).Add(draw.Vec{X: 56}), 64, 64)
}

var (
	callSetNames = []string{"Easy", "Mixed", "Maths"}
	callSetNotes = [...]string{"Ranges and digits: Over 75, Has a 7", "Adds odd, even and multiples", "Adds primes, factors and digit sums"}
	roundNames   = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"}
)

func (s *setup) layout(action input.Action) {
	s.heading("Take a seat")
	for seat := range game.Seat(len(s.seats)) {
		s.seatChoice(seat, action)
	}

	rows := form{y: 360, gap: 12}
	calls := int(s.settings.Calls)
	s.ui.Choice(rows.row("Calls", callSetNotes[calls]), &calls, callSetNames)
	s.settings.Calls = game.CallSet(calls)
	if s.seats.Seats() > 1 {
		rounds := s.settings.Rounds - 1
		row := rows.row("Rounds to win", "")
		row.Wide = true
		s.ui.Choice(row, &rounds, roundNames)
		s.settings.Rounds = rounds + 1
	}

	if s.ui.Button(startButton, "Start") {
		s.startMatch(s.seats, action.At)
	}
	if s.backButton() {
		s.show(newTitle(s.App))
	}
	s.ui.Label(hintLine, s.joinHint(), 17, s.ui.Quiet, draw.AlignRight)
	s.howToPlay(draw.Rect{X: 804, Y: 124, W: 316, H: 511}, s.seats.Seats())
	s.ui.AddParticles(s.effects.Particles())

	if clicks(action, hintLine) && s.mayJoin(input.Mouse) {
		s.join(input.Mouse)
	}
}

func (s *setup) seatChoice(seat game.Seat, action input.Action) {
	p, c := &s.ui, s.seats[seat]
	row := ui.Row{Rect: seatRow(seat), Label: playerName(seat), Note: s.describe(c), Indent: 84}
	if step := p.Stepper(row, s.controllerName(c)); step != 0 {
		choices := slices.DeleteFunc(lineup.Choices(seat), func(other lineup.Controller) bool {
			return other != c && (!s.mapper.Present(other.Device) || s.seats.SeatOf(other.Device) != game.Nobody)
		})
		s.seat(s.seats.With(seat, choices[cycle(slices.Index(choices, c), step, len(choices))]))
		s.arranger = action.Device
	}
	p.Pose = s.effects.TapPose(seatBadge(seat))
	if seat < s.seats.Seats() {
		s.badge(seat, seatBadge(seat).Center(), 32)
	} else {
		p.Ring(seatBadge(seat).Center(), 32, 4, p.Track)
	}
	p.Pose = draw.Pose{}
}

func (s *setup) describe(c lineup.Controller) string {
	switch {
	case c.IsBot:
		return [...]string{"Takes its time, and slips", "A fair fight", "Reads fast and rarely slips"}[c.Level]
	case c.Device == input.NoDevice:
		return "A time trial: one board, against the clock"
	case !s.mapper.Present(c.Device):
		return "Not plugged in"
	}
	press := s.ui.Layout.Label(s.control(c.Device, input.Press))
	switch {
	case c.Device == input.Mouse:
		return "Point to move; " + press + " to tap"
	case c.Device.IsPad():
		return "D-pad or stick to move; " + press + " to tap"
	}
	return strings.Join(s.moveLabels(c.Device), ", ") + " to move; " + press + " to tap"
}

func (s *setup) joinHint() string {
	hint := "To take a seat, press a button on a pad"
	if free := s.seats.FreeKeys(); s.mayJoin(free) {
		hint += ", or " + s.ui.Layout.Label(s.control(free, input.Press)) + " for the " + s.deviceName(free)
	}
	if s.mayJoin(input.Mouse) {
		hint += ", or click here"
	}
	return hint
}
