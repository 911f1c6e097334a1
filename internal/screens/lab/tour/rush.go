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
	"numberhunt/internal/screens/match"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// rush is one round against the easy bot, with the game's own feel. It is a live match with a
// way to skip it in place of the pause's menu, and it leaves no log line, replay or record.
type rush struct {
	*match.Live
	bench  *bench.Bench
	view   *hud.View
	device input.Device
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
	settings.Powers = false // the tour is about the effects
	players[player].Help.OneButton = b.Prefs.HasOneButton(device)
	config := settings.Match(seating.Plan{Players: players}).Settled()
	config.Seed = game.Seed(b.Now().Milliseconds())
	view := hud.New(b.Kit, play.New(config, players))
	live := match.NewLive(view, b.Prefs)
	live.NoButtons = true
	return &rush{Live: live, bench: b, view: view, device: device}
}

func (r *rush) Traits() screens.Traits {
	t := screens.Traits{Name: "lab", Live: !r.paused, Board: r}
	if !r.paused {
		t.Mood = r.Live.Traits().Mood
	}
	return t
}

func (r *rush) Open(at time.Duration) screens.Reply {
	r.Effects.SetFeel(effects.GameFeel())
	return r.redirect(r.Live.Open(at))
}

func (r *rush) Advance(until time.Duration) screens.Reply {
	if r.paused {
		return screens.Reply{}
	}
	return r.redirect(r.Live.Advance(until))
}

func (r *rush) Handle(action input.Action) screens.Reply {
	switch {
	case devices.TogglesPause(action), action.Verb == input.Hold, action.Verb == input.Unplug && action.Device == r.device, ui.Clicks(action, r.skipRect()):
		return screens.Go(screens.Back)
	case !r.paused:
		return r.redirect(r.Live.Handle(action))
	case action.Verb == input.Press && action.Control != input.NoControl:
		r.paused = false
		return r.Open(action.At)
	}
	return screens.Reply{}
}

// redirect keeps the match inside the tour.
func (r *rush) redirect(reply screens.Reply) screens.Reply {
	switch reply.To {
	case screens.Results:
		return screens.Go(screens.Back)
	case screens.Page:
		r.paused = true
		return screens.Reply{}
	default:
		return reply
	}
}

// skipRect is at the foot of the bot's panel, where a person's keys would be named.
func (r *rush) skipRect() draw.Rect { return ui.Strip(r.view.PanelRect(player+1), 664, 44) }

func (r *rush) Draw() {
	p := r.UI
	if r.paused {
		r.view.DrawPaused()
		r.bench.Notice(draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}, draw.Width/2, words.TourResume.String())
	} else {
		r.Live.Draw()
	}
	control := r.Devices.PauseControl(r.device)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
	skip := r.skipRect()
	key := draw.Rect{X: skip.X + 8, Y: skip.Y + 8, W: p.KeycapWidth(control), H: skip.H - 16}
	p.Card(skip, 12, p.Ink)
	p.Keycap(key, control)
	p.Label(draw.Rect{X: key.X + key.W + 8, Y: skip.Y, W: skip.W - key.W - 24, H: skip.H}, words.TourSkipRush.String(), 19, p.Tile, draw.AlignCenter)
}
