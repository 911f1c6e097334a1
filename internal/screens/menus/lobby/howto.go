package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// howTo is the page that shows a scrap of the game, and everyone's controls.
type howTo struct {
	screens.Menu
	lobby   *lobby
	lessons []hud.Lesson
}

func (l *lobby) lesson(mode game.Mode) hud.Lesson {
	settings := l.prefs.Settings
	settings.Mode, settings.Party = mode, false
	plan := seating.Plan{Players: l.withBot(settings.Players()), Sides: settings.Sides} // as with a rival, though there may be none yet
	return hud.Lesson{Config: settings.Match(plan).Settled(), Daily: !l.prefs.Party && settings.PlaysDailyBoard()}
}

func (l *lobby) newHowTo() screens.Screen {
	h := &howTo{Menu: screens.Menu{Kit: l.Kit, Dismissible: true}, lobby: l}
	h.Layout = h.layout
	for _, mode := range game.Modes() {
		if l.prefs.Party && mode.HasSides() || !l.prefs.Party && mode == l.prefs.Mode {
			h.lessons = append(h.lessons, l.lesson(mode))
		}
	}
	return h
}

func (*howTo) Traits() screens.Traits { return screens.Traits{Name: "setup", TakesSeats: true} }

func (h *howTo) layout(input.Action) {
	p := h.UI
	card := draw.Rect{X: screens.MenuLeft, Y: pageBody.Y, W: lessonWidth, H: pageBody.H}
	for _, lesson := range h.lessons {
		p.Label(draw.Rect{X: card.X, Y: 26, W: card.W, H: 56}, words.Modes[lesson.Mode].Name.String(), 48, p.Tile, draw.AlignLeft)
		lesson.Draw(&p.Painter, card)
		card.X += card.W + 6
	}
	if len(h.lessons) == 1 {
		h.drawControls(draw.Rect{X: card.X + 18, Y: card.Y, W: screens.FormWidth, H: 96})
	}
	h.Link("done", pageDone, words.Done.String(), screens.Back)
}

func (h *howTo) drawControls(line draw.Rect) {
	p := h.UI
	for seat := range game.Seat(game.MaxSeats) {
		s := &h.lobby.seats[seat]
		if !s.IsPerson() {
			continue
		}
		text := draw.Rect{X: line.X + 104, Y: line.Y + 14, W: line.W - 124, H: 36}
		p.Card(line, 18, p.Panel)
		h.lobby.face(seat).Draw(p.List, line.At(0, 0.52).Add(draw.Vec{X: 50}), 52)
		p.Label(text, s.Name.Shown(), 24, p.Seats[seat].Bright, draw.AlignLeft)
		p.Label(text.Move(0, 34), h.controls(seat), 19, p.Tile, draw.AlignLeft)
		line.Y += line.H + 12
	}
}

func (h *howTo) controls(seat game.Seat) string {
	device := h.lobby.seats[seat].Device
	press := h.Devices.PressLabel(device)
	switch {
	case h.lobby.helpOf(seat).OneButton:
		return words.HowHoppingWorks(press)
	case device == input.Mouse:
		return words.HowMouseWorks(press)
	case device.IsPad():
		return words.HowPadWorks(press)
	}
	return words.HowKeysWork(h.Devices.MoveLabels(device), press)
}
