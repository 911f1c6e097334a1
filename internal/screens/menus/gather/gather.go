// Package gather is the screen that shows phones their code, and says what to try if none gets through.
package gather

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var (
	codeSquare = draw.Rect{X: screens.MenuLeft, Y: 128, W: 400, H: 400}
	advice     = draw.Rect{X: 608, Y: 128, W: 512, H: 296}
	buttonRow  = draw.Rect{X: 608, Y: 466, W: 512, H: 62}
)

type gather struct {
	screens.Menu
	back    screens.Place
	present int // how many phones
	// drawSeats is nil unless a match is waiting.
	drawSeats func()
}

// New returns the page that the lobby opens over itself.
func New(kit screens.Kit) screens.Screen { return newGather(kit, screens.Back) }

func newGather(kit screens.Kit, back screens.Place) *gather {
	g := &gather{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn("back")}, back: back}
	g.Layout, g.present = g.layout, g.countPresent()
	if kit.Phones.Trouble != nil {
		g.Focus.Set("retry")
	}
	return g
}

func (*gather) Traits() screens.Traits { return screens.Traits{Name: "phones"} }

// Advance goes back to the lobby once someone new is ready to sit down in it.
func (g *gather) Advance(time.Duration) screens.Reply {
	before := g.present
	if g.present = g.countPresent(); g.present > before {
		return screens.Go(g.back)
	}
	return screens.Reply{}
}

func (g *gather) countPresent() (count int) {
	for phone := input.Phone1; phone.IsPhone(); phone++ {
		if g.Phones.IsPresent(phone) {
			count++
		}
	}
	return count
}

func (g *gather) Handle(action input.Action) screens.Reply {
	if g.Devices.GoesBack(action) {
		return screens.Go(g.back)
	}
	return g.Menu.Handle(action)
}

func (g *gather) layout(input.Action) {
	c := g.UI
	if g.Phones.IsOn() {
		g.Heading(words.ScanToJoin.String())
		g.DrawCode(codeSquare, 24)
	} else {
		g.Heading(words.UsePhones.String())
		c.Card(codeSquare, 24, c.Panel)
		c.DrawPhone(codeSquare.Center(), 220, c.Track)
		c.Cross(codeSquare.Center(), 26, 12, c.Alert)
	}
	g.drawAdvice()
	if g.drawSeats != nil {
		g.drawSeats()
	}
	g.buttons()
	if g.BackButton(); g.Next.To == screens.Back {
		g.Next.To = g.back
	}
}

func (g *gather) drawAdvice() {
	c, area := g.UI, advice
	say := func(text words.Text, size float32, color draw.Color) {
		area.Y += c.Paragraph(area, text.String(), size, color, draw.AlignLeft) + 18
	}
	if trouble, found := g.PhoneTrouble(); found {
		say(trouble.What, 28, c.Alert)
		say(trouble.Remedy, 23, c.Tile)
		return
	}
	say(words.PhonesHowTo, 26, c.Tile)
	if g.Phones.IsNew() {
		say(words.PhonesFirewall, 22, c.Quiet)
	}
}

func (g *gather) buttons() {
	c, room := g.UI, g.Phones
	if !room.IsOn() {
		if c.Button("retry", buttonRow, words.PhonesTryAgain.String()) {
			if room.TurnOn(); !room.IsOn() {
				g.Feedback.IdlePress(game.Nobody, buttonRow.Grow(8)) // or nothing would show that it has tried
			}
		}
		return
	}
	if room.HasOtherAddress() && c.Button("address", buttonRow.Move(0, -74), words.PhonesOtherAddress.String()) {
		room.TryNextAddress()
	}
	if c.Button("off", buttonRow, words.PhonesTurnOff.String()) {
		room.TurnOff()
		g.Next = screens.Go(g.back)
	}
}
