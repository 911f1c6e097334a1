package app

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/play"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/match"
	"numberhunt/internal/screens/matchup"
	"numberhunt/internal/screens/menus/results"
	"numberhunt/internal/ui/figures"
)

// newMatch sets up the match that the settings ask for, or the first game of their party.
func (a *App) newMatch(who matchup.Players) screens.Screen {
	settings := &a.prefs.Settings
	who = who.Filled(settings)
	config, day := who.Config(settings), records.Day("")
	config.Seed = a.nextSeed
	a.nextSeed++
	a.party = nil
	if settings.Party {
		return a.startParty(who, config.Seed)
	}
	if today := a.desktop.Today(); settings.PlaysDailyBoard() {
		config.Seed, day = records.DailySeed(today), records.DayOf(today)
	}
	return a.newLive(who, config, day)
}

func (a *App) newLive(who matchup.Players, config game.Config, day records.Day) *match.Live {
	m := who.NewMatch(&a.prefs.Settings, config)
	a.outcome = &results.Outcome{Players: who, Course: records.CourseOf(config, day)}
	a.CheckFiles() // so that another copy's records are known by the winning tap
	view := a.newView(m)
	m.Watch(a.newScribe(view))
	if m.IsSolo() {
		view.ToBeat = toBeat(a.archive.Book(), a.outcome.Course)
	}
	return match.NewLive(view, a.prefs)
}

func toBeat(book records.Book, course records.Course) hud.Run {
	if best, found := book.BestScore(course); found {
		return hud.Run{Holder: matchup.SavedName(best.Holder), Score: best.Score}
	}
	best, _ := book.BestTime(course)
	return hud.Run{Holder: matchup.SavedName(best.Holder), Splits: best.Splits}
}

func (a *App) watch(script *replay.Replay) screens.Screen {
	m := play.Rerun(script)
	for seat, name := range m.Names {
		m.Names[seat] = matchup.SavedName(name)
	}
	return match.NewWatch(a.newView(m), a.newScribe)
}

func (a *App) newView(m *play.Match) *hud.View {
	for seat, name := range m.Names {
		player, _ := a.roster.Find(name)
		a.faces[seat] = figures.Trait(player.Face)
	}
	return hud.New(a.kit, m)
}

// keep saves a match the moment that it ends, so closing the window on the confetti loses nothing.
func (a *App) keep(m *play.Match) {
	recording, o := m.Replay(), a.outcome
	recording.Played = a.desktop.Today().Truncate(time.Second)
	result := records.Result{Paused: m.WasPaused(), Match: records.Match{
		Played: recording.Played, Course: o.Course, Plain: m.Rules.Config().IsPlain(), Sides: records.SidesOf(m.Rules.Config()), Time: m.Rules.Now(),
	}}
	for seat := range m.Rules.Seats() {
		player := m.Rules.Player(seat)
		result.Players = append(result.Players, records.Player{
			Name: m.Names[seat], IsBot: m.Seats[seat].IsBot, Rounds: player.RoundsWon, BestStreak: player.BestStreak, Score: player.Score,
		})
	}
	if m.IsSolo() {
		result.Splits = slices.Collect(m.History.Marks)
	}
	o.Before = a.archive.Book()
	result, o.Broken = a.archive.Add(a.tonight.ForTonight(result), &recording)
	a.tonight = a.tonight.Add(result)
	o.Players.Seats = m.Seats // a lost pad's seat may have changed hands
	o.Replay, o.Tonight, o.Ever = &recording, a.tonight, a.archive.Book()
}
