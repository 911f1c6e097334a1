package app

import (
	"time"

	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/lab"
	"numberhunt/internal/screens/matchup"
	"numberhunt/internal/screens/menus"
	"numberhunt/internal/screens/menus/lobby"
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/screens/menus/settings"
)

// A boardScreen shows a match: live, paused or replayed.
type boardScreen interface{ View() *hud.View }

// top is the screen on show, or nil before the first frame.
func (a *App) top() screens.Screen {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1]
}

// board is the match that is on show, or is waiting behind a menu.
func (a *App) board() *hud.View {
	for _, s := range a.stack {
		if s, ok := s.(boardScreen); ok {
			return s.View()
		}
	}
	return nil
}

func (a *App) openFirstScreen(config Config) {
	a.configure()
	switch {
	case config.Replay != nil:
		a.show(0, menus.NewTitle(a.kit, a.prefs), a.watch(config.Replay))
	case config.OpenLab:
		a.navigate(screens.Go(screens.Lab))
	case config.SkipMenus:
		a.navigate(screens.Play(matchup.Players{Seats: a.prefs.Lineup}, a.now))
	default:
		a.navigate(screens.Go(screens.Title))
	}
}

// navigate goes where a screen has asked, and reports whether that was anywhere.
func (a *App) navigate(reply screens.Reply) (moved bool) {
	over := func(s screens.Screen) { a.show(reply.At, append(a.stack, s)...) }
	switch reply.To {
	case screens.Stay:
		return false
	case screens.Quit:
		a.quit = true
		return false
	case screens.Back:
		a.show(reply.At, a.stack[:len(a.stack)-1]...)
	case screens.Title:
		a.show(reply.At, menus.NewTitle(a.kit, a.prefs))
	case screens.Setup:
		a.show(reply.At, lobby.New(a.kit, a.prefs, lobby.Memory{Roster: a.roster, Ever: a.archive.Book(), Tonight: a.tonight, Today: a.desktop.Today()}))
	case screens.Lab:
		a.show(reply.At, lab.NewScreen(a.kit, a.prefs, &a.myFeel))
	case screens.Match:
		a.show(reply.At, a.newMatch(reply.Players))
	case screens.NextGame:
		a.show(reply.At, a.nextGame())
	case screens.Results:
		a.show(reply.At, a.results(reply.At))
	case screens.Page:
		over(reply.Page)
	case screens.Settings:
		over(settings.New(a.kit, a.prefs, a.desktop))
	case screens.Records:
		over(recordbook.New(a.kit, a.archive, a.tonight, a.desktop.Today(), a.notices.Announce))
	case screens.Watch:
		over(a.watch(reply.Replay))
	}
	return true
}

// show replaces the stack, and opens the screen that is then on top.
func (a *App) show(at time.Duration, stack ...screens.Screen) {
	before := a.top()
	a.stack = stack
	a.kit.Devices.StopRepeats() // a key held in play must not wander through a menu
	a.kit.Devices.RepeatPresses()
	a.button.Show(a.top())
	a.configure()
	if before != nil && a.board() == nil { // a board has an arrival of its own
		a.kit.Feedback.Enter()
	}
	if before == nil || before.Name() != a.top().Name() {
		a.log.Screen(a.top().Name())
	}
	if s, ok := a.top().(screens.Opener); ok {
		a.navigate(s.Open(at))
	}
}
