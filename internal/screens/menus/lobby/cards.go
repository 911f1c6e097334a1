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

const cardRadius, keyRadius = 26, 12

func headRect(seat game.Seat) draw.Rect { return draw.Centered(faceRow(seat).At(0.5, 0.54), 92, 92) }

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
	isFront := l.cards[seat].page == frontPage
	if s.IsEmpty() && isFront {
		drawDashes(&p.Painter, r)
		return
	}
	p.Card(r, cardRadius, p.Panel)
	if isFront {
		strength := float32(0.4)
		if s.isReady() {
			strength = 1
		}
		figures.Spotlight(p.List, headRect(seat).Center().Add(draw.Vec{Y: 14}), 136, strength, p.Looks[seat])
	}
	if s.isReady() {
		p.Outline(r, cardRadius, 4, p.Seats[seat].Bright)
	}
}

// drawDashes is an outline with gaps cut into its straight sides.
func drawDashes(p *ui.Painter, r draw.Rect) {
	const across, down, notch = 10, 13, 9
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
	p, s := l.UI, &l.seats[seat]
	line := func(top float32, text string, size float32, color draw.Color) {
		p.Label(row(seat, top, 26), text, size, color, draw.AlignCenter)
	}
	switch {
	case l.cards[seat].page == helpPage:
		line(12, s.Name.Shown(), 22, p.Seats[seat].Bright)
		line(265, words.HelpSetsNoBests.String(), 15, p.Quiet)
	case l.cards[seat].page == namePage:
		l.drawDraft(seat)
	case s.IsEmpty() && !l.hasUseFor(seat):
		_, most := l.prefs.SeatLimits()
		line(163, words.SeatsInMode(l.prefs.Mode, most), 18, p.Quiet)
	case s.IsEmpty():
		p.Emblem(seat, headRect(seat).Center(), 30, p.Track)
		line(164, cmp.Or(s.Name.Shown(), words.JoinIn.String()), 32, p.Tile)
		line(204, l.joinHint(), 17, p.Quiet)
	case s.IsBot:
		l.drawHead(seat)
		line(208, words.Bots[s.Level].Note.String(), 17, p.Tile)
		l.drawKey(bottomRow(seat), words.Ready.String(), 22, p.Seats[seat].Bright, p.Ink)
	default:
		l.drawHead(seat)
		help, color := l.helpOf(seat), p.Tile
		if help == (game.Handicap{}) {
			color = p.Quiet
		}
		career := l.cards[seat].career
		line(6, words.Career(career.Wins, career.Losses, career.Bests), 14, p.Tile)
		line(198, l.Devices.Name(s.Device), 18, p.Quiet)
		line(222, helpSummary(help), 16, color)
	}
}

func (l *lobby) drawHead(seat game.Seat) {
	p, r := l.UI, headRect(seat)
	p.Pose = l.Feedback.TapPose(r)
	face := l.face(seat)
	if face.Blink == 0 {
		face = l.stirs[seat].Enliven(l.Kit, face, r.Center())
	}
	face.Draw(p.List, r.Center(), r.W)
	p.Pose = draw.Pose{}
}

// joinHint names a key that has no seat yet, if there is one.
func (l *lobby) joinHint() string {
	for _, keys := range [...]input.Device{input.Arrows, input.WASD, input.Key1, input.Key2} {
		if l.seatOf(keys) == game.Nobody {
			return words.JoinByKeyOrPad(l.Devices.PressLabel(keys), l.Devices.JoinLabel())
		}
	}
	return words.JoinByPad(l.Devices.JoinLabel())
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
	case !l.Devices.Present(device):
		return words.NotPluggedIn.String()
	case device == input.Mouse:
		return words.ClickToJoin.String()
	}
	return words.PressToJoin(l.Devices.PressLabel(device))
}
