package hud

import (
	"cmp"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Lesson is a match that is about to be played.
type Lesson struct {
	game.Config
	Daily bool
}

// Draw explains the mode in three lines, under a scrap of it with the options as they are set.
func (l Lesson) Draw(p *ui.Painter, card draw.Rect) {
	p.Card(card, 18, p.Panel)
	call, corner := draw.Rect{X: card.X + 24, Y: card.Y + 20, W: card.W - 48, H: 48}, draw.Vec{X: card.X + 24, Y: card.Y + 84}
	p.Box(call, 14, p.Ink)
	script := p.Unspoken() // a sample call would sound like a real one
	callText, lines := modes[l.Mode].lesson(p, corner, l)
	if l.Mode.UsesCalls() {
		l.drawSampleCall(p, call)
	} else {
		p.Label(call.Grow(-10), callText, 28, p.Tile, draw.AlignCenter)
	}
	p.Respeak(script)
	text := draw.Rect{X: card.X + 24, Y: card.Y + 236, W: card.W - 48}
	spare := func(size float32) float32 {
		room := card.Y + card.H - 16 - text.Y
		for _, line := range lines {
			room -= p.ParagraphHeight(text.W, line, size)
		}
		return room
	}
	size := float32(20)
	for size > 14 && spare(size) < 28 { // some languages need more lines
		size--
	}
	gap := min(spare(size)/2, 38)
	for _, line := range lines {
		text.Y += p.Paragraph(text, line, size, p.Tile, draw.AlignLeft) + gap
	}
}

// sampleCall is the hardest kind in the set, and fits the number under the sample's cursor.
func (l Lesson) sampleCall() game.Call {
	calls := [...]struct {
		kind         game.CallKind
		usual, small game.Number
	}{game.Easy: {game.CallOver, 75, 15}, game.Mixed: {game.CallMultiples, 8, 8}, game.Maths: {game.CallDigitSumOver, 13, 6}}
	call := calls[l.Calls]
	if hasFewNumbers(l.Config) {
		return game.Call{Kind: call.kind, Operands: [2]game.Number{call.small}}
	}
	return game.Call{Kind: call.kind, Operands: [2]game.Number{call.usual}}
}

const miniatureScale = 0.72

// Miniature is the one pose that is not an effect: it draws a call's picture small enough for a lesson.
func Miniature(center draw.Vec) draw.Pose {
	return draw.Pose{Anchor: center, Stretch: draw.Vec{X: miniatureScale - 1, Y: miniatureScale - 1}}
}

func (l Lesson) drawSampleCall(p *ui.Painter, r draw.Rect) {
	call, width := l.sampleCall(), miniatureScale*CallPictureSize.X
	p.Caption(draw.Rect{X: r.X + 8, Y: r.Y, W: r.W - width - 12, H: r.H}, words.Call(call), 22, p.Tile)
	center := r.At(1, 0.5).Sub(draw.Vec{X: width/2 + 3})
	p.Pose = Miniature(center)
	DrawCallPicture(p, center, call, l.Highest())
	p.Pose = draw.Pose{}
}

func hasFewNumbers(config game.Config) bool {
	return config.Mode.UsesCalls() && config.Highest() < game.Cells
}

// smallSamples stand in for the sample numbers that a small board does not have.
var smallSamples = map[game.Number]game.Number{47: 5, 63: 14, 88: 16}

func (l Lesson) goal() string {
	if l.Seats == 1 {
		return words.HowToClearAlone.String()
	}
	return words.HowToClaimMost.String()
}

// sampleCursor is the cell that fits each sample's call.
const sampleCursor = 6

const sampleColumns, samplePower = 4, 3

// A sampleCell is open if it has a number, and otherwise its owner's.
type sampleCell struct {
	number game.Number
	owner  game.Seat
}

// SampleBoard is eight cells in mid-race, from their top left corner.
func SampleBoard(p *ui.Painter, corner draw.Vec, config game.Config) {
	drawSampleCells(p, corner, config, []sampleCell{{12, 0}, {0, 0}, {47, 0}, {0, 1}, {0, 0}, {63, 0}, {88, 0}, {6, 0}})
}

func samplePlace(corner draw.Vec, i int) draw.Rect {
	return draw.Rect{X: corner.X + 68.5*float32(i%sampleColumns), Y: corner.Y + (cellHeight+cellGap)*float32(i/sampleColumns), W: cellWidth, H: cellHeight}
}

func drawSampleCells(p *ui.Painter, corner draw.Vec, config game.Config, cells []sampleCell) {
	last, dark := game.Seat(config.Seats-1), config.Twist == game.LightsOut
	if dark {
		first, end := samplePlace(corner, 0), samplePlace(corner, len(cells)-1).At(1, 1)
		p.Box(draw.Rect{X: first.X, Y: first.Y, W: end.X - first.X, H: end.Y - first.Y}.Grow(cellGap), frameRadius, ui.Night)
	}
	for i, cell := range cells {
		if hasFewNumbers(config) {
			cell.number = cmp.Or(smallSamples[cell.number], cell.number)
		}
		switch r, owner := samplePlace(corner, i), min(cell.owner, last); {
		case cell.number == 0 && dark:
			drawEmblem(p, r, owner, 0)
		case cell.number == 0:
			drawTile(p, r, owner)
		case config.Powers && i == samplePower:
			p.PowerTile(r, tileRadius(r), game.Bomb, sampleNumber(cell.number, config.Twist).Text())
		case dark:
			light, isLit := ui.SampleLight(last, i%sampleColumns-sampleCursor%sampleColumns, i/sampleColumns-sampleCursor/sampleColumns)
			drawDarkSample(p, r, cell.number, light, isLit)
		default:
			drawSampleTile(p, r, cell.number, config.Twist)
		}
	}
	drawCursor(p, last, samplePlace(corner, sampleCursor))
}

func sampleNumber(n game.Number, twist game.Twist) game.Number {
	if twist == game.LookAlikes {
		return [...]game.Number{689, 698, 869, 896, 968, 986, 668, 699, 866, 899, 688}[n%11]
	}
	return n
}

// drawSampleTile shows what a twist does to a number.
func drawSampleTile(p *ui.Painter, r draw.Rect, n game.Number, twist game.Twist) {
	t, label := tile{Rect: r, numberSize: numberSize}, sampleNumber(n, twist).Text()
	if twist == game.Reshuffle { // as if on its way somewhere else
		way := float32(n%2*2 - 1)
		p.Pose = draw.Pose{Anchor: r.At(0.5, 0.5), Turn: 0.2 * way}
	}
	drawTile(p, r, game.Nobody)
	switch twist {
	case game.Tilted:
		t.numberSize, t.underlined, p.Pose = 25, true, draw.Pose{Anchor: r.Center(), Turn: float32(n%2*2 - 1)}
	case game.Sums:
		first := max((n-1)/10*10, n/2)
		label = words.Sum(first, n-first)
	default:
	}
	drawNumber(p, t, label, p.Ink)
	p.Pose = draw.Pose{}
}

// Lines are the lesson's sentences without its picture, which a mode draws as it chooses them.
func (l Lesson) Lines(p *ui.Painter) [3]string {
	before := len(p.Quads)
	_, lines := modes[l.Mode].lesson(p, draw.Vec{}, l)
	p.Quads = p.Quads[:before]
	return lines
}
