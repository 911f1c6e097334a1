package standings

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
)

// How long the standings take over things.
const (
	beforeTally = 600 * time.Millisecond
	pointGap    = 260 * time.Millisecond
	deafness    = 1200 * time.Millisecond // everyone is still pressing when a game ends
	mashGap     = 400 * time.Millisecond  // a press this soon after one that was ignored is ignored too
	ponderStep  = 700 * time.Millisecond
	ponderSteps = 6 // whole laps of the offer, so that a bot's highlight ends on its pick
	showPick    = 1800 * time.Millisecond
)

// standings is the screen between two games. The points are handed out, and whoever is last picks the next game.
type standings struct {
	screens.Menu
	party    *Party
	prefs    *prefs.Prefs
	ceremony *ceremony
	stir     screens.Stir
	tally

	chooser  game.Seat
	offer    []tournament.Game
	picked   bool
	pondered int           // how many steps a bot has thought for
	due      time.Duration // of the next step of the highlight, or the start of the picked game
}

func newStandings(kit screens.Kit, prefs *prefs.Prefs, party *Party) *standings {
	s := &standings{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn(cardNames[1])}, party: party, prefs: prefs, ceremony: newCeremony(kit), tally: newTally(party)}
	s.Layout = s.layout
	s.chooser, s.offer = party.Choice()
	if s.botChooses() {
		s.Focus.Set(cardNames[party.BotChoice()])
	}
	return s
}

func (s *standings) Traits() screens.Traits {
	return screens.Traits{Name: "standings", Live: !s.counted || s.goesOnByItself(), Board: s}
}

// Open is also for coming back from the pause, so that nothing happens the moment that it closes.
func (s *standings) Open(at time.Duration) screens.Reply {
	s.stir = screens.NewStir(s.Now(), s.cardRect(s.highlighted()).Center())
	s.nextPoint, s.DeafUntil, s.due = at+beforeTally, at+deafness, at+showPick
	return screens.Reply{}
}

func (s *standings) botChooses() bool { return s.party.Players[s.chooser].IsBot }

func (s *standings) hops() bool { return s.party.latest().match.IsOneButton(s.chooser) }

func (s *standings) goesOnByItself() bool { return s.picked || s.botChooses() || s.hops() }

// HasOneButton implements screens.Board.
func (s *standings) HasOneButton(device input.Device) bool {
	return s.party.latest().match.HasOneButton(device)
}

// HoldPauses implements screens.Board.
func (s *standings) HoldPauses(device input.Device) bool { return s.HasOneButton(device) }

func (s *standings) Advance(until time.Duration) screens.Reply {
	s.count(until)
	for s.goesOnByItself() && s.due < until {
		switch {
		case s.picked:
			return screens.Reply{To: screens.NextGame, At: s.due}
		case s.hops():
			s.highlight(ui.Cycle(s.highlighted(), 1, len(s.offer)))
			s.due += time.Duration(s.party.latest().match.Rules.Config().Hop) * time.Millisecond
		case s.pondered == ponderSteps:
			s.pick(s.party.BotChoice(), s.due)
		default:
			s.pondered++
			s.due += ponderStep
			if s.ceremony.IsStaged() {
				s.highlight((s.party.BotChoice() + s.pondered) % len(s.offer))
			}
		}
	}
	return screens.Reply{}
}

func (s *standings) highlighted() int { return slices.Index(cardNames, s.Focus.Name) }

func (s *standings) shows(place int) bool { return !s.picked || place == s.highlighted() }

func (s *standings) highlight(place int) {
	s.Focus.Set(cardNames[place])
	s.stir.Touch(s.Now(), s.cardRect(place).Center())
	s.Feedback.Tick()
}

func (s *standings) pick(place int, at time.Duration) {
	s.party.Choose(place)
	s.Focus.Set(cardNames[place])
	s.picked, s.due = true, at+showPick
	s.stir.Touch(s.Now(), s.cardRect(place).Center())
	s.Feedback.Bend(s.cardRect(place))
	s.ceremony.Pick(s.chooser, s.cardRect(place))
}

func (s *standings) Handle(action input.Action) screens.Reply {
	isPress := action.Verb == input.Press
	switch {
	case devices.TogglesPause(action), action.Verb == input.Hold, ui.Clicks(action, pauseButton),
		action.Verb == input.Blur && s.goesOnByItself():
		return screens.Over(newPause(s))
	case isPress && action.At < s.DeafUntil:
		s.DeafUntil = max(s.DeafUntil, action.At+mashGap)
	case s.picked:
	case s.botChooses() && isPress:
		s.pick(s.party.BotChoice(), action.At)
		return screens.Reply{Answered: true}
	case s.MayPickFor(s.party.Players, s.chooser, action.Device):
		return screens.Reply{Answered: s.choose(action)}
	}
	switch seat := s.party.Players.SeatOf(action.Device); {
	case isPress && seat != game.Nobody:
		s.Feedback.IdlePress(seat, s.laneRect(s.party.Side(seat)))
	case isPress && !ui.Aims(action):
		s.Feedback.IdlePress(game.Nobody, promptLine)
	default:
		return screens.Reply{}
	}
	return screens.Reply{Answered: true}
}

func (s *standings) choose(action input.Action) (answered bool) {
	if ui.Aims(action) && s.HasOneButton(action.Device) {
		return false
	}
	return s.RunAlongCards(action, &s.stir) || s.picked
}

func (s *standings) layout(action input.Action) {
	s.drawPicture()
	for place, offered := range s.offer {
		card := ui.Control{ID: ui.ID{Name: cardNames[place]}, Role: ui.Button, Rect: s.cardRect(place), Label: words.Modes[offered.Mode].Name.String()}
		if offered.Twist != game.NoTwist {
			card.Value = words.Twists[offered.Twist].Name.String()
		}
		if s.shows(place) && s.UI.Declare(card).Pressed {
			s.pick(place, action.At)
		}
	}
	s.UI.PointerOnly("pause", pauseButton, words.Pause.String())
}
