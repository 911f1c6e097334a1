// Package app is the game without its window. A frame takes the time and raw
// events and fills a draw list, so whole matches and menus run with no display.
package app

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A gap between frames longer than this pauses a match: nobody could see the board.
const stall = time.Second

// Desktop is the computer that the game runs on. No method may block.
type Desktop interface {
	// Apply makes the window, the speaker and the saved file follow the settings.
	Apply(store.Settings)
	MotionPreference() system.Preference
	KeyboardLayout() input.Layout
	SoundDevices() (names []string, playing bool)
	UnmappedPads() []string
	SetMood(audio.Mood)
	// Today is the date and time on the wall, which no rule reads.
	Today() time.Time
}

// Config starts an App.
type Config struct {
	Desktop        Desktop
	Sound          effects.Player
	Log            *eventlog.Log
	Settings       store.Settings // with the flags applied
	MotionFromFlag bool
	Seed           game.Seed
	SkipMenus      bool
	OpenLab        bool
	Replay         *replay.Replay // to open on
	Folder         store.Folder   // empty to keep nothing on disk
	Complain       func(string)   // hears every warning, from any goroutine
}

// A screen is one page of the game.
type screen interface {
	name() string
	// advance settles all that happens by itself before a time.
	advance(until time.Duration)
	handle(input.Action)
	draw()
}

// App is the whole game.
type App struct {
	desktop Desktop
	log     *eventlog.Log
	mapper  *input.Mapper
	effects *effects.Effects
	ui      ui.Context

	settings, applied store.Settings
	motion            motion
	keyboard          keyboard
	notices           notices
	phrases
	folder   store.Folder
	myFeel   myFeel
	complain func(string)
	archive  *store.Archive
	tonight  records.Book

	screen     screen
	start      func()
	answered   bool // the action in hand will get its answer from the rules
	now        time.Duration
	view       draw.View
	lastDevice input.Device
	nextSeed   game.Seed
	overlay    bool
	quit       bool
}

// New returns an app whose first Frame shows the title, or a countdown.
func New(config Config) *App {
	a := &App{
		desktop:  config.Desktop,
		log:      config.Log,
		mapper:   input.NewMapper(),
		effects:  effects.New(config.Sound, config.Seed),
		settings: config.Settings,
		applied:  config.Settings,
		motion:   motion{fromFlag: config.MotionFromFlag},
		complain: config.Complain,
		folder:   config.Folder,
		nextSeed: config.Seed,
	}
	a.ui.List, a.ui.Feel = draw.NewList(), a.effects
	a.loadFeel()
	a.archive = store.OpenArchive(a.folder, a.Warn)
	a.start = func() { a.open(config) }
	return a
}

// Close waits for what is still being saved.
func (a *App) Close() {
	a.myFeel.close()
	a.archive.Close()
}

// Done reports whether the player chose Quit.
func (a *App) Done() bool { return a.quit }

// Frame runs the game up to and including the millisecond now. Later events must
// have later times. The list it returns is valid until the next Frame.
func (a *App) Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List {
	last, lastView := a.now, a.view
	a.now, a.view = now, draw.Fit(window)
	a.effects.Advance(now)
	a.followDesktop()
	actions := a.mapper.Map(now, events)

	switch {
	case a.screen == nil:
		a.start()
	case now-last > stall:
		a.screen.handle(input.Action{At: last, Verb: input.Blur})
	}
	if m := a.matchOnShow(); m != nil && a.view != lastView && lastView != (draw.View{}) {
		m.logBoard()
	}
	for _, action := range actions {
		a.screen.advance(action.At)
		a.handle(action)
	}
	a.screen.advance(now + time.Millisecond)
	a.applySettings()
	a.desktop.SetMood(a.mood())

	a.ui.Reset(a.ui.Ink)
	a.screen.draw()
	a.drawNotice()
	a.effects.Apply(a.ui.List)
	if err := a.log.Flush(); err != nil {
		a.Warn("The event log cannot be written, so it stops here")
	}
	return a.ui.List
}

func (a *App) open(config Config) {
	a.configure()
	switch {
	case config.Replay != nil:
		a.watch(config.Replay, newTitle(a))
	case config.OpenLab:
		a.show(newLab(a))
	case config.SkipMenus:
		a.startMatch(party{seats: a.settings.Lineup}, a.now)
	default:
		a.show(newTitle(a))
	}
}

func (a *App) show(s screen) {
	before := a.screen
	a.screen = s
	a.mapper.StopRepeats() // a key held in play must not wander through a menu
	a.mapper.RepeatPresses()
	if m, ok := s.(*match); ok {
		a.mapper.RepeatPresses(m.holders()...)
	}
	if before != nil && a.matchOnShow() == nil { // a board has an arrival of its own
		a.effects.Enter()
	}
	if before == nil || before.name() != s.name() {
		a.log.Screen(s.name())
	}
}

// matchOnShow is the match that is being played, or is waiting behind a menu.
func (a *App) matchOnShow() *match {
	current := a.screen
	if s, ok := current.(*settingsScreen); ok {
		current = s.parent
	}
	switch s := current.(type) {
	case *match:
		return s
	case *watch:
		return s.match
	case *pause:
		return s.match
	}
	return nil
}
