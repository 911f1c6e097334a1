package gather

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var seatRow = draw.Rect{X: screens.MenuLeft, Y: 584, W: screens.MenuWidth, H: 66}

// waiting holds back a match whose flags have seated phones, until each of them is ready.
type waiting struct {
	*gather
	plan     seating.Plan
	remember func(seating.Player)
}

// Before returns the screen that leads to a match. It hands remember each player who has given a name.
func Before(kit screens.Kit, plan seating.Plan, remember func(seating.Player)) screens.Screen {
	w := &waiting{newGather(kit, screens.Title), plan, remember}
	w.gather.drawSeats = w.drawSeats
	kit.Devices.Seat(plan.Players.Lineup())
	return w
}

// players has whoever is ready in each phone's seat.
func (w *waiting) players() (players seating.Players, allReady bool) {
	players, allReady = w.plan.Players, true
	for seat, p := range players {
		switch {
		case !p.Device.IsPhone():
		case w.Devices.Present(p.Device):
			players[seat] = w.Phones.Guest(p.Device).Player
		default:
			players[seat], allReady = seating.Player{Controller: p.Controller}, false
		}
	}
	return players, allReady
}

func (w *waiting) Advance(time.Duration) screens.Reply {
	players, allReady := w.players()
	if !allReady {
		return screens.Reply{}
	}
	for _, p := range players.Distinct() {
		if p.Device.IsPhone() && p.Name != "" {
			w.remember(p)
		}
	}
	return screens.Reply{To: screens.Match, Plan: seating.Plan{Players: players, Sides: w.plan.Sides}, At: w.Now()}
}

func (w *waiting) drawSeats() {
	c := w.UI
	players, _ := w.players()
	for seat := range players.Lineup().Seats() {
		r, player := ui.Part(seatRow, int(seat), game.MaxSeats, 12), players[seat].Playing(seat)
		face, name := r.At(0, 0.5).Add(draw.Vec{X: 36}), draw.Rect{X: r.X + 74, Y: r.Y, W: r.W - 84, H: r.H}
		if player.Device.IsPhone() && !w.Devices.Present(player.Device) {
			c.Outline(r, 16, 2, c.Track)
			c.DrawPhone(face, 40, c.Seats[seat].Bright)
			c.Label(name, words.PhoneAwaited.String(), 21, c.Quiet, draw.AlignLeft)
			continue
		}
		c.Card(r, 16, c.Panel)
		c.FaceOf(seat, player).Draw(c.List, face, 40)
		c.Label(name, player.Name.Shown(), 21, c.Seats[seat].Bright, draw.AlignLeft)
	}
}

// ShowPhone implements screens.Remote.
func (w *waiting) ShowPhone(phone input.Device) view.State {
	seat := w.plan.Players.SeatOf(phone)
	if seat == game.Nobody {
		return screens.ShowFull()
	}
	return screens.ShowCard(seat, view.Card{
		Name: "ready", Heading: words.PhoneWelcome.String(), Lines: []string{words.PhoneAwaitsOthers.String()}, Face: w.PhoneFace(seat, w.Phones.Guest(phone).Player),
	})
}
