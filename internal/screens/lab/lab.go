// Package lab is the Juice Lab: stations that each try one technique, with the code that makes it.
// It only edits an effects.Feel. This package is the screen around a station.
package lab

import (
	"cmp"
	"time"

	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/station"
	"numberhunt/internal/screens/lab/tour"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// MyFeel is the player's own tuning.
type MyFeel struct {
	Saved effects.Feel // as in matches
	Draft effects.Feel // as the Lab was left, to carry on from
	Save  func(effects.Feel)
}

var (
	tabsRect = draw.Rect{X: 214, Y: 11, W: bench.Right - 214, H: 42}
	noteRect = draw.Rect{X: bench.Beside.X, Y: 543, W: bench.Beside.W, H: 109}
)

var stationNames = func() (names words.List) {
	for _, s := range station.All {
		names = append(names, s.Name)
	}
	return names
}()

type lab struct {
	screens.Menu
	bench *bench.Bench
	mine  *MyFeel

	chosen  int // the tab, which the station on show follows as soon as the flash budget allows
	index   int
	station station.Station
	rows    bench.Column
	code    code
	before  before
	slow    bool
	tourDue bool
}

// NewScreen opens the Lab on the player's draft, with the focus on the coin. It can start with the tour.
func NewScreen(kit screens.Kit, prefs *prefs.Prefs, mine *MyFeel, withTour bool) screens.Screen {
	l := &lab{Menu: screens.Menu{Kit: kit}, mine: mine, tourDue: withTour}
	l.bench = &bench.Bench{Kit: kit, Prefs: prefs, Trials: bench.NewTrials(kit.Effects), Focus: &l.Focus, Feel: mine.Draft, Try: l.try}
	l.Layout = l.layout
	l.show(0)
	l.Focus.Set(bench.TargetName)
	return l
}

func (*lab) Traits() screens.Traits {
	return screens.Traits{Name: "lab", Live: true, TakesLifts: true}
}

// Open also follows the tour, which has a feel of its own.
func (l *lab) Open(time.Duration) screens.Reply {
	if l.tourDue {
		return l.openTour()
	}
	l.bench.Apply()
	return screens.Reply{}
}

func (l *lab) openTour() screens.Reply {
	l.stopAll()
	l.tourDue, l.bench.Prefs.SawTour = false, true
	return screens.Over(tour.New(l.Kit, l.bench.Prefs))
}

func (l *lab) Stage(stage *effects.Stage) {
	stage.Board, stage.Cells, stage.Solo, stage.Bare = bench.Stage, l.bench.Cells, true, station.All[l.index].IsBare
}

func (l *lab) Advance(time.Duration) screens.Reply {
	if l.chosen != l.index && l.bench.Trials.AffordNewPage() {
		l.show(l.chosen)
	}
	l.settleBefore()
	l.station.Advance()
	l.Stage(l.Effects.Stage())
	l.rewriteCode()
	return screens.Reply{}
}

func (l *lab) Handle(action input.Action) screens.Reply {
	if l.Devices.Leaves(action) {
		return screens.Go(screens.Title)
	}
	return l.Menu.Handle(l.asShortcut(action))
}

// stopAll ends slow motion and all that is under way.
func (l *lab) stopAll() {
	l.setSlow(false)
	l.before, l.bench.Dry = before{}, false
	l.bench.Trials.End()
}

// Close gives the rest of the game the saved feel back.
func (l *lab) Close() {
	l.stopAll()
	if l.bench.Feel != l.mine.Saved {
		l.bench.Prefs.Announce(words.FeelNotSaved.String())
	}
	l.mine.Draft = l.bench.Feel
	l.Effects.SetFeel(l.mine.Saved)
}

func (l *lab) setSlow(slow bool) {
	l.slow = slow
	times := 1
	if slow {
		times = 4
	}
	l.Effects.SetSlowdown(times)
}

func (l *lab) show(index int) {
	l.bench.Trials.End()
	l.bench.Target, l.code = bench.TargetOver(bench.Stage), code{}
	clear(l.bench.Cells[:])
	l.index, l.station = index, station.All[index].Open(l.bench)
	l.Stage(l.Effects.Stage())
}

// layout declares the widgets in the order that Down visits them. The tabs come last, over any debris.
func (l *lab) layout(action input.Action) {
	p := l.UI
	l.followBefore(action)
	l.takeDigit(action)
	if action.Verb == input.Left && l.Focus.Name == l.bench.FirstRow && p.Take() { // the way back from the stage's Right
		l.Focus.Set(bench.TargetName)
		p.Tick()
	}

	l.station.Stage(action)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
	l.drawNotice()
	l.stageButtons(action)
	l.codeCard(action)

	l.rows = bench.NewColumn(l.bench)
	l.station.Controls(&l.rows)
	l.drawNote()
	l.footer()

	p.Label(draw.Rect{X: bench.Left, Y: tabsRect.Y, W: tabsRect.X - bench.Left - 16, H: tabsRect.H}, words.JuiceLab.String(), 38, p.Tile, draw.AlignLeft)
	p.Tabs("tabs", tabsRect, words.JuiceLab.String(), &l.chosen, stationNames.Strings())
}

// drawNotice says why the station may do less than it should.
func (l *lab) drawNotice() {
	text := l.station.WhyWeak()
	if l.bench.Dry {
		text = words.LabShowsBefore.String()
	}
	if text != "" {
		l.bench.Notice(bench.Stage.At(0.5, 0).Add(draw.Vec{Y: 16}), bench.Stage.W-44, text)
	}
}

// drawNote explains the row that has the focus, or else the station.
func (l *lab) drawNote() {
	p := l.UI
	p.Card(noteRect, 16, p.Panel)
	p.Line(noteRect.At(0, 0).Add(draw.Vec{X: 15, Y: 18}), noteRect.At(0, 1).Add(draw.Vec{X: 15, Y: -18}), 5, p.Seats[1].Bright)
	text := draw.Rect{X: noteRect.X + 30, Y: noteRect.Y + 6, W: noteRect.W - 46, H: noteRect.H - 12}
	l.bench.Paragraph(text, cmp.Or(l.rows.Note, station.All[l.index].Why).String(), 19, p.Tile)
}
