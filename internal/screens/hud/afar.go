package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// What a phone needs in order to say what this screen says.

// Lettering is how a cell's number is set. Its tilt is in radians.
func (v *View) Lettering(cell game.Cell) (tilt float32, underlined bool) {
	t := &v.arena.tiles[cell]
	return t.tilt + t.numberTilt, t.underlined
}

// ShownScore is the large number on a seat's panel. Those who play together all show the team's, so that nobody is compared.
func (v *View) ShownScore(seat game.Seat) int {
	if v.isTeam() {
		return v.totalScore()
	}
	return v.rules.Player(seat).Score
}

// Stakes is what the ribbon says, if anything.
func (v *View) Stakes() (text string, color draw.Color) {
	stakes := v.look.stakes()
	return stakes.text, stakes.color
}

// News says that the numbers were Relaid, or who used a power on whom.
func (v *View) News(event game.Event) (text string, color draw.Color) {
	if event.Kind != game.PowerUsed {
		return v.look.relaidNote(), v.UI.Tile
	}
	text = words.Powers[event.Power].Name.String()
	if d := v.deeds.of(event); d != nil {
		text = v.sentenceWith(d, v.name)
	}
	return text, v.UI.Seats[event.Seat].Bright
}
