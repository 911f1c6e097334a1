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
	"numberhunt/internal/screens/menus/results"
	"numberhunt/internal/screens/standings"
	"numberhunt/internal/seating"
	"numberhunt/internal/tournament"
)

// newMatch sets up the match that the settings ask for, or the first game of their party.
func (a *App) newMatch(plan seating.Plan) screens.Screen {
	if a.fixture != nil {
		return a.playFixture(plan.Players)
	}
	settings := &a.prefs.Settings
	if settings.Expedition {
		a.party = nil
		return a.newTrek(plan.Players)
	}
	if settings.Mode == game.LittleMode && !settings.Party {
		return a.newLittle(game.Config{Numbers: settings.Numbers}, plan)
	}
	plan.Players = settings.Filled(plan.Players)
	config, day := settings.Match(plan), records.Day("")
	config.Seed = a.nextSeed
	a.nextSeed++
	a.party = nil
	if settings.Party {
		a.party = &standings.Party{Party: tournament.New(config, plan.Players)}
		return a.nextGame()
	}
	if today := a.desktop.Today(); a.playsDailyBoard(config.Settled()) {
		config.Seed, day = records.DailySeed(today), records.DayOf(today)
	}
	return a.newLive(plan.Players, config.Settled(), day)
}

func (a *App) newLive(players seating.Players, config game.Config, day records.Day) *match.Live {
	m := play.New(config, players)
	a.outcome = &results.Outcome{Course: records.CourseOf(config, day)}
	a.CheckFiles() // so that another copy's records are known by the winning tap
	view := hud.New(a.kit, m)
	m.Watch(a.newScribe(view))
	view.ExplainsPowers = hasNewcomerToPowers(a.archive.Book(), m.Players)
	if _, view.MayRestart = play.SoloGame(config); view.MayRestart {
		view.ToBeat = toBeat(a.archive.Book(), a.outcome.Course, config)
	}
	if config.IsExpedition() {
		view.Hearts = a.trek.Hearts()
	}
	return match.NewLive(view, a.prefs)
}

func (a *App) watch(script *replay.Replay) screens.Screen {
	return match.NewWatch(hud.New(a.kit, play.Rerun(script)), a.newScribe)
}

// keep saves a match the moment that it ends, so closing the window on the confetti loses nothing.
func (a *App) keep(m *play.Match, progress *records.Progress) {
	recording, o := m.Replay(), a.outcome
	recording.Played = a.desktop.Today().Truncate(time.Second)
	result := records.Result{Match: records.Match{
		Played: recording.Played, Course: o.Course, Plain: records.IsPlain(m.Rules.Config()) && !o.IsChallenge, Sides: records.SidesOf(m.Rules.Config()),
		Time: m.Rules.Now(), Paused: m.WasPaused(), Challenge: o.IsChallenge,
	}, Progress: progress}
	for seat := range m.Rules.Seats() {
		player := m.Rules.Player(seat)
		result.Players = append(result.Players, records.Player{
			Name: m.Players[seat].Name, IsBot: m.Players[seat].IsBot, Rounds: player.RoundsWon, BestStreak: player.BestStreak, Score: player.Score,
		})
	}
	if m.IsSolo() {
		summary := m.Summary()
		result.Splits, result.Pace = slices.Collect(m.History.Marks), summary[:]
	}
	o.Before = a.archive.Book()
	result, o.Broken = a.archive.Add(a.tonight.ForTonight(result), &recording)
	a.tonight = a.tonight.Add(result)
	o.Replay, o.Tonight, o.Ever = &recording, a.tonight, a.archive.Book()
}
