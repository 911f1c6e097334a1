package tour

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// rush is one round against the easy bot, with the game's own feel. It leaves no log line, replay or record.
type rush struct {
	screens.Kit
	screens.Defaults
	bench  *bench.Bench
	view   *hud.View
	match  *play.Match
	paused bool
}

const player game.Seat = 0

// newRush seats the device that asked for it.
func newRush(b *bench.Bench, device input.Device) *rush {
	if device == input.NoDevice { // a menu key that no seat is bound to
		device = input.Arrows
	}
	settings, players := setting.Defaults(), seating.Lineup{seating.Person(device), seating.Bot(bot.Easy)}.Players()
	settings.Mode, settings.Rounds, settings.Calls, settings.Hop = game.RushMode, 1, game.Easy, b.Prefs.Hop
	players[player].Help.OneButton = b.Prefs.HasOneButton(device)
	config := settings.Match(seating.Plan{Players: players}).Settled()
	config.Seed = game.Seed(b.Now().Milliseconds())
	m := play.New(config, players)
	return &rush{Kit: b.Kit, bench: b, view: hud.New(b.Kit, m), match: m}
}

func (r *rush) Traits() screens.Traits {
	t := screens.Traits{Name: "lab", Live: !r.paused, Board: r}
	if !r.paused {
		t.Mood = r.view.Mood()
	}
	return t
}

func (r *rush) Stage(stage *effects.Stage) { r.view.Stage(stage) }

func (r *rush) HasOneButton(device input.Device) bool {
	return r.match.HasOneButton(device)
}

func (r *rush) HoldPauses(device input.Device) bool { return r.HasOneButton(device) }

func (r *rush) Open(at time.Duration) screens.Reply {
	r.Effects.SetFeel(effects.GameFeel())
	r.match.Deal(at)
	return screens.Reply{Answered: true}
}

func (r *rush) Advance(until time.Duration) screens.Reply {
	if r.paused {
		return screens.Reply{}
	}
	r.view.Run(until)
	if r.match.Stage() == play.Finished {
		return screens.Go(screens.Back)
	}
	return screens.Reply{}
}

func (r *rush) Handle(action input.Action) (reply screens.Reply) {
	isOwn, isPress := r.match.Players.SeatOf(action.Device) == player, action.Verb == input.Press && action.Control != input.NoControl
	switch {
	case devices.TogglesPause(action), action.Verb == input.Hold, action.Verb == input.Unplug && isOwn, ui.Clicks(action, r.skipRect()):
		return screens.Go(screens.Back)
	case action.Verb == input.Blur && !r.paused:
		r.paused = r.match.Pause(action.At)
	case r.paused && isPress:
		r.paused = false
		r.match.Resume(action.At)
		reply.Answered = true
	case r.paused:
	case isPress && r.match.Skip(action.At):
		return r.Advance(action.At)
	case isOwn:
		reply.Answered = r.view.Act(player, action)
	}
	if isPress && !reply.Answered && !ui.Aims(action) {
		r.view.Shrug(player)
		reply.Answered = true
	}
	return reply
}

// skipRect is at the foot of the bot's panel, where a person's keys would be named.
func (r *rush) skipRect() draw.Rect { return ui.Strip(r.view.PanelRect(player+1), 664, 44) }

func (r *rush) Draw() {
	p := r.UI
	if r.paused {
		r.view.DrawPaused()
		r.bench.Notice(draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}, draw.Width/2, words.TourResume.String())
	} else {
		r.view.Draw()
		r.view.DrawCountdown()
	}
	control := input.KeyEscape
	if r.match.Players[player].Device.IsPad() {
		control = input.PadStart
	}
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
	skip := r.skipRect()
	key := draw.Rect{X: skip.X + 8, Y: skip.Y + 8, W: p.KeycapWidth(control), H: skip.H - 16}
	p.Card(skip, 12, p.Ink)
	p.Keycap(key, control)
	p.Label(draw.Rect{X: key.X + key.W + 8, Y: skip.Y, W: skip.W - key.W - 24, H: skip.H}, words.TourSkipRush.String(), 19, p.Tile, draw.AlignCenter)
}
