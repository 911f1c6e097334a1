package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
)

// Scene is one thing that the game can show, and the way there by ordinary input.
type Scene struct {
	Name, Screen string
	options      []Option
	reach        func(*Rig)
}

// Open plays up to the scene.
func (s Scene) Open(options ...Option) *Rig {
	r := Title(slices.Concat(s.options, options)...)
	usual := r.frameGap
	r.frameGap, r.Unwatched = 200*ms, true
	s.reach(r)
	r.frameGap, r.Unwatched, r.List = usual, false, r.App.Draw()
	return r
}

const (
	ms                    = time.Millisecond
	up, left, down, right = input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight
	enter, esc            = input.KeyEnter, input.KeyEscape
)

// keys is the way to a menu, left to settle.
func keys(keys ...input.Control) func(*Rig) {
	return func(r *Rig) {
		r.Keys(keys...)
		r.Wait(time.Second)
	}
}

func after(steps ...func(*Rig)) func(*Rig) {
	return func(r *Rig) {
		for _, step := range steps {
			step(r)
		}
	}
}

func wait(d time.Duration) func(*Rig) { return func(r *Rig) { r.Wait(d) } }

// claims opens play, and gives the second seat every third cell.
func claims(cells int) func(*Rig) {
	return func(r *Rig) {
		r.Wait(Countdown)
		for i := range cells {
			r.Wait(time.Duration(20+i*7%40) * ms)
			r.Take(1 + i%3/2)
		}
		r.Wait(70 * ms)
	}
}

func alone(cells int, gap time.Duration) func(*Rig) {
	return func(r *Rig) {
		r.Wait(Countdown)
		r.Score(cells, gap)
	}
}

func results(r *Rig) {
	r.UntilScreen("results")
	r.Wait(900 * ms)
}

// duel plays whole turns of so many marks, and leaves the last one open.
func duel(marks ...int) func(*Rig) {
	return func(r *Rig) {
		r.Wait(Countdown)
		for _, n := range marks[:len(marks)-1] {
			r.Turn(n)
		}
		r.Call(marks[len(marks)-1])
		r.Wait(70 * ms)
	}
}

// evening plays enough to fill the records, and opens them.
func evening(r *Rig) {
	for _, gap := range [...]time.Duration{400, 310, 350, 220, 260, 180, 150, 170} {
		after(alone(9, gap*ms), results)(r)
		r.ClickOn("rematch")
	}
	after(alone(9, 100*ms), results, keys(left, enter))(r)
	r.PressWith(input.Mouse)
	r.ClickOn("versus")
	after(alone(9, 100*ms), results)(r)
	r.ClickOn("records")
}

func twisted(twist game.Twist) Option { return func(c *app.Config) { c.Settings.Twist = twist } }
func table(side int) Option           { return func(c *app.Config) { c.Settings.Side = side } }
func twoRounds(c *app.Config)         { c.Settings.Rounds = 2 }

// crowded asks for the most words that a screen can have.
func crowded(c *app.Config) {
	most := game.Handicap{HeadStart: 20, ShortLockout: true, HoldToMark: true}
	c.Settings.Names, c.Settings.Handicaps = [game.MaxSeats]seating.Name{"Maximilianne", "Владислава Ж"}, [game.MaxSeats]game.Handicap{most, most}
	c.Settings.Calls, c.Settings.Order = game.Maths, setting.Reverse
}

func with(options ...Option) []Option { return options }

var (
	asDuel, asSprint = Mode(game.DuelMode), Mode(game.SprintMode)
	solo             = Seats("mouse", "none")
	withRecords      = with(SkipMenus, asSprint, solo, table(3))
)

// Scenes is every scene. Screenshots and the checks on text and motion all go through it.
var Scenes = slices.Concat(basicScenes, lobbyScenes, momentScenes, scoreScenes, crowdScenes, partyScenes, accessScenes, nameScenes, labScenes, studyScenes, cursorScenes, darkScenes, powerScenes, littleScenes, soloScenes, expeditionScenes, boardScenes)

var basicScenes = []Scene{
	{"title", "title", nil, keys()},
	{"settings-motion", "settings", nil, opens("settings")},
	{"settings-sound", "settings", nil, opens("settings", right)},
	{"settings-controls", "settings", nil, opens("settings", right, right, down, down, enter)},
	{"settings-new-pad", "settings", nil, after(offerPadSetup, keys())},
	{"pad-setup", "pad_setup", nil, after(setUpPad(3), keys())},
	{"pad-ready", "pad_setup", nil, after(setUpPad(6), keys())},
	{"settings-language", "settings", nil, opens("settings", right, right, right, right, right)},
	{"settings-display", "settings", nil, opens("settings", right, right, right)},

	{"race-countdown", "match", with(SkipMenus, twisted(game.Reshuffle)), wait(1200 * ms)},
	{"race-hot", "match", with(SkipMenus), claims(46)},
	{"race-sums", "match", with(SkipMenus, crowded, twisted(game.Sums)), claims(8)},
	{"race-tilted", "match", with(SkipMenus, twisted(game.Tilted), Seats("mouse", "bot:easy")), wait(6 * time.Second)},
	{"race-won", "match", with(SkipMenus, twoRounds), after(claims(99), wait(400*ms))},
	{"twist-choice", "match", with(SkipMenus, asSprint, table(3), twoRounds, twisted(game.AnyTwist)), after(claims(9), wait(3*time.Second))},
	{"pause", "pause", with(SkipMenus), after(claims(12), keys(esc))},
	{"race-results", "results", with(SkipMenus, crowded), after(claims(99), results)},

	{"duel-pick", "match", with(SkipMenus, asDuel, twoRounds), wait(Countdown + time.Second)},
	{"duel-hunt", "match", with(SkipMenus, asDuel, twoRounds), duel(12, 20, 9, 14, 34)},
	{"duel-find", "match", with(SkipMenus, asDuel), after(duel(12), func(r *Rig) { r.Take(r.Log.Last("call").Seat) }, wait(450*ms))},
	{"duel-tense", "match", with(SkipMenus, asDuel, crowded, twisted(game.LookAlikes)), duel(60, 30, 50)},
	{"duel-reveal", "match", with(SkipMenus, asDuel), after(duel(80, 40, 70), wait(1500*ms))},
	{"duel-results", "results", with(SkipMenus, asDuel), after(duel(30, 40, 50, 60, 70), results)},

	{"sprint-shared", "match", with(SkipMenus, asSprint), claims(7)},
	{"sprint-largest", "match", with(SkipMenus, asSprint, solo, table(10)), alone(3, 400*ms)},
	{"sprint-pace", "match", withRecords, after(alone(9, 400*ms), results, clicks("rematch"), alone(4, 250*ms))},
	{"sprint-results", "results", withRecords, after(alone(9, 400*ms), results, clicks("rematch"), alone(9, 300*ms), results)},

	{"records-empty", "records", nil, opens("records")},
	{"records-bests", "records", withRecords, after(evening, keys())},
	{"records-chart", "records", withRecords, after(evening, keys(right))},
	{"records-rivals", "records", withRecords, after(evening, keys(right, right))},
	{"records-replays", "records", withRecords, after(evening, keys(right, right, right, down))},
	{"replay-race", "replay", with(SkipMenus), after(claims(99), results, keys(up, enter), wait(Countdown))},
	{"replay-duel", "replay", with(SkipMenus, asDuel, crowded), after(duel(120), results, keys(up, enter), wait(Countdown+4*time.Second))},
}
