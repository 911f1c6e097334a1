package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// haulLooks grow with what a tap is worth. Every plate is dark, so that one may follow another at any rate without flashing.
var haulLooks = [len(words.Hauls) + 1]struct {
	size        float32
	text, plate draw.Color
}{
	{22, white, draw.Hex(0x241F4A)},
	{26, draw.Hex(0x8ADCFF), draw.Hex(0x12385E)},
	{29, passedGreen, draw.Hex(0x0C4630)},
	{33, gold, draw.Hex(0x6A3000)},
	{37, draw.Hex(0xFFD0F4), draw.Hex(0x7A1070)},
}

// drawNews is the latest tap: who made it, the perks that paid, its points, and a cheer.
func (b *expeditionBoard) drawNews() bool {
	const pitch = 31
	p, tap := b.UI, &b.ledger.headlined
	if tap.points == 0 || !b.ledger.headline.holds(b.rules.Now()) {
		return false
	}
	var digits [24]byte
	look, points, cheer := haulLooks[tap.haul()], string(words.AppendBonus(digits[:0], tap.points)), ""
	if tap.haul() > 0 {
		cheer = words.Hauls[tap.haul()-1].String()
	}
	icons := float32(1)
	for range tap.paid.All {
		icons++
	}
	pointsWidth := p.Font.Width(points, look.size) + 14
	plate, line := b.fitHeadline(cheer, 0.8*look.size, pitch*icons+12+pointsWidth, 12)
	p.Pose = b.turnPose(headlineRect.At(0.5, 0), b.ledger.headline)
	p.Box(plate.Grow(3), 15, p.Ink)
	p.Box(plate, 12, look.plate)
	p.Outline(plate, 12, 1+0.5*float32(tap.haul()), look.text)

	at := plate.At(0, 0.5).Add(draw.Vec{X: 21})
	figures.Token(p.List, at, 13, p.Looks[tap.seat])
	for perk := range tap.paid.All {
		at.X += pitch
		figures.Perk(perk).Icon(p.List, at, pitch-1)
	}
	p.Text(draw.Vec{X: line.X - pointsWidth/2, Y: at.Y}, points, draw.Style{Size: look.size, Color: white})
	p.Text(line.Center(), cheer, draw.Style{Size: 0.8 * look.size, Color: look.text, Fit: max(line.W, 1)})
	return true
}

// drawGain is a haul in figures as large as it deserves. It shows even while a ribbon has the headline's place.
func (b *expeditionBoard) drawGain(r draw.Rect) {
	p, tap := b.UI, &b.ledger.headlined
	if tap.haul() == 0 || b.Match.IsOver() || !b.ledger.headline.holds(b.rules.Now()) {
		return
	}
	var digits [24]byte
	look, first := haulLooks[tap.haul()], len(p.Quads)
	plate := draw.Centered(r.Center(), r.W*(0.45+0.15*float32(tap.haul())), r.H*(0.44+0.14*float32(tap.haul())))
	p.Pose = b.turnPose(plate.Center(), b.ledger.headline)
	p.Box(plate, 18, look.plate)
	p.Outline(plate, 18, 3, look.text)
	p.Text(plate.Center(), string(words.AppendBonus(digits[:0], tap.points)), draw.Style{Size: 0.9 * plate.H, Color: white, Fit: plate.W - 18})
	figures.Tilt(p.Quads[first:], plate.Center(), -0.04)
	p.Pose = draw.Pose{}
}

func (b *expeditionBoard) drawBoard() {
	b.rush.drawBoard()
	p := b.UI
	for mote := range b.Effects.Expedition.Motes { // light, and under the numbers
		p.Pose = draw.Pose{Anchor: mote.Center, Turn: mote.Turn}
		p.Disc(mote.Center, mote.Radius, figures.Perk(mote.Perk).Color())
		figures.Star.Draw(p.List, mote.Center, 0.7*mote.Radius, white)
	}
	p.Pose = draw.Pose{}
}

// drawClaimSign shows on a claimed tile what it was worth, under a perk that paid for it. Along a chain, such perks take turns.
func (b *expeditionBoard) drawClaimSign(cell game.Cell, owner game.Seat) bool {
	p, face, tile := b.UI, sunkFace(b.CellRect(cell)), &b.ledger.tiles[cell]
	var paid [len(words.Perks)]game.Perk
	count := 0
	for perk := range tile.paid.All {
		paid[count] = perk
		count++
	}
	if count > 0 {
		figures.Perk(paid[tile.place%count]).Icon(p.List, face.At(0.5, 0.32), 0.54*face.H)
	} else {
		p.Emblem(owner, face.At(0.5, 0.32), 0.75*emblemRadius(face), p.Seats[owner].Bright)
	}
	if !b.isUnderBlastPoints(cell) {
		var text [24]byte
		p.Text(face.At(0.5, 0.77), string(words.AppendBonus(text[:0], tile.points)), figures.Outlined(draw.Style{Size: 18, Color: white, Fit: face.W - 8}))
	}
	return true
}

func (b *expeditionBoard) drawNumbers() {
	if !b.Match.IsOver() && !b.isBlurred() {
		b.drawTileBonuses()
	}
	b.rush.drawNumbers()
	if b.fellShort() {
		b.drawShortfall()
	}
}

// drawTileBonuses tags each open tile that the perks will pay more for, whether or not the call fits it.
// In the dark a tag would give its number away, so it needs a lamp too.
func (b *expeditionBoard) drawTileBonuses() {
	p, lit := b.UI, b.rules.Lit()
	plate, ink := gold, p.Ink
	if b.isDark() { // or lamps would flash as they move
		plate, ink = ui.Night, gold
	}
	for cell := range b.arena.grid.Cells() {
		if b.rules.Owner(cell) != game.Nobody || b.isDark() && !lit.Has(cell) {
			continue
		}
		text := words.TileBonus(b.rules.Bonus(cell))
		if text == "" {
			continue
		}
		r := b.CellRect(cell)
		tag := draw.Centered(r.At(0.5, 0), p.Font.Width(text, 13)+9, 14).Move(0, 1)
		p.Pose = b.cellPose(cell, 0)
		p.Box(tag.Grow(1.5), 9, p.Ink)
		p.Box(tag, 7, plate)
		p.Text(tag.Center(), text, draw.Style{Size: 13, Color: ink})
		if b.rules.IsTreasure(cell) {
			figures.Perk(game.Treasure).Icon(p.List, r.At(0, 1).Add(draw.Vec{X: 4, Y: -5}), 22)
		}
	}
	p.Pose = draw.Pose{}
}
