package trail

import (
	"slices"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/juice"
)

// How long a pick takes over things.
const (
	firstCard, cardGap = 450 * time.Millisecond, 170 * time.Millisecond
	ponderStep         = 700 * time.Millisecond
	ponderSteps        = 3 // a whole lap, so that a bot's highlight ends on its pick
	showPick           = 1500 * time.Millisecond
	lingeringHops      = 2 // on the middle card, before a one-button highlight sets off
)

const offered = 3

var cardNames = ui.Numbered("perk", offered)

// Keeper is the app's part in a pick.
type Keeper interface {
	// Offered is called once the cards can be picked.
	Offered()
	Picked(game.Perk)
}

// picking is the screen after a board that was passed.
type picking struct {
	scenery
	prefs  *prefs.Prefs
	keeper Keeper

	picker game.Seat
	offer  [offered]game.Perk
	isNew  [offered]bool
	deals  [offered]juice.Trigger
	dealt  int

	isOpen, picked bool
	pondered       int
	due            time.Duration // of the opening, the next step of the highlight, or the next board
}

// NewPicking takes the names of the perks that have been found before.
func NewPicking(kit screens.Kit, prefs *prefs.Prefs, trek *Trek, found []string, keeper Keeper) screens.Screen {
	s := &picking{scenery: newScenery(kit, trek, cardNames[1]), prefs: prefs, keeper: keeper, picker: trek.Picker(trek.Seats()), offer: trek.Offer()}
	s.Layout, s.feeling, s.stop = s.layout, s.feel, trek.Board()-1
	s.DeafUntil = s.opened + deafness
	for i, perk := range s.offer {
		s.isNew[i] = len(found) > 0 && !slices.Contains(found, perk.String())
	}
	if trek.Latest.Ending == Passed {
		s.stamp = s.fire()
		s.Feedback.StartCount()
		s.Feedback.Burst(stopAt(s.stop), s.picker)
		s.Effects.SoundFrom(game.Nobody, audio.Stamp, 1)
	}
	return s
}

func (s *picking) Traits() screens.Traits {
	return screens.Traits{Name: "perks", Live: s.goesOnByItself(), Board: s}
}

// Open is also for coming back from the pause, so that nothing happens the moment that it closes.
func (s *picking) Open(time.Duration) screens.Reply {
	s.due = max(s.Now(), s.opened) + deafness
	return screens.Reply{}
}

func (s *picking) botPicks() bool { return s.trek.Players[s.picker].IsBot }

func (s *picking) hops() bool { return s.HasOneButton(s.trek.Players[s.picker].Device) }

func (s *picking) goesOnByItself() bool { return !s.isOpen || s.picked || s.botPicks() || s.hops() }

// HasOneButton implements screens.Board.
func (s *picking) HasOneButton(device input.Device) bool {
	return s.trek.Team.Handicap(s.trek.Players.SeatOf(device)).OneButton
}

// HoldPauses implements screens.Board.
func (s *picking) HoldPauses(device input.Device) bool { return s.HasOneButton(device) }

func (s *picking) Advance(until time.Duration) screens.Reply {
	s.deal(until)
	hop := time.Duration(s.trek.Team.Hop) * time.Millisecond
	for s.goesOnByItself() && s.due < until {
		switch {
		case !s.isOpen:
			s.isOpen, s.due = true, s.due+max(lingeringHops*hop, ponderStep)
			s.keeper.Offered()
		case s.picked:
			return screens.Reply{To: screens.Trail, At: s.due}
		case s.hops():
			s.highlight(ui.Cycle(s.highlighted(), 1, offered))
			s.due += hop
		case s.pondered == ponderSteps:
			s.pickForBot(s.due)
		default:
			s.pondered++
			s.due += ponderStep
			if s.isStaged() {
				s.highlight(ui.Cycle(s.highlighted(), 1, offered))
			}
		}
	}
	return screens.Reply{}
}

// deal lays the cards one after another, each a note higher. A boss has the last word.
func (s *picking) deal(until time.Duration) {
	for ; s.dealt < offered && s.opened+firstCard+cardGap*time.Duration(s.dealt) < until; s.dealt++ {
		s.deals[s.dealt] = s.fire()
		s.Effects.SoundFrom(game.Nobody, audio.Chain, game.Streak(2*s.dealt))
		if s.dealt == offered-1 && s.trek.Board().IsBoss() {
			s.Effects.Sound(audio.MatchPoint)
		}
	}
}

func (s *picking) highlighted() int { return slices.Index(cardNames, s.Focus.Name) }

func (s *picking) highlight(place int) {
	s.Focus.Set(cardNames[place])
	s.stir.Touch(s.Now(), cardRect(place).Center())
	s.Feedback.Tick()
}

func (s *picking) pickForBot(at time.Duration) {
	s.pick(slices.Index(s.offer[:], s.trek.BotPick()), at)
}

func (s *picking) pick(place int, at time.Duration) {
	s.keeper.Picked(s.offer[place])
	s.Focus.Set(cardNames[place])
	s.picked, s.due = true, at+showPick
	s.stop, s.walk = s.trek.Board(), s.fire()
	card := cardRect(place)
	s.stir.Touch(s.Now(), stopAt(s.stop+1))
	s.Feedback.Bend(card)
	s.Feedback.Burst(card.At(0, 0.2), s.picker)
	s.Feedback.Burst(card.At(1, 0.2), s.picker)
	s.Effects.SoundFrom(s.picker, audio.Pick, 0)
	s.Effects.Sound(audio.Chime)
}

func (s *picking) Handle(action input.Action) screens.Reply {
	isPress := action.Verb == input.Press
	switch {
	case devices.TogglesPause(action), action.Verb == input.Hold, ui.Clicks(action, pauseButton),
		action.Verb == input.Blur && (s.picked || s.botPicks() || s.hops()):
		return screens.Over(newPause(s))
	case isPress && s.ignoresPress(action.At), !s.isOpen, s.picked:
	case s.botPicks() && isPress:
		s.pickForBot(action.At)
		return screens.Reply{Answered: true}
	case s.mayPick(action.Device):
		return screens.Reply{Answered: s.choose(action)}
	}
	if !isPress || ui.Aims(action) {
		return screens.Reply{}
	}
	s.Feedback.IdlePress(s.trek.Players.SeatOf(action.Device), headingLine)
	return screens.Reply{Answered: true}
}

func (s *picking) mayPick(device input.Device) bool {
	return s.MayPickFor(s.trek.Players, s.picker, device)
}

func (s *picking) choose(action input.Action) (answered bool) {
	if ui.Aims(action) && s.HasOneButton(action.Device) {
		return false
	}
	return s.RunAlongCards(action, &s.stir) || s.picked
}

func (s *picking) layout(action input.Action) {
	s.drawPicture()
	for place, perk := range s.offer {
		card := ui.Control{
			ID: ui.ID{Name: cardNames[place]}, Role: ui.Button, Rect: cardRect(place), Label: words.PerkName(perk), Value: words.PerkBlurb(perk),
			Line: 1, // the same for all three, though the fan has them at two heights
		}
		if s.isOnOffer(place) && s.UI.Declare(card).Pressed {
			s.pick(place, action.At)
		}
	}
	s.UI.PointerOnly("pause", pauseButton, words.Pause.String())
}

func (s *picking) isOnOffer(place int) bool { return !s.picked || place == s.highlighted() }
