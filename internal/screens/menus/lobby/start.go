package lobby

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/matchup"
	"numberhunt/internal/text/words"
)

func (l *lobby) seatLimits() (fewest, most int) {
	if l.prefs.Party {
		return lineup.FewestInParty, game.MaxSeats
	}
	return l.prefs.Mode.Seats()
}

func (l *lobby) allowsSolo() bool {
	fewest, _ := l.seatLimits()
	return fewest == 1
}

// hasUseFor reports whether an empty seat is worth offering.
func (l *lobby) hasUseFor(seat game.Seat) bool {
	_, most := l.seatLimits()
	return int(seat) < most
}

// sides are the chosen ones, in a game that offers the choice.
func (l *lobby) sides() game.Sides {
	if l.prefs.Party || l.prefs.Mode.HasSides() {
		return l.prefs.Sides
	}
	return game.EachAlone
}

// problem explains why these players cannot start. It is empty if they can.
func (l *lobby) problem(players lineup.Lineup) string {
	problem := lineup.Check(l.prefs.Mode, l.sides(), players)
	if l.prefs.Party {
		problem = lineup.CheckParty(l.sides(), players)
	}
	switch problem.Cause {
	case lineup.Fine:
		return ""
	case lineup.TooManyPlayers:
		_, most := l.seatLimits()
		return words.LobbyTooMany(l.prefs.Mode, most)
	case lineup.PairsNeedFour:
		return words.LobbyPairsNeedFour.String()
	case lineup.PartyNeedsRivals:
		return words.LobbyPartyIsRivals.String()
	case lineup.SharedDevice:
		return words.LobbySharedDevice.String()
	default:
		return words.LobbyCannotStart.String()
	}
}

// status is the line above Start.
func (l *lobby) status() (text string, isProblem bool) {
	players, ready := l.lineup(true)
	everyone, seated := l.lineup(false)
	problem := ""
	switch {
	case ready > 1:
		problem = l.problem(players)
	case l.waiting:
		problem = l.problem(l.withBot(players))
	case seated > 1:
		problem = l.problem(everyone)
	}
	switch {
	case l.typing.seat != game.Nobody:
		return words.LobbyTakesAName.String(), false
	case problem != "":
		return problem, true
	case l.note != "":
		return l.note.String(), false
	case l.waiting && l.sides() == game.Together:
		return words.LobbyWaitsForAlly.String(), false
	case l.waiting:
		return words.LobbyWaitsForRival.String(), false
	case l.firstPerson() == game.Nobody:
		return words.LobbyInvites.String(), false
	case ready == 1:
		return words.LobbyOneIsReady.String(), false
	case l.find(func(s *sitter) bool { return s.pressed && l.hasOneButton(s) }) != game.Nobody:
		return words.LobbyIsReadyToHop.String(), false
	case ready < seated:
		return words.LobbyLeavesSomeOut.String(), false
	}
	return words.LobbyIsReady.String(), false
}

func (l *lobby) firstPerson() game.Seat { return l.find(func(s *sitter) bool { return s.pressed }) }

func (l *lobby) withBot(alone lineup.Lineup) lineup.Lineup {
	return lineup.Lineup{alone[0], lineup.Bot(l.prefs.Bot)}
}

// start plays with those who are ready. Invitations that nobody took up are dropped.
func (l *lobby) start(at time.Duration) screens.Reply {
	players, ready := l.lineup(true)
	lone := l.firstPerson()
	l.note = ""
	switch {
	case ready > 1 && l.problem(players) == "":
		l.closePages()
		l.store(&l.prefs.Settings)
		for seat := range l.seats {
			if !l.seats[seat].isReady() {
				l.seats[seat] = sitter{}
			}
		}
		l.Feedback.Tap(startButton)
		return screens.Play(matchup.Players{Seats: players}, at)
	case ready == 1 && lone != game.Nobody && !l.waiting:
		l.waiting = true
		l.Feedback.Tap(startButton)
	case ready == 1 && lone != game.Nobody && l.problem(l.withBot(players)) == "":
		l.closePages()
		l.Feedback.Tap(startButton)
		return screens.Play(matchup.Players{Seats: l.withBot(players), Starter: new(l.seats[lone].player)}, at)
	default:
		l.refuse(statusLine)
	}
	return screens.Reply{}
}

// startQuickly lets whoever presses play at once, and costs the others no seats.
func (l *lobby) startQuickly(device input.Device, versus bool, at time.Duration) screens.Reply {
	if device == input.NoDevice { // a usual menu key that has been unbound
		device = l.prefs.Lineup.FreeKeys()
	}
	l.closePages()
	who, seat := matchup.Players{Seats: lineup.Lineup{lineup.Person(device)}, EachAlone: true}, l.seatOf(device)
	if seat != game.Nobody {
		who.Starter = new(l.seats[seat].player)
	} else {
		who.Starter = new(l.visitor(device))
	}
	if versus {
		who.Seats = l.withBot(who.Seats)
	}
	return screens.Play(who, at)
}
