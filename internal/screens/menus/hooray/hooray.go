// Package hooray is the screen after a game of Little hunters. It has no figures, and its buttons need no reading.
package hooray

import (
	"math"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// deafness lets a child who is still pressing see the stars come in.
const deafness = 900 * time.Millisecond

// A choice is a game that can come next.
type choice struct {
	name   ui.Name
	label  words.Text
	levels int // up from this one
}

var choices = [...]choice{{"again", words.LittleAgain, 0}, {"harder", words.LittleHarder, 1}, {"easier", words.LittleEasier, -1}}

type hooray struct {
	screens.Menu
	view   *hud.View
	offers []choice // those that lead to a level
	lit    juice.Trigger
}

// New returns the end of the game that a view showed, which finished at a time.
func New(view *hud.View, at time.Duration) screens.Screen {
	h := &hooray{Menu: screens.Menu{Kit: view.Kit, Focus: ui.FocusOn("again"), DeafUntil: at + deafness}, view: view}
	h.Layout = h.layout
	for _, c := range choices {
		if _, exists := view.Match.Rules.Config().Harder(c.levels); exists {
			h.offers = append(h.offers, c)
		}
	}
	h.Effects.Clear()
	h.lit = h.Effects.Fire(effects.MenuClock)
	wing := draw.Rect{X: -20, W: 330, H: 340}
	h.Effects.Confetti(0, wing, wing.Move(draw.Width-290, 0))
	h.Feedback.StartCount()
	return h
}

func (*hooray) Traits() screens.Traits { return screens.Traits{Name: "results"} }

func (h *hooray) Handle(action input.Action) screens.Reply {
	if action.Verb == input.Back && action.At >= h.DeafUntil {
		return screens.Go(screens.Title)
	}
	return h.Menu.Handle(action)
}

func (h *hooray) layout(action input.Action) {
	p := h.UI
	h.drawCheer()
	row := draw.Centered(draw.Vec{X: draw.Width / 2, Y: 555}, 310*float32(len(h.offers)), 170)
	for place, c := range h.offers {
		if level, _ := h.view.Match.Rules.Config().Harder(c.levels); h.button(c, ui.Part(row, place, len(h.offers), 20), level) {
			h.Next = screens.PlayLittle(level, h.players(action.Device))
		}
	}
	leave := draw.Rect{X: 510, Y: 652, W: 260, H: 40}
	p.Card(leave, 12, p.Ink)
	if p.HintButton("title", leave, input.KeyEscape, words.TitleScreen.String()) {
		h.Next = screens.Go(screens.Title)
	}
}

func (h *hooray) drawCheer() {
	p := h.UI
	middle, last := draw.Vec{X: draw.Width / 2, Y: 280}, h.view.Match.Rules.Seats()-1
	figures.Rays(p.List, middle, 0, h.Effects.Heat.RaysSince(h.lit), p.Looks[0], p.Looks[last], 0)
	figures.Spotlight(p.List, middle, 260, 1, p.Looks[0])
	p.AddParticles(h.Effects.Particles())
	p.Outlined = true
	p.Label(draw.Rect{X: 330, Y: 20, W: 620, H: 90}, words.LittleHooray.String(), 88, p.Tile, draw.AlignCenter)
	p.Outlined = false
	h.view.DrawCheering(draw.Rect{X: 280, Y: 190, W: 720, H: 160})
	for star := range int(h.Feedback.CountUp() * game.LittleFinds) {
		at := ui.Part(draw.Rect{X: 190, Y: 386, W: 900, H: 56}, star, game.LittleFinds, 0).Center()
		figures.Star.Draw(p.List, at, 31, p.Ink)
		figures.Star.Draw(p.List, at, 25, ui.Gold)
	}
}

// players are those who play next. Whoever never pressed a tile is left out, or the rest would wait for each of their turns again.
func (h *hooray) players(presser input.Device) (next seating.Players) {
	m, count := h.view.Match, 0
	for seat := range m.Rules.Seats() {
		player, did := m.Players[seat], m.Rules.Player(seat)
		if player.Name == seating.DefaultName(seat) {
			player.Name = ""
		}
		if did.Hits+did.Misses > 0 || player.Device == presser {
			next[count] = player
			count++
		}
	}
	if presser.IsPhone() && next.SeatOf(presser) == game.Nobody && slices.ContainsFunc(next[:], seating.Player.IsEmpty) {
		next = h.WithChild(next, presser, false)
	}
	return next
}

func (h *hooray) button(c choice, r draw.Rect, level game.Config) (pressed bool) {
	p := h.UI
	pressed = p.Button(c.name, r, "")
	p.Describe(c.label.String())
	color := p.Tile
	if h.Focus.Name == c.name {
		color = p.Ink
	}
	p.Pose = h.Feedback.TapPose(r)
	drawSign(&p.Painter, r.At(0.5, 0.3), c.levels, color)
	p.Label(ui.Strip(r, r.Y+112, 40), c.label.String(), 36, color, draw.AlignCenter)
	p.Label(ui.Strip(r, r.Y+145, 22), words.LittleLevel(level), 19, color, draw.AlignCenter)
	p.Pose = draw.Pose{}
	return pressed
}

// drawSign is an arrow that goes round, or steps that go up or down.
func drawSign(p *ui.Painter, center draw.Vec, levels int, color draw.Color) {
	if levels != 0 {
		for step := range 3 {
			height := 44 + 20*float32((step-1)*levels)
			p.Box(draw.Rect{X: center.X - 42 + 29*float32(step), Y: center.Y + 32 - height, W: 26, H: height}, 6, color)
		}
		return
	}
	const radius, points, sweep = 28, 20, 1.6 * math.Pi
	p.Path(points, 11, color, func(i int) draw.Vec {
		sin, cos := math.Sincos(sweep * float64(i) / (points - 1))
		return center.Add(draw.Vec{X: -float32(sin), Y: -float32(cos)}.Mul(radius))
	})
	p.Chevron(center.Add(draw.Vec{X: 4, Y: -radius}), input.Right, 15, color)
}

// ShowPhone implements screens.Remote. A phone that had no seat takes one by choosing.
func (h *hooray) ShowPhone(phone input.Device) view.State {
	m := h.view.Match
	seat, card := m.Players.SeatOf(phone), view.Card{Name: "results", Heading: words.LittleHunters.String()}
	if seat != game.Nobody {
		card = h.PhoneVerdict("results", "", seat, m.Players[seat], true)
		card.Heading, card.Lines = words.LittleHooray.String(), []string{words.LittleAllDone.String()}
	} else if seat = m.Rules.Seats(); seat == game.MaxSeats {
		return view.State{}
	}
	for _, c := range h.offers {
		h.PhoneButton(&card, c.name, c.label.String())
	}
	return screens.ShowCard(seat, card)
}
