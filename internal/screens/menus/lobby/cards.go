package lobby

import (
	"cmp"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/letters"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const cardRadius, keyRadius = 26, 13

func headRect(seat game.Seat) draw.Rect { return draw.Centered(faceRow(seat).At(0.5, 0.54), 128, 128) }

// face grins once its player is ready, and sleeps while their pad is away.
func (l *lobby) face(seat game.Seat) figures.Face {
	s := &l.seats[seat]
	face := l.UI.FaceOf(seat, s.Player)
	switch {
	case s.IsBot:
		face.Grin = float32(s.Level) / float32(len(words.Bots)-1)
	case !l.Devices.Present(s.Device):
		face.Blink = 1
	case s.pressed:
		face.Grin, face.Tilt = 1, 0.06*float32(2*(seat%2)-1)
	}
	return face
}

// drawCard is the part of a card that lies under its particles.
func (l *lobby) drawCard(seat game.Seat) {
	p, r, s := l.UI, cardRect(seat), &l.seats[seat]
	page := l.cards[seat].page
	if s.IsEmpty() && page == frontPage || l.showsCode(seat) {
		drawDashes(&p.Painter, r)
		return
	}
	p.Card(r, cardRadius, p.Panel)
	if page == frontPage || page == playerPage {
		strength := float32(0.4)
		if s.isReady() {
			strength = 1
		}
		figures.Spotlight(p.List, headRect(seat).Center().Add(draw.Vec{Y: 14}), 138, strength, p.Looks[seat])
	}
	if s.isReady() {
		p.Outline(r, cardRadius, 4, p.Seats[seat].Bright)
	}
}

// drawDashes is an outline with gaps cut into its straight sides.
func drawDashes(p *ui.Painter, r draw.Rect) {
	const across, down, notch = 10, 16, 9
	p.Outline(r, cardRadius, 4, p.Track)
	inner := r.Grow(-cardRadius)
	for _, edge := range [...]float32{0, 1} {
		for i := range across + 1 {
			p.Box(draw.Centered(draw.Vec{X: inner.At(float32(i)/across, 0).X, Y: r.At(0, edge).Y}, notch, 12), 0, p.Ink)
		}
		for i := range down + 1 {
			p.Box(draw.Centered(draw.Vec{X: r.At(edge, 0).X, Y: inner.At(0, float32(i)/down).Y}, 12, notch), 0, p.Ink)
		}
	}
}

// drawContents is all that a card shows other than its controls.
func (l *lobby) drawContents(seat game.Seat) {
	p, s, c := l.UI, &l.seats[seat], &l.cards[seat]
	line := func(top float32, text string, size float32, color draw.Color) {
		p.Label(row(seat, top, 26), text, size, color, draw.AlignCenter)
	}
	switch {
	case c.page == assistsPage:
		line(18, s.Name.Shown(), 24, p.Seats[seat].Bright)
		if !l.prefs.Expedition { // whose records are for everyone
			line(324, words.AssistsSetNoRecord.String(), 15, p.Quiet)
		}
	case c.page == namePage:
		l.drawDraft(seat)
	case l.showsCode(seat):
		l.drawCode(seat)
	case s.IsEmpty() && !l.hasUseFor(seat):
		_, most := l.prefs.SeatLimits()
		line(200, words.SeatsInMode(l.prefs.Mode, most), 18, p.Quiet)
	case s.IsEmpty():
		l.drawFreeSeat(seat)
	case s.IsBot && l.prefs.Expedition:
		l.drawPlayer(seat)
		line(268, words.ExpeditionBot.String(), 19, p.Tile)
	case s.IsBot:
		l.drawPlayer(seat)
		line(268, words.Bots[s.Level].Note.String(), 19, p.Quiet)
	case c.page == playerPage:
		l.drawPlayer(seat)
		line(270, words.Career(c.career.Wins, c.career.Losses, c.career.Bests), 15, p.Quiet)
	default:
		l.drawPlayer(seat)
		line(268, l.Devices.Name(s.Device), 19, p.Quiet)
		line(304, assistsLine(l.helpOf(seat)), 17, p.Tile)
	}
}

func (l *lobby) shownName(seat game.Seat) string { return l.seats[seat].Playing(seat).Name.Shown() }

// drawPlayer is a face with its name under it.
func (l *lobby) drawPlayer(seat game.Seat) {
	p, head, name := l.UI, headRect(seat), nameRow(seat)
	p.Pose = l.Feedback.TapPose(head)
	face := l.face(seat)
	if face.Blink == 0 {
		face = l.stirs[seat].Enliven(l.Kit, face, head.Center())
	}
	face.Draw(p.List, head.Center(), head.W)
	p.Pose = draw.Pose{}
	if l.cards[seat].page == playerPage {
		name = draw.Centered(name.Center(), name.W-2*chevronWidth, name.H)
	}
	p.Label(name, l.shownName(seat), 36, p.Seats[seat].Bright, draw.AlignCenter)
}

func (l *lobby) drawFreeSeat(seat game.Seat) {
	p := l.UI
	p.Emblem(seat, row(seat, 44, 72).Center(), 32, p.Track)
	p.Label(row(seat, 128, 44), cmp.Or(l.seats[seat].Name.Shown(), words.JoinIn.String()), 32, p.Tile, draw.AlignCenter)
	p.Paragraph(row(seat, 178, 0), l.joinHint(), 17, p.Quiet, draw.AlignCenter)
}

// joinHint names a control that has no seat yet. One key is the hardest way to play, so it is suggested last.
func (l *lobby) joinHint() string {
	isFree := func(device input.Device) bool { return l.seatOf(device) == game.Nobody && l.Devices.Present(device) }
	button := l.Devices.JoinLabel()
	for _, device := range [...]input.Device{input.Arrows, input.WASD, input.Mouse, input.Pad1, input.Pad2, input.Pad3, input.Pad4, input.Key1, input.Key2} {
		switch {
		case !isFree(device):
		case device == input.Mouse:
			return words.JoinByMouseOrPad(button)
		case device.IsPad():
			return words.JoinByPad(button)
		case device.IsOneKey():
			return words.JoinByPadOrOneKey(button, l.Devices.PressLabel(device))
		default:
			return words.JoinByKeyOrPad(l.Devices.PressLabel(device), button)
		}
	}
	return words.JoinByPad(button)
}

func (l *lobby) drawDraft(seat game.Seat) {
	p, field, draft := l.UI, nameField(seat), l.cards[seat].draft
	text := ui.Face(field).Grow(-10)
	width := min(p.Font.Width(draft.text, p.TextSize(24)), text.W)
	p.Pose = l.Feedback.TapPose(field)
	p.Raised(field, 14, p.Tile, p.Lip)
	switch {
	case draft.text == "" && l.typing.seat == seat:
		p.Label(text.Move(6, 0), words.TypeAName.String(), 17, p.Track, draw.AlignLeft)
	case draft.text == "":
		p.Label(text.Move(6, 0), words.PickLetters.String(), 17, p.Track, draw.AlignLeft)
	case draft.untouched:
		p.Box(draw.Rect{X: text.X - 5, Y: field.Y + 4, W: width + 10, H: field.H - 12}, 8, p.Seats[seat].Bright)
	}
	p.Label(text, draft.text, 24, p.Ink, draw.AlignLeft)
	if !draft.untouched || draft.text == "" {
		caret := width + 2
		if letters.RunsLeftward(draft.text) {
			caret = -3
		}
		p.Box(draw.Centered(text.At(0, 0.5), 3, 28).Move(caret, 0), 1.5, p.Ink)
	}
	p.Pose = draw.Pose{}
}

func (l *lobby) invitation(device input.Device) string {
	switch {
	case device.IsPhone():
		return words.PhoneAwaited.String()
	case !l.Devices.Present(device):
		return words.NotPluggedIn.String()
	case device == input.Mouse:
		return words.ClickToJoin.String()
	}
	return words.PressToJoin(l.Devices.PressLabel(device))
}
