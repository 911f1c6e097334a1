package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/menus/hooray"
	"numberhunt/internal/screens/menus/results"
)

func (a *App) nextGame() screens.Screen {
	a.log.PartyGame(a.party.Party)
	live := a.newLive(a.party.Players, a.party.Config(), "")
	live.Party = a.party.Party
	return live
}

// scoreParty counts a match that has just been kept, if it is one of a party's.
func (a *App) scoreParty(m *play.Match) {
	if a.party == nil {
		return
	}
	a.party.Add(m, a.outcome.Replay, a.outcome.BrokenRecord(m))
	if a.party.IsOver() {
		a.log.PartyEnd(a.party.Party)
	}
}

// results is the screen that follows a match.
func (a *App) results(at time.Duration) screens.Screen {
	if a.trek != nil {
		return a.afterBoard()
	}
	if a.party != nil {
		return a.party.Screen(a.kit, a.prefs)
	}
	if a.logged.Match.Rules.Config().Mode == game.LittleMode {
		return hooray.New(a.logged, at)
	}
	return results.New(a.logged, *a.outcome, at)
}
