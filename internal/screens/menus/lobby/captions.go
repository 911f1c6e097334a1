package lobby

import (
	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// drawHeading says what the game is about, so that a newcomer needs no other page.
func (l *lobby) drawHeading() {
	p := l.UI
	name, lines := words.Party, [3]string(words.LobbyPartyLesson.Strings())
	if !l.prefs.Party {
		name, lines = words.Modes[l.prefs.Mode].Name, l.lesson(l.prefs.Mode).Lines(&p.Painter)
	}
	heading := draw.Rect{X: margin, Y: 20, W: min(p.Font.Width(name.String(), 52), cardWidth), H: 58}
	p.Label(heading, name.String(), 52, p.Tile, draw.AlignLeft)
	line := draw.Rect{X: margin + heading.W + 24, Y: 22, W: fullWidth - heading.W - 24, H: 28}
	firstTwo := words.Sentences(lines[0], lines[1])
	if p.Font.Width(firstTwo, p.TextSize(19)) <= line.W {
		p.Label(line, firstTwo, 19, p.Quiet, draw.AlignLeft)
		p.Label(line.Move(0, line.H), lines[2], 19, p.Quiet, draw.AlignLeft)
		return
	}
	for i, text := range lines {
		p.Label(line.Move(0, 25*float32(i)-14), text, 17, p.Quiet, draw.AlignLeft)
	}
}

func (l *lobby) drawStatus() {
	p := l.UI
	text, isProblem := l.status()
	color, tally := p.Quiet, l.tally()
	switch {
	case isProblem:
		color = p.Alert
	case l.waiting:
		color = p.Accent().Bright
	case tally != "" && l.note == "":
		text = words.Sentences(tally, text)
	}
	p.Label(statusLine, text, 20, color, draw.AlignCenter)
}

// tally is tonight's score, if these players have one.
func (l *lobby) tally() string {
	players, count := l.players((*sitter).isTaken)
	var names [game.MaxSeats]seating.Name
	for seat, p := range players.Playing() {
		names[seat] = p.Name
	}
	wins := l.memory.Tonight.Standing(names[:count])
	if wins == [game.MaxSeats]int{} {
		return ""
	}
	return words.Standing(names[:count], wins[:])
}
