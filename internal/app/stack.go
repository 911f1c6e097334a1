package app

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/lab"
	"numberhunt/internal/screens/menus"
	"numberhunt/internal/screens/menus/gather"
	"numberhunt/internal/screens/menus/lobby"
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/screens/menus/settings"
	"numberhunt/internal/seating"
)

// top is the screen on show. There is none before the first frame.
func (a *App) top() screens.Screen { return a.stack[len(a.stack)-1] }

func (a *App) traits() screens.Traits {
	if len(a.stack) == 0 {
		return screens.Traits{}
	}
	return a.top().Traits()
}

// board is the match that is on show, or is waiting behind a menu.
func (a *App) board() *hud.View {
	for _, s := range a.stack {
		if s.Traits().ShowsMatch {
			return a.logged
		}
	}
	return nil
}

func (a *App) openFirstScreen(config Config) {
	a.configure()
	if config.UsePhones || a.prefs.Lineup.HasPhones() {
		a.turnPhonesOn()
	}
	plan := seating.Plan{Players: a.roster.Seated(&a.prefs.Settings), Sides: a.prefs.Sides}
	if a.isScripted = config.SkipMenus; config.Challenge != nil {
		a.fixture, plan = &fixture{config.Challenge}, seating.Plan{Players: seating.Players{plan.Players[0]}}
	}
	switch {
	case config.Replay != nil:
		a.stack = append(a.stack, menus.NewTitle(a.kit, a.prefs), a.watch(config.Replay))
		a.showTop(0)
	case config.OpenLab:
		a.navigate(screens.Over(lab.NewScreen(a.kit, a.prefs, &a.myFeel, false)))
	case config.SkipMenus && a.prefs.Lineup.HasPhones():
		a.navigate(screens.Over(gather.Before(a.kit, plan, a.remember)))
	case config.SkipMenus:
		a.navigate(screens.Reply{To: screens.Match, Plan: plan, At: a.now})
	default:
		a.navigate(screens.Go(screens.Title))
	}
}

// navigate goes where a screen has asked, and reports whether that was anywhere.
func (a *App) navigate(reply screens.Reply) (moved bool) {
	switch {
	case reply.To == screens.Stay:
		return false
	case reply.To == screens.Quit:
		a.quit = true
		return false
	case reply.To == screens.Back:
		a.closeTop()
	case reply.To >= screens.Page:
		a.stack = append(a.stack, a.screenFor(reply))
	default:
		for len(a.stack) > 0 {
			a.closeTop()
		}
		a.stack = append(a.stack, a.screenFor(reply))
	}
	a.showTop(reply.At)
	return true
}

func (a *App) screenFor(reply screens.Reply) screens.Screen {
	if reply.To == screens.Title || reply.To == screens.Setup {
		a.fixture, a.isScripted = nil, false
		if summary := a.quitTrek(); summary != nil {
			return summary
		}
	}
	switch reply.To {
	case screens.Title:
		return menus.NewTitle(a.kit, a.prefs)
	case screens.Setup:
		if a.prefs.Mode == game.LittleMode { // which has no lobby
			a.prefs.Mode = game.RushMode
		}
		return lobby.New(a.kit, a.prefs, lobby.Memory{Roster: a.roster, Ever: a.archive.Book(), Tonight: a.tonight, Today: a.desktop.Today()})
	case screens.Lab:
		return lab.NewScreen(a.kit, a.prefs, &a.myFeel, !a.prefs.SawTour)
	case screens.Match:
		return a.newMatch(reply.Plan)
	case screens.Little:
		return a.newLittle(reply.Level, reply.Plan)
	case screens.Solo:
		return a.newFixture(reply.Challenge, reply.Device)
	case screens.NextGame:
		return a.nextGame()
	case screens.Camp:
		return a.resumeTrek()
	case screens.Trail:
		return a.goOn()
	case screens.Results:
		return a.results(reply.At)
	case screens.Settings:
		return settings.New(a.kit, a.prefs, a.desktop)
	case screens.Records:
		return recordbook.New(a.kit, a.archive, a.tonight, a.desktop.Today(), a.notices.Announce)
	case screens.Watch:
		return a.watch(reply.Replay)
	default:
		return reply.Page
	}
}

// closeTop is the only way that a screen leaves the stack.
func (a *App) closeTop() {
	a.top().Close()
	a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack))
}

// showTop opens the screen that has just come to the top.
func (a *App) showTop(at time.Duration) {
	a.kit.Devices.StopRepeats() // a key held in play must not wander through a menu
	a.kit.Devices.RepeatPresses()
	a.button.Show(a.top())
	a.narration.reader.Restart()
	a.configure()
	if a.screenName != "" && a.board() == nil { // a board has an arrival of its own
		a.kit.Feedback.Enter()
	}
	if name := a.traits().Name; name != a.screenName {
		a.screenName = name
		a.log.Screen(name)
	}
	a.navigate(a.top().Open(at))
}
