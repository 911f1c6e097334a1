package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	margin, gap = 48, 16
	fullWidth   = draw.Width - 2*margin
	cardWidth   = (fullWidth - gap*(game.MaxSeats-1)) / game.MaxSeats
)

var (
	backButton    = draw.Rect{X: draw.Width - margin - 162, Y: 32, W: 162, H: 44}
	statusLine    = draw.Rect{X: margin, Y: 546, W: fullWidth, H: 40}
	optionsButton = draw.Rect{X: margin, Y: 598, W: cardWidth, H: 80}
	startButton   = draw.Rect{X: margin + cardWidth + gap, Y: 598, W: 2*cardWidth + gap, H: 80}
	howToButton   = optionsButton.Move(fullWidth-cardWidth, 0)
)

// The pages that cover the lobby are laid out alike.
const lessonWidth = 316

var (
	pageHeading = draw.Rect{X: margin, Y: 20, W: cardWidth, H: 58}
	pageBody    = draw.Rect{X: margin, Y: 90, W: fullWidth, H: 530}
	pageDone    = draw.Rect{X: 490, Y: 632, W: 300, H: 60}
)

func cardRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: margin + (cardWidth+gap)*float32(seat), Y: 108, W: cardWidth, H: 426}
}

// row is a line across a card.
func row(seat game.Seat, top, height float32) draw.Rect {
	card := cardRect(seat)
	return draw.Rect{X: card.X + 16, Y: card.Y + top, W: card.W - 32, H: height}
}

func faceRow(seat game.Seat) draw.Rect   { return row(seat, 36, 176) }
func nameRow(seat game.Seat) draw.Rect   { return row(seat, 218, 48) }
func keysRow(seat game.Seat) draw.Rect   { return row(seat, 304, 48) }
func bottomRow(seat game.Seat) draw.Rect { return row(seat, 360, 50) }
func nameField(seat game.Seat) draw.Rect { return row(seat, 16, 52) }

// layout declares the controls in the order that a one-button player is offered them.
func (l *lobby) layout(action input.Action) {
	p := l.UI
	l.action = action
	l.drawHeading()
	for seat := range game.Seat(game.MaxSeats) {
		l.drawCard(seat)
	}
	p.AddParticles(l.Effects.Particles())
	for seat := range game.Seat(game.MaxSeats) {
		l.drawContents(seat)
	}

	l.startButtons()
	for seat := range game.Seat(game.MaxSeats) {
		l.cardControls(seat)
	}
	l.pageButtons()
	if l.phonesCard() == game.Nobody {
		l.usePhonesKey(ui.ID{Name: "phones"}, phonesCorner)
	}
	l.backButton()

	p.Pose = draw.Pose{}
	l.drawStatus()
	l.drawFocuses()
}

// startButtons is Start, which gives its two ends to Solo and Vs bot while one player is on their own.
func (l *lobby) startButtons() {
	const end = 148
	p, r := l.UI, startButton
	if l.isChoosingRival() {
		r = draw.Centered(r.Center(), r.W-2*end-gap, r.H)
	}
	if l.declare(startID, ui.Button, r, words.Start.String(), "").Pressed {
		l.Next = l.pressOn(l.acting(), game.Nobody)
	}
	face, lip, text := p.Track, p.Panel, p.Tile
	if l.mayStart() {
		face, lip, text = p.Accent().Bright, p.Accent().Deep, p.Ink
	}
	p.Pose = l.Feedback.TapPose(startButton)
	p.Raised(r, 20, face, lip)
	p.Label(ui.Face(r).Grow(-12), words.Start.String(), 38, text, draw.AlignCenter)
	if !l.isChoosingRival() {
		return
	}
	left := draw.Rect{X: startButton.X, Y: r.Y, W: end, H: r.H}
	if l.button("versus", left.Move(startButton.W-end, 0), words.Bots[l.prefs.Bot].Versus).Pressed {
		l.Next = l.startAlone(true)
	}
	if l.allowsSolo() && l.button("solo", left, words.Solo).Pressed {
		l.Next = l.startAlone(false)
	}
}

// pageButtons open the two pages that cover the lobby.
func (l *lobby) pageButtons() {
	p := l.UI
	text := draw.Rect{X: optionsButton.X + 20, Y: optionsButton.Y + 11, W: cardWidth - 36, H: 30}
	fits := func(line string) bool { return p.Font.Width(line, 14) <= text.W }
	summary := summarise(&l.prefs.Settings, fits)
	if l.prefs.Expedition {
		summary = words.TrailChosen(trail.Name(l.prefs.Trail))
	}
	if l.tapped(l.declare(ui.ID{Name: "options"}, ui.Button, optionsButton, words.Options.String(), summary), optionsButton) {
		l.Next = l.cover(l.newOptions())
	}
	p.Card(optionsButton, 18, p.Panel)
	p.Label(text, words.Options.String(), 23, p.Tile, draw.AlignLeft)
	p.Label(text.Move(0, 29), summary, 17, p.Quiet, draw.AlignLeft)

	if l.tapped(l.button("how-to", howToButton, words.HowToPlay), howToButton) {
		l.Next = l.cover(l.newHowTo())
	}
}

// cover opens a page over the lobby, unless it would hide a card that someone is working on.
func (l *lobby) cover(page screens.Screen) screens.Reply {
	if l.isHeldUp(l.action.Device) {
		return screens.Reply{}
	}
	l.acting().focus.MoveTo(startID)
	return screens.Over(page)
}

func (l *lobby) backButton() {
	control := l.Devices.BackControl(l.Devices.Last)
	if l.declare(backID, ui.Button, backButton, words.Back.String(), "").Pressed {
		l.Feedback.Tap(backButton)
		l.Next = screens.Go(screens.Title)
	}
	if l.anyoneIsHere() { // a pad's B now leaves or takes a seat
		control = input.KeyEscape
	}
	l.UI.HintIn(backButton.Grow(-6), control, words.Back.String())
}
