package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

func (l *lobby) allowsSolo() bool {
	fewest, _ := l.prefs.SeatLimits()
	return fewest == 1
}

// isAlone reports whether one person is ready, and nobody else.
func (l *lobby) isAlone() bool { return l.readyCount() == 1 && l.anyoneIsHere() }

// isChoosingRival reports whether that person must choose between Solo and a bot. An Expedition has no rivals, so they just start.
func (l *lobby) isChoosingRival() bool { return l.isAlone() && !l.prefs.Expedition }

// hasUseFor reports whether an empty seat is worth offering.
func (l *lobby) hasUseFor(seat game.Seat) bool {
	_, most := l.prefs.SeatLimits()
	return int(seat) < most
}

// sides are the chosen ones, in a game that offers the choice.
func (l *lobby) sides() game.Sides {
	switch {
	case l.prefs.Expedition:
		return game.Together
	case l.prefs.Party, l.prefs.Mode.HasSides():
		return l.prefs.Sides
	}
	return game.EachAlone
}

// problem explains why these players cannot start. It is empty if they can.
func (l *lobby) problem(players seating.Players) string {
	if l.prefs.Expedition { // it takes any team
		return ""
	}
	problem := seating.Check(l.prefs.Mode, l.sides(), players.Lineup())
	if l.prefs.Party {
		problem = seating.CheckParty(l.sides(), players.Lineup())
	}
	switch problem.Cause {
	case seating.Fine:
		return ""
	case seating.TooManyPlayers:
		_, most := l.prefs.SeatLimits()
		return words.LobbyTooMany(l.prefs.Mode, most)
	case seating.PairsNeedFour:
		return words.LobbyPairsNeedFour.String()
	case seating.PartyNeedsRivals:
		return words.LobbyPartyIsRivals.String()
	default:
		return words.LobbyCannotStart.String()
	}
}

// status is the line above Start.
func (l *lobby) status() (text string, isProblem bool) {
	ready := l.readyCount()
	players, enough := l.starters()
	everyone, seated := l.players((*sitter).isTaken)
	problem := ""
	if enough {
		problem = l.problem(players)
	} else if seated > 1 {
		problem = l.problem(everyone)
	}
	ofPhones, isPhoneTrouble := l.phonesStatus()
	switch {
	case l.isTyping():
		return words.LobbyTakesAName.String(), false
	case l.note != "":
		return l.note.String(), false
	case l.openCard() != game.Nobody:
		return words.LobbyWaitsForCard(l.shownName(l.openCard())), false
	case problem != "":
		return problem, true
	case l.waiting && l.sides() == game.Together:
		return words.LobbyWaitsForAlly.String(), false
	case l.waiting:
		return words.LobbyWaitsForRival.String(), false
	case ofPhones != "":
		return ofPhones, isPhoneTrouble
	case !l.anyoneIsHere():
		return words.LobbyInvites.String(), false
	case l.isChoosingRival():
		return words.LobbyOneIsReady.String(), false
	case l.has(func(s *sitter) bool { return s.pressed && s.HelpWith(l.prefs.Switch).OneButton }):
		return words.LobbyIsReadyToHop.String(), false
	case ready == 1:
		return words.ExpeditionAlone.String(), false
	case ready < seated:
		return words.LobbyLeavesSomeOut.String(), false
	}
	return words.LobbyIsReady.String(), false
}

func (l *lobby) withBot(alone seating.Players) seating.Players {
	return seating.Players{alone[0], {Controller: seating.Bot(l.prefs.Bot)}}
}

// starters is who the next press of Start is for: those who are ready, or the one who has waited and a bot.
func (l *lobby) starters() (_ seating.Players, enough bool) {
	players, ready := l.players((*sitter).isReady)
	if l.waiting {
		return l.withBot(players), true
	}
	return players, ready > 1 || l.isAlone() && l.prefs.Expedition
}

func (l *lobby) mayStart() bool {
	players, enough := l.starters()
	return enough && l.problem(players) == "" && l.openCard() == game.Nobody
}

// start begins the match. Someone who is alone is first told so, and keeps the others' invitations.
func (l *lobby) start(device input.Device) screens.Reply {
	l.note = ""
	switch {
	case l.isHeldUp(device):
	case l.mayStart():
		if !l.isAlone() {
			l.dropInvitations()
		}
		l.Feedback.Tap(startButton)
		players, _ := l.starters()
		return screens.Play(seating.Plan{Players: players, Sides: l.sides()})
	case l.isChoosingRival() && !l.waiting:
		l.waiting = true
		l.Feedback.Tap(startButton)
	default:
		l.refuse(statusLine)
	}
	return screens.Reply{}
}

// startAlone begins a match for the one player who is ready, and costs the others no invitations.
func (l *lobby) startAlone(versus bool) screens.Reply {
	if l.isHeldUp(l.action.Device) {
		return screens.Reply{}
	}
	l.Feedback.Tick()
	players, _ := l.players((*sitter).isReady)
	if versus {
		players = l.withBot(players)
	}
	return screens.Play(seating.Plan{Players: players})
}
