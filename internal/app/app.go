// Package app is the game without its window: the stack of screens, and the frame.
// A frame takes the time and raw events and fills a draw list, so whole matches
// and menus run with no display.
package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/narrator"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/feedback"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/lab"
	"numberhunt/internal/screens/menus/results"
	"numberhunt/internal/screens/onebutton"
	"numberhunt/internal/screens/standings"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/internal/ui/notices"
	"numberhunt/render/draw"
)

// App is the whole game.
type App struct {
	desktop  Desktop
	log      *eventlog.Log
	complain func(string)

	ui      ui.Context
	kit     screens.Kit
	prefs   *prefs.Prefs
	notices notices.Line
	fonts   fontWatch
	button  *onebutton.Driver

	narration narration

	myFeel    lab.MyFeel
	feelSaver *myfeel.Saver // nil with no folder
	archive   *archive.Archive
	roster    *roster.Kept
	savedRun  *savedrun.Slot
	tonight   records.Book

	stack      []screens.Screen
	screenName string    // as last logged
	logged     *hud.View // the latest match that the event log followed
	start      func()
	outcome    *results.Outcome // of the latest match
	party      *standings.Party // that it belongs to, if any
	trek       *trail.Trek      // likewise
	fixture    *fixture         // that the next match is, if any
	isScripted bool             // a flag started this match, or the one that it is a rematch of
	days       dailyMemo
	dropped    <-chan archive.Fetched // a replay on its way from the disk
	applied    conditions

	now, shown      time.Duration
	nextLayoutCheck time.Duration
	cards           cardClock
	view            draw.View
	nextSeed        game.Seed
	hidden          bool
	overlay, quit   bool
}

// New returns an app whose first Frame shows the title, or a countdown.
func New(config Config) *App {
	a := &App{desktop: config.Desktop, log: config.Log, complain: config.Complain, nextSeed: config.Seed}
	a.kit = screens.Kit{
		UI: &a.ui, Effects: effects.New(config.Sound, config.Seed), Devices: devices.New(&a.ui.Painter, a.desktop.Pads),
		Now: func() time.Duration { return a.now }, IsHidden: func() bool { return a.hidden }, Clipboard: a.desktop, Daily: a.daily,
	}
	a.kit.Phones, a.kit.View = room.New(a.desktop.OpenPhones, a.kit.Now, doorman{a}), func() draw.View { return a.view }
	a.kit.Devices.HasPhone = a.kit.Phones.IsPresent
	a.kit.Feedback = feedback.New(a.kit.Effects)
	a.ui.List, a.ui.Feel = draw.NewList(), a.kit.Feedback
	typeset.Shared().UseLibrary(config.Fonts)
	a.prefs = prefs.New(config.Settings)
	a.prefs.MotionFromFlag, a.prefs.FirstRun = config.MotionFromFlag, config.FirstRun && !config.SkipMenus
	a.prefs.System, a.prefs.Changed, a.prefs.Announce = a.desktop.MotionPreference, a.applySettings, a.notices.Announce
	a.prefs.SystemLanguage = max(config.SystemLanguage, words.English)
	a.kit.Narrator = narrator.New(a.desktop, &a.prefs.Settings)
	a.narration = narration{reader: narrator.NewReader(a.kit.Narrator, &a.ui, a.drawScreen), amount: a.prefs.Speech}
	a.useLanguage()
	a.openFiles(config.Folder)
	if a.kit.SavedRun = a.savedRun.Peek; config.SavedRun != nil {
		a.savedRun.Save(config.SavedRun)
	}
	a.button = onebutton.New(a.kit, a.prefs, func() { a.navigate(screens.Go(screens.Title)) })
	a.start = func() { a.openFirstScreen(config) }
	return a
}

// Frame runs the game up to and including the millisecond now. Later events must
// have later times. The list it returns is valid until the next Frame.
func (a *App) Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List {
	a.Step(now, events, window)
	return a.Draw()
}

// AnimateFor says when the next Frame will be seen. Effects are posed for that time, so that motion is
// even whenever the frame is made. They never go back, and the rules never hear of it.
func (a *App) AnimateFor(shown time.Duration) { a.shown = max(a.shown, shown) }

// Tapped is the tile that the latest frame answered a tap on, or empty.
func (a *App) Tapped() draw.Rect { return a.kit.Effects.Tapped() }

// Step is a Frame that is not drawn.
func (a *App) Step(now time.Duration, events []input.Event, window draw.Vec) {
	last, lastView := a.now, a.view
	a.now, a.view = now, draw.Fit(window)
	a.AnimateFor(now)
	a.kit.Effects.Advance(a.shown)
	a.kit.Feedback.Advance()
	a.followFonts()
	a.notices.Advance(now)
	a.readLayout()
	a.follow()
	actions := a.kit.Devices.Map(now, events)

	switch {
	case len(a.stack) == 0:
		a.start()
	case now-last > play.Stall:
		a.navigate(a.top().Handle(input.Action{At: last, Verb: input.Blur}))
	}
	for _, action := range actions {
		a.advance(action.At)
		a.receive(action)
	}
	a.followDrop()
	a.hearPhones()
	a.advance(now + time.Millisecond)
	if board := a.board(); board != nil && a.view != lastView && lastView != (draw.View{}) {
		a.logBoard(board, board.Match.Rules.Now())
	}
	a.prefs.Commit()
	a.narrate()
	a.desktop.SetMood(a.traits().Mood)
	_ = a.log.Flush() // its writer works in the background, and reports its own trouble
	a.showPhones(len(actions) > 0)
}

// advance gives each step and hold of a one-button player its own moment on the way.
func (a *App) advance(until time.Duration) {
	for action, isDue := a.button.Due(until); isDue; action, isDue = a.button.Due(until) {
		a.advanceScreens(action.At)
		a.dispatch(action)
	}
	a.advanceScreens(until)
}

// advanceScreens also advances any screen that the passing of time leads to.
func (a *App) advanceScreens(until time.Duration) {
	for a.navigate(a.top().Advance(until)) {
	}
}

// Draw changes nothing, so it may be called any number of times between steps.
func (a *App) Draw() *draw.List {
	a.drawScreen()
	if !a.notices.IsShowing() {
		a.button.Draw()
	}
	a.notices.Draw(&a.ui.Painter, a.traits().Notices)
	a.kit.Effects.Apply(a.ui.List)
	a.kit.Feedback.Apply(a.ui.List)
	return a.ui.List
}

func (a *App) drawScreen() {
	a.ui.Clear()
	a.top().Draw()
}

// Warn tells the player about a problem. Any goroutine may call it.
func (a *App) Warn(warning words.Notice) {
	if a.complain != nil {
		a.complain(warning.Error())
	}
	a.notices.Warn(warning)
}

// SetHidden says whether the window is minimised, from the next Frame.
func (a *App) SetHidden(hidden bool) { a.hidden = hidden }

// Done reports whether the player chose Quit.
func (a *App) Done() bool { return a.quit }

// Live reports whether the screen needs its frames on time even while its picture stands still.
func (a *App) Live() bool { return a.traits().Live || a.button.IsBusy() || a.IsOpeningDrop() }

// TakesText reports whether the player is typing a name.
func (a *App) TakesText() bool { return a.traits().TakesText }

// ShowsOverlay reports whether F3 has turned the frame figures on.
func (a *App) ShowsOverlay() bool { return a.overlay }
