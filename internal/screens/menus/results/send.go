package results

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

var (
	sendCard   = draw.Rect{X: 988, Y: 176, W: 216, H: 280}
	copyButton = draw.Rect{X: 988, Y: 468, W: 216, H: 58}
)

// heatColors are those of challenge.Squares.
var heatColors = [game.TopTier + 1]draw.Color{draw.Hex(0xB4B6BC), draw.Hex(0xF5C518), draw.Hex(0xF58A1F), draw.Hex(0xE0403A), draw.Hex(0x9B4FD8)}

// gameName is the game with its twist, and the date of a daily board.
func (r *results) gameName() string {
	name := recordbook.CourseName(r.outcome.Course)
	if twist := r.match.Rules.Twist(); twist != game.NoTwist {
		name = words.Joined(name, words.Twists[twist].Name.String())
	}
	if date, isDaily := r.outcome.Course.Day.Date(); isDaily {
		return words.OnDate(name, date)
	}
	return name
}

// message is what a friend gets.
func (r *results) message() string {
	m, heading := r.match, r.gameName()
	if r.outcome.Course.Day == "" {
		heading = words.OnDate(heading, r.outcome.Replay.Played)
	}
	signs := challenge.Stars(m.Stars()) + " " + challenge.Squares(m.Heat())
	if m.IsFullCombo() {
		signs += " " + words.FullCombo.String()
	}
	return words.Message(heading, r.figure(r.result()), signs, r.challenge.Code())
}

// offerToSend shows the message much as a chat will, over the button that copies it.
func (r *results) offerToSend(action input.Action) {
	p := r.UI
	heading, note, label := words.SendHeading, words.SendHowTo, words.CopyResult
	if r.copied {
		heading, note = words.ResultCopied, words.SendCopied
	}
	p.Card(sendCard, cardRadius, p.Panel)
	p.Caption(ui.Strip(sendCard, sendCard.Y+32, 52), heading.String(), 22, p.Tile)
	r.drawBubble(draw.Rect{X: sendCard.X + 12, Y: sendCard.Y + 62, W: sendCard.W - 24, H: 124})
	p.Paragraph(draw.Rect{X: sendCard.X + 8, Y: sendCard.Y + 204, W: sendCard.W - 16}, note.String(), 14, p.Quiet, draw.AlignCenter)
	if r.keyedButton(action, "copy", copyButton, label.String(), devices.CopyLetter) {
		r.Clipboard.SetClipboard(r.message())
		r.copied = true
		r.Feedback.Burst(copyButton.Center(), 0)
		r.Narrator.Say(words.SendCopied.String())
	}
}

func (r *results) drawBubble(bubble draw.Rect) {
	p := r.UI
	p.Line(bubble.At(0.82, 0.9), bubble.At(0.88, 1.04), 14, p.Ink)
	p.Box(bubble, 18, p.Ink)
	p.Label(ui.Strip(bubble, bubble.Y+24, 28), r.ownFigure, 24, p.Tile, draw.AlignCenter)
	hud.DrawStars(&p.Painter, ui.Strip(bubble, bubble.Y+56, 0).Center(), 11, r.grade.stars)
	for i, tier := range r.heat { // a hotter one is also taller
		bar := ui.Part(ui.Strip(bubble, bubble.Y+94, 36), i, len(r.heat), 4)
		sunk := 6 * float32(game.TopTier-tier)
		bar.Y, bar.H = bar.Y+sunk, bar.H-sunk
		p.Box(bar, 4, heatColors[tier])
	}
}

// keyedButton is a button that a letter also presses. It shows that key, unless a player has bound it.
func (r *results) keyedButton(action input.Action, name ui.Name, place draw.Rect, label string, letter input.Control) (pressed bool) {
	pressed = r.UI.KeyedButton(name, place, r.Devices.LetterHint(letter), label)
	if r.Devices.PressesLetter(action, letter) {
		r.UI.Squash(place)
		return true
	}
	return pressed
}
