package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/play"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
)

// A fixture is a solo game that the settings have no say in: a friend's challenge, or with none, the Daily.
// It is what Again plays, until the player goes to the title or the lobby.
type fixture struct{ challenge *challenge.Challenge }

// newFixture starts the Daily or a challenge for whoever has the device.
func (a *App) newFixture(sent *challenge.Challenge, device input.Device) screens.Screen {
	a.fixture = &fixture{sent}
	return a.playFixture(seating.Players{a.playerOn(device)})
}

// playerOn is whoever sits or last sat at a device. Failing that it is seat 1's player, whose own device stands in for none.
func (a *App) playerOn(device input.Device) seating.Player {
	seated := a.roster.Seated(&a.prefs.Settings)
	if device == input.NoDevice {
		device = seated[0].Device
	}
	if device == input.NoDevice || !a.kit.Devices.Present(device) {
		device = input.Mouse
	}
	player, known := a.roster.LastOn(device)
	switch seat := seated.SeatOf(device); {
	case device.IsPhone():
		player = a.kit.Phones.Guest(device).Player
	case seat != game.Nobody && seated[seat].Name != seating.DefaultName(seat):
		player = seated[seat]
	case !known && seat != game.Nobody:
		player = seating.Player{Help: seated[seat].Help}
	}
	player.Controller = seating.Person(device)
	return player
}

func (a *App) playFixture(players seating.Players) screens.Screen {
	today, sent := a.desktop.Today(), a.fixture.challenge
	config := game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seed: records.DailySeed(today)}
	day := records.DayOf(today)
	if sent != nil {
		config, day = sent.Config, records.Day(sent.Day())
	}
	config.Hop = a.prefs.Hop
	config.SetHandicap(0, players.Playing()[0].HelpWith(a.prefs.Switch))
	a.party = nil
	live := a.newLive(players, config.Settled(), day)
	if sent != nil {
		a.outcome.IsChallenge, a.logged.ToBeat = true, hud.Run{IsFriend: true, Pace: sent.Pace()}
	}
	return live
}

// playsDailyBoard gives a script's --mode what the settings say. In the menus, Rush's daily board is on the title.
func (a *App) playsDailyBoard(config game.Config) bool {
	return a.isScripted && a.prefs.PlaysDailyBoard() || a.prefs.PlaysDailyTable(config)
}

// toBeat is the best run on a course, if there is one.
func toBeat(book records.Book, course records.Course, config game.Config) hud.Run {
	if best, found := book.BestTime(course); found {
		return hud.Run{Holder: best.Holder, Pace: play.PaceOfSplits(best.Splits)}
	}
	best, found := book.BestScore(course)
	switch {
	case !found:
		return hud.Run{}
	case len(best.Pace) == play.Checkpoints && best.Pace[play.Checkpoints-1] == best.Score:
		return hud.Run{Holder: best.Holder, Pace: play.Summary(best.Pace).Pace(config)}
	}
	return hud.Run{Holder: best.Holder, Pace: play.Goal{Score: best.Score}.AppendPace(nil, config)}
}

// dailyMemo spares the title from counting the days in every frame.
type dailyMemo struct {
	records.DailyState
	edition int
	minute  time.Time
}

func (a *App) daily() records.DailyState {
	now, edition := a.desktop.Today(), a.archive.Edition()
	if minute := now.Truncate(time.Minute); minute != a.days.minute || edition != a.days.edition {
		book := a.archive.Book()
		a.days = dailyMemo{book.Daily(now), edition, minute}
	}
	return a.days.DailyState
}
