package menus

import (
	"cmp"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/party"
	"numberhunt/internal/screens/prefs"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// setup is where players take seats and pick the options.
type setup struct {
	screens.Menu
	prefs *prefs.Prefs
	// heard numbers the devices in the order they were last used here; 0 is not at all.
	heard     map[input.Device]int
	heardLast int
	// arranger chose the seats by hand. It needs none itself, so its press is a press.
	arranger input.Device
}

var (
	startButton = draw.Rect{X: screens.MenuLeft, Y: 570, W: 250, H: 76}
	hintLine    = draw.Rect{X: screens.MenuLeft + 150, Y: screens.FooterTop, W: screens.MenuWidth - 150, H: 40}
)

// NewSetup returns the screen for the mode in the settings.
func NewSetup(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	s := &setup{Menu: screens.Menu{Kit: kit, Focus: startButton}, prefs: prefs, heard: map[input.Device]int{}}
	s.Layout = s.layout
	s.hear(kit.Devices.Last)
	s.seat(prefs.Lineup)
	return s
}

func (s *setup) Name() string { return "setup" }

func (s *setup) Handle(action input.Action) (reply screens.Reply) {
	switch {
	case s.asksForSeat(action):
		s.admit(action.Device)
		reply.Answered = true
	case s.Devices.GoesBack(action):
		reply = screens.Go(screens.Title)
	case action.Verb == input.Start:
		reply = screens.Play(s.party(), action.At)
	default:
		reply = s.Menu.Handle(action)
	}
	if action.Verb <= input.Press || action.Verb == input.Other {
		s.hear(action.Device)
	}
	return reply
}

func (s *setup) layout(action input.Action) {
	p, seats := s.UI, s.seats()
	config := s.party().Config(&s.prefs.Settings)
	p.Label(draw.Rect{X: screens.MenuLeft, Y: 32, W: screens.MenuWidth, H: 56}, words.Modes[config.Mode].Name.String(), 48, p.Tile, draw.AlignLeft)
	for seat := range game.Seat(seatRows) {
		s.seatChoice(seat, action)
	}
	for seat := range seats.Seats() {
		r := draw.Rect{X: screens.MenuLeft + 313*float32(seat), Y: 294, W: 307, H: 46}
		if seats[seat].IsBot {
			continue
		}
		if p.Key(r, "") {
			s.Effects.Menu.Tick()
			s.Next = screens.Reply{To: screens.Page, Page: newPlayerPage(s.Kit, s.prefs, seat, action)}
		}
		color := p.Tile
		if s.Focus == r {
			color = p.Ink
		}
		p.Label(draw.Rect{X: r.X + 54, Y: r.Y, W: r.W - 66, H: r.H}, cmp.Or(words.Handicaps(config, seat), words.NameAndHandicaps.String()), 18, color, draw.AlignLeft)
		p.Disc(r.At(0.09, 0.5), 16, p.Ink)
		s.UI.Badge(seat, r.At(0.09, 0.5), 13)
	}
	s.options()
	s.startButtons(action)
	s.BackButton(screens.Title)
	p.Label(hintLine, s.joinHint(), 17, p.Quiet, draw.AlignRight)
	hud.Lesson{Config: config, Daily: s.prefs.PlaysDailyBoard()}.Draw(&p.Painter, draw.Rect{X: 804, Y: 102, W: 316, H: 539})
	p.AddParticles(s.Effects.Particles())

	if ui.Clicks(action, hintLine) && s.mayJoin(input.Mouse) {
		s.admit(input.Mouse)
		p.Answer()
	}
}

// startButtons lets whoever presses play at once without a second person, and costs the pair no seats.
func (s *setup) startButtons(action input.Action) {
	alone := party.Party{Seats: lineup.Lineup{lineup.Person(action.Device)}, Lead: max(s.seats().SeatOf(action.Device), 0)}
	if action.Device == input.NoDevice {
		alone.Seats[0] = s.seats()[0]
	}
	start := func(r draw.Rect, label string, who party.Party) {
		if s.UI.Button(r, label) {
			s.Next = screens.Play(who, action.At)
		}
	}
	start(startButton, words.Start.String(), s.party())
	next := draw.Rect{X: screens.MenuLeft + 258, Y: startButton.Y, W: 214, H: startButton.H}
	if !s.allowsSolo() {
		next.W = screens.FormWidth - 258
	}
	start(next, words.Bots[s.prefs.Bot].Versus.String(), party.Party{Seats: alone.Seats.With(1, lineup.Bot(s.prefs.Bot)), Lead: alone.Lead})
	if s.allowsSolo() {
		next.X, next.W = screens.MenuLeft+480, 140
		start(next, words.Alone.String(), alone)
	}
}

func (s *setup) allowsSolo() bool {
	fewest, _ := s.prefs.Mode.Seats()
	return fewest == 1
}
