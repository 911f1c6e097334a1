package lobby

import (
	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// subject is the game's name and its rule.
func (l *lobby) subject() (name, rule words.Text) {
	switch {
	case l.prefs.Expedition:
		return words.Expedition, words.ExpeditionRule
	case l.prefs.Party:
		return words.Party, words.LobbyPartyLesson[0]
	}
	return words.Modes[l.prefs.Mode].Name, words.ModeRules[l.prefs.Mode]
}

// drawHeading says in a line what the game is about.
func (l *lobby) drawHeading() {
	p, right := l.UI, backButton.X
	if l.phonesCard() == game.Nobody {
		right = phonesCorner.X
	}
	name, rule := l.subject()
	heading := draw.Rect{X: margin, Y: 24, W: min(p.Font.Width(name.String(), 52), cardWidth), H: 58}
	p.Label(heading, name.String(), 52, p.Tile, draw.AlignLeft)
	left := margin + heading.W + 22
	p.Label(draw.Rect{X: left, Y: 44, W: right - gap - left, H: 32}, rule.String(), 22, p.Quiet, draw.AlignLeft)
}

func (l *lobby) drawStatus() {
	p := l.UI
	text, isProblem := l.status()
	color, tally, warning := p.Quiet, l.tally(), l.savedRunWarning()
	switch {
	case isProblem:
		color = p.Alert
	case l.waiting, l.openCard() != game.Nobody:
		color = p.Accent().Bright
	case warning != "" && l.note == "":
		text, color = words.Sentences(warning, text), p.Accent().Bright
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
	if wins == [game.MaxSeats]int{} || l.prefs.Expedition {
		return ""
	}
	return words.Standing(names[:count], wins[:])
}
