package app

import (
	"fmt"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/play"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/menus/gather"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/seating"
)

// newTrek starts an Expedition. It takes the place of a saved one, unless a flag started it.
func (a *App) newTrek(players seating.Players) screens.Screen {
	if a.trek == nil || a.trek.IsOver() { // or else it has been waiting for its phones
		run := expedition.Run{Trail: a.prefs.Trail, Seed: a.nextSeed}
		id := records.RunID(fmt.Sprintf("%d-%d", a.desktop.Today().UnixMilli(), run.Seed))
		a.trek = &trail.Trek{Run: &savedrun.Run{Run: run, ID: id}, IsKept: !a.isScripted || a.savedRun.Peek() == nil}
		a.nextSeed++
	}
	a.seatTrek(players)
	a.saveTrek()
	return a.onward()
}

func (a *App) seatTrek(players seating.Players) {
	a.trek.Players = players.Playing()
	a.trek.SetTeam(a.prefs.Match(seating.Plan{Players: players}))
	a.kit.Devices.Seat(players.Lineup())
}

func (a *App) saveTrek() {
	if a.trek.IsKept {
		a.savedRun.Save(a.trek.Run)
	}
}

// resumeTrek takes up the saved run. A board that was in play when it was saved counts as left.
func (a *App) resumeTrek() screens.Screen {
	a.trek = &trail.Trek{Run: a.savedRun.Load(), IsKept: true}
	a.seatTrek(a.trek.Players)
	if a.trek.InBoard {
		a.leaveBoard()
	}
	if a.trek.IsOver() {
		return a.endLeftTrek()
	}
	return trail.NewCamp(a.kit, a.trek)
}

func (a *App) leaveBoard() {
	t := a.trek
	if t.Latest = (trail.Board{Ending: trail.Left}); t.HasLeft {
		t.Latest.Ending = trail.LeftAtCost
	}
	t.Leave()
	t.InBoard = false
	a.saveTrek()
}

// quitTrek is for a player who is on the way to the title or the lobby. It returns the summary if that ends the run.
func (a *App) quitTrek() (summary screens.Screen) {
	if t := a.trek; t != nil && t.IsKept && t.EndsOnLeaving() {
		a.leaveBoard()
		return a.endLeftTrek()
	}
	a.trek = nil
	return nil
}

func (a *App) endLeftTrek() screens.Screen {
	a.endTrek()
	return a.onward()
}

func (a *App) endTrek() {
	a.log.ExpeditionEnd(&a.trek.Run.Run)
	if a.trek.IsKept {
		a.savedRun.Clear()
	}
}

// onward is whatever the run needs next.
func (a *App) onward() screens.Screen {
	switch t := a.trek; {
	case t.IsOver():
		return trail.NewSummary(a.kit, t, a.archive.Book())
	case t.IsPicking():
		return trail.NewPicking(a.kit, a.prefs, t, a.archive.Book().Perks, picker{a})
	}
	return a.nextBoard()
}

// goOn leaves a camp or a pick. A run that was saved with phones first waits for them, in their new order of joining.
func (a *App) goOn() screens.Screen {
	players := a.trek.Players
	isAway := func(p seating.Player) bool { return p.Device.IsPhone() && a.kit.Phones.Guest(p.Device) == nil }
	if !slices.ContainsFunc(players[:], isAway) {
		return a.onward()
	}
	a.turnPhonesOn()
	for seat, phone := 0, input.Phone1; seat < len(players); seat++ {
		if players[seat].Device.IsPhone() {
			players[seat].Device, phone = phone, phone+1
		}
	}
	return gather.Before(a.kit, seating.Plan{Players: players}, a.remember)
}

func (a *App) nextBoard() screens.Screen {
	t := a.trek
	a.seatTrek(t.Players) // the hop may have been changed in Settings
	config := t.Config(t.Team)
	a.log.Goal(&t.Run.Run, config)
	live := a.newLive(t.Players, config, "")
	live.LeaveLabel = t.LeaveLabel
	return live
}

// afterBoard is the screen that follows one.
func (a *App) afterBoard() screens.Screen {
	if t := a.trek; t.Latest.Ending == trail.FellShort && !t.IsOver() {
		return trail.NewCamp(a.kit, t)
	}
	return a.onward()
}

// openBoard notes that the numbers have been seen. Until then, leaving costs nothing.
func (a *App) openBoard() {
	if !a.trek.InBoard {
		a.trek.InBoard = true
		a.saveTrek()
	}
}

// keepBoard saves a board the moment that it ends, as keep does any other match.
func (a *App) keepBoard(m *play.Match) {
	t := a.trek
	board := records.Board{Number: int(t.Board()) + 1, Goal: m.Rules.Config().Expedition.Goal, Score: m.Rules.SideScore(0)}
	t.Latest = trail.Board{Ending: trail.FellShort, Score: board.Score, Goal: board.Goal}
	if t.Finish(m.Rules) {
		t.Latest.Ending = trail.Passed
	}
	t.InBoard = false
	a.seatTrek(m.Players)
	a.keep(m, a.progress(&board))
	t.Latest.Replay = a.outcome.Replay
	if t.IsOver() {
		a.endTrek()
	} else {
		a.saveTrek()
	}
}

func (a *App) progress(board *records.Board) *records.Progress {
	t := a.trek
	return &records.Progress{ID: t.ID, Trail: t.Trail.String(), Passed: int(t.Board()), Total: t.Total(), Perks: t.PerkNames(), Board: board}
}

// A picker is the app as a trail.Keeper.
type picker struct{ *App }

func (p picker) Offered() { p.log.PerkOffer(&p.trek.Run.Run, p.trek.Seats()) }

func (p picker) Picked(perk game.Perk) {
	p.trek.Pick(perk)
	p.log.Perk(perk)
	p.saveTrek()
	found := records.Result{Match: records.Match{Played: p.desktop.Today().Truncate(time.Second)}, Progress: p.progress(nil)}
	for _, player := range p.trek.Players[:p.trek.Seats()] {
		found.Players = append(found.Players, records.Player{Name: player.Name, IsBot: player.IsBot})
	}
	p.archive.Note(found)
}
