package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const (
	longestDemo = 2 * time.Minute
	// demoOverhead is about how long a match's countdown and finale take.
	demoOverhead = 8 * time.Second
)

// Demo is the silent match between bots that the title shows when it is left alone. It has no
// scribe and does not count as a board on show, so it leaves no log line, replay or record.
type Demo struct {
	screens.Kit
	prefs *prefs.Prefs
	mode  game.Mode
	ended func(byItself bool)

	view board
	ends time.Duration
}

// NewDemo returns a screen to open over the title. Just before it goes back, it calls ended.
func NewDemo(kit screens.Kit, prefs *prefs.Prefs, mode game.Mode, ended func(byItself bool)) *Demo {
	d := &Demo{Kit: kit, prefs: prefs, mode: mode, ended: ended}
	d.setUp()
	return d
}

// MayDemonstrate reports whether anyone could see a demonstration, and wants that much motion.
func MayDemonstrate(kit screens.Kit, prefs *prefs.Prefs) bool {
	return !prefs.Motion().Reduced && !kit.IsHidden() && !kit.Narrator.ReadsAll() && !kit.Phones.IsOn() // it would take away their choice of game
}

// setUp goes by the default settings, since the player's own might be a twist or a handicap that needs explaining.
func (d *Demo) setUp() {
	settings, players := setting.Defaults(), seating.Lineup{seating.Bot(bot.Hard), seating.Bot(bot.Hard)}.Players()
	settings.Mode, settings.Rounds = d.mode, 1
	config := settings.Match(seating.Plan{Players: players}).Settled()
	config.Seed = game.Seed(d.Now().Milliseconds())
	d.view = newBoard(hud.New(d.Kit, play.New(config, players)))
	d.view.ExplainsPowers = true
}

// Traits implements screens.Screen. To the event log, this is still the title.
func (*Demo) Traits() screens.Traits { return screens.Traits{Name: "title", Live: true, IsHome: true} }

// Stage implements screens.Screen. Every match here has the same layout, so once is enough.
func (d *Demo) Stage(stage *effects.Stage) { d.view.Stage(stage) }

// Open implements screens.Screen.
func (d *Demo) Open(time.Duration) screens.Reply {
	d.ends = d.Now() + longestDemo
	d.Effects.SetSilent(true)
	d.view.Match.Deal(d.Now())
	return screens.Reply{}
}

// Advance implements screens.Screen. A new match starts only if there is time to finish it.
func (d *Demo) Advance(until time.Duration) screens.Reply {
	if until >= d.ends || !MayDemonstrate(d.Kit, d.prefs) {
		return d.leave(true)
	}
	d.view.run(until)
	if d.view.Match.Stage() != play.Finished {
		return screens.Reply{}
	}
	if until+time.Duration(d.mode.TimeLimit())*time.Millisecond+demoOverhead > d.ends {
		return d.leave(true)
	}
	d.setUp()
	d.view.Match.Deal(until)
	return screens.Reply{}
}

// Capture implements screens.Screen: whatever ends the demonstration does nothing else.
func (d *Demo) Capture(action input.Action) (reply screens.Reply, taken bool) {
	return d.Handle(action), true
}

// Handle implements screens.Screen.
func (d *Demo) Handle(action input.Action) screens.Reply {
	return d.leave(action.Verb == input.Blur)
}

func (d *Demo) leave(byItself bool) screens.Reply {
	d.ended(byItself)
	return screens.Reply{To: screens.Back, Answered: true}
}

// Close implements screens.Screen.
func (d *Demo) Close() {
	d.Effects.Clear()
	d.Effects.SetSilent(false)
}

// Draw implements screens.Screen. Its two signs stand where a live match names the keys.
func (d *Demo) Draw() {
	d.view.Draw()
	d.view.DrawCountdown()
	for side, text := range [...]string{words.DemoTag.String(), words.DemoPrompt.String()} {
		panel := d.view.PanelRect(game.Seat(side))
		sign := draw.Centered(panel.At(0.5, 1), panel.W-36, 38).Move(0, -40)
		figures.Stamp(d.UI.List, sign, text, figures.Look{Color: d.UI.Tile, Claimed: d.UI.Lip})
	}
}
