package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	margin, gap   = 48, 16
	fullWidth     = draw.Width - 2*margin
	cardWidth     = (fullWidth - gap*(game.MaxSeats-1)) / game.MaxSeats
	letterColumns = 7
)

var (
	optionsArea = draw.Rect{X: margin, Y: 456, W: fullWidth, H: 122}
	statusLine  = draw.Rect{X: margin, Y: 582, W: fullWidth, H: 32}
	startButton = draw.Rect{X: 388, Y: 620, W: 504, H: 76}
)

func cardRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: margin + (cardWidth+gap)*float32(seat), Y: 92, W: cardWidth, H: 352}
}

// row is a line across a card.
func row(seat game.Seat, top, height float32) draw.Rect {
	card := cardRect(seat)
	return draw.Rect{X: card.X + 12, Y: card.Y + top, W: card.W - 24, H: height}
}

func faceRow(seat game.Seat) draw.Rect   { return row(seat, 34, 120) }
func nameRow(seat game.Seat) draw.Rect   { return row(seat, 156, 42) }
func keysRow(seat game.Seat) draw.Rect   { return row(seat, 250, 36) }
func bottomRow(seat game.Seat) draw.Rect { return row(seat, 294, 46) }
func nameField(seat game.Seat) draw.Rect { return row(seat, 12, 48) }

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
	l.optionTiles()
	if l.button("how-to", besideStart(216, 160), words.HowToPlay) {
		l.Next = screens.Over(l.newHowTo())
	}
	l.backButton()

	p.Pose = draw.Pose{}
	l.drawStatus()
	l.drawFocuses()
}

func besideStart(x, width float32) draw.Rect {
	return draw.Rect{X: x, Y: startButton.Y + 8, W: width, H: 60}
}

func (l *lobby) startButtons() {
	p := l.UI
	if l.declare(startID, ui.Button, startButton, words.Start.String(), "").Pressed {
		l.Next = l.pressOn(l.acting(), game.Nobody)
	}
	face, lip, text := p.Track, p.Panel, p.Tile
	if l.mayStart() {
		face, lip, text = p.Accent().Bright, p.Accent().Deep, p.Ink
	}
	p.Raised(startButton, 22, face, lip)
	p.Label(ui.Face(startButton).Grow(-12), words.Start.String(), 36, text, draw.AlignCenter)

	versus := besideStart(908, 324)
	if l.allowsSolo() {
		versus.W = 184
	}
	if l.button("versus", versus, words.Bots[l.prefs.Bot].Versus) {
		l.Next = l.startQuickly(l.action.Device, true)
	}
	if l.allowsSolo() && l.button("alone", besideStart(1100, 132), words.Alone) {
		l.Next = l.startQuickly(l.action.Device, false)
	}
}

func (l *lobby) backButton() {
	r, control := besideStart(margin, 162), l.Devices.BackControl(l.Devices.Last)
	if l.declare(ui.ID{Name: "back"}, ui.Button, r, words.Back.String(), "").Pressed {
		l.Feedback.Tap(r)
		l.Next = screens.Go(screens.Title)
	}
	if l.anyoneIsHere() { // a pad's B now leaves or takes a seat
		control = input.KeyEscape
	}
	l.UI.HintIn(r.Grow(-6), control, words.Back.String())
}

// optionTiles shares the options that apply among rows of up to three.
func (l *lobby) optionTiles() {
	const columns, rowGap = 3, 6
	shown := make([]*option, 0, len(options))
	for i := range options {
		if options[i].applies(&l.prefs.Settings) {
			shown = append(shown, &options[i])
		}
	}
	line := optionsArea
	line.H = (line.H - rowGap) / 2
	if len(shown) <= columns {
		line = line.Move(0, line.H/2)
	}
	for i, option := range shown {
		row, inRow := i/columns, min(len(shown)-i/columns*columns, columns)
		l.optionTile(option, ui.Part(line.Move(0, float32(row)*(line.H+rowGap)), i%columns, inRow, gap/2))
	}
}

func (l *lobby) optionTile(o *option, r draw.Rect) {
	p, value := l.UI, o.value(&l.prefs.Settings)
	if step := l.stepOf(l.declare(ui.ID{Name: o.name}, ui.Choice, r, o.label.String(), value), r); step != 0 {
		o.step(&l.prefs.Settings, step)
		l.Feedback.Tap(r)
	}
	text := draw.Rect{X: r.X + chevronWidth, Y: r.Y + 5, W: r.W - 2*chevronWidth, H: 21}
	p.Card(r, 16, p.Panel)
	p.Label(text, o.label.String(), 15, p.Quiet, draw.AlignLeft)
	p.Label(text.Move(0, 24), value, 20, p.Tile, draw.AlignLeft)
	l.drawChevrons(r)
}
