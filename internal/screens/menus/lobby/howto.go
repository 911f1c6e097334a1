package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// howTo is the page that shows a scrap of the game, what its options add, and everyone's controls. A party has a tab for each game.
type howTo struct {
	screens.Menu
	lobby   *lobby
	lessons []hud.Lesson
	extras  [][]extra // of each lesson
	names   words.List
	tab     int
}

func (l *lobby) lesson(mode game.Mode) hud.Lesson {
	settings := l.prefs.Settings
	settings.Mode, settings.Party = mode, false
	plan := seating.Plan{Players: l.withBot(settings.Players()), Sides: settings.Sides} // as with a rival, though there may be none yet
	return hud.Lesson{Config: settings.Match(plan).Settled(), Daily: !l.prefs.Party && settings.PlaysDailyBoard()}
}

func (l *lobby) newHowTo() screens.Screen {
	if l.prefs.Expedition {
		return trail.NewHowTo(l.Kit)
	}
	h := &howTo{Menu: screens.Menu{Kit: l.Kit, Dismissible: true}, lobby: l}
	h.Layout, h.Focus = h.layout, ui.FocusOn("done")
	modes := []game.Mode{l.prefs.Mode}
	if l.prefs.Party {
		modes = game.Modes()
		h.tab = slices.Index(modes, game.RushMode)
	}
	for _, mode := range modes {
		lesson := l.lesson(mode)
		h.lessons, h.extras, h.names = append(h.lessons, lesson), append(h.extras, extrasOf(lesson, l.prefs.Party)), append(h.names, words.Modes[mode].Name)
	}
	return h
}

func (*howTo) Traits() screens.Traits {
	return screens.Traits{Name: "setup", Spoken: words.HowToPlay.String(), TakesSeats: true}
}

const lineGap = 10

func (h *howTo) layout(input.Action) {
	p := h.UI
	const rows = 5
	if h.lobby.prefs.Party {
		p.Tabs("tabs", draw.Rect{X: margin, Y: 26, W: fullWidth, H: 46}, words.HowToPlay.String(), &h.tab, h.names.Strings())
	} else {
		p.Label(pageHeading, h.names[0].String(), 52, p.Tile, draw.AlignLeft)
	}
	h.lessons[h.tab].Draw(&p.Painter, draw.Rect{X: margin, Y: pageBody.Y, W: lessonWidth, H: pageBody.H})
	rest := draw.Rect{X: margin + lessonWidth + gap, Y: pageBody.Y, W: fullWidth - lessonWidth - gap, H: pageBody.H}
	if extras := h.extras[h.tab]; len(extras) > 0 {
		for i, extra := range extras {
			extra.draw(&p.Painter, ui.Tiled(ui.Part(rest, 0, 2, gap), i, 1, rows, lineGap))
		}
		rest = ui.Part(rest, 1, 2, gap)
	}
	h.drawControls(ui.Tiled(rest, 0, 1, rows, lineGap))
	h.Link("done", pageDone, words.Done.String(), screens.Back)
}

func (h *howTo) drawControls(line draw.Rect) {
	p := h.UI
	for seat := range game.Seat(game.MaxSeats) {
		s := &h.lobby.seats[seat]
		if !s.IsPerson() {
			continue
		}
		text := draw.Rect{X: line.X + 104, Y: line.Y + 8, W: line.W - 116, H: 32}
		p.Card(line, 18, p.Panel)
		h.lobby.face(seat).Draw(p.List, line.At(0, 0.52).Add(draw.Vec{X: 50}), 52)
		p.Label(text, s.Name.Shown(), 24, p.Seats[seat].Bright, draw.AlignLeft)
		drawNote(&p.Painter, text.Move(0, text.H), h.controls(seat))
		line.Y += line.H + lineGap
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
	case device.IsPhone():
		return words.OnYourPhone.String()
	case device.IsPad():
		return words.HowPadWorks(press)
	}
	return words.HowKeysWork(h.Devices.MoveLabels(device), press)
}
