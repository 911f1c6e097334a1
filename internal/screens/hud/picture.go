package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A picture says what a call says, to someone who knows numbers and cannot read.
type picture struct {
	*ui.Painter
	well    draw.Rect
	highest game.Number
}

// CallPictureSize is the size that the pictures are laid out for.
var CallPictureSize = draw.Vec{X: 176, Y: 48}

// DrawCall fills a banner with a call's words and its picture, for a board whose numbers go up to the highest.
func DrawCall(p *ui.Painter, banner draw.Rect, call game.Call, highest game.Number) {
	drawCallWords(p, banner, call)
	DrawCallPicture(p, banner.At(1, 0.5).Sub(draw.Vec{X: 6 + CallPictureSize.X/2}), call, highest)
}

func drawCallWords(p *ui.Painter, banner draw.Rect, call game.Call) {
	text := draw.Rect{X: banner.X + 14, Y: banner.Y, W: banner.W - CallPictureSize.X - 32, H: banner.H}
	p.Label(text, words.Call(call), 42, p.Tile, draw.AlignCenter)
}

// drawExactCall is for a call of one number. Its picture is the tile to look for, and its only word the caption.
func (v *View) drawExactCall(caption string, captionColor draw.Color) {
	p, tile := v.UI, draw.Centered(Banner.Center(), 132, Banner.H-8)
	p.Label(draw.Rect{X: Banner.X + 14, Y: Banner.Y, W: tile.X - Banner.X - 32, H: Banner.H}, caption, 24, captionColor, draw.AlignRight)
	p.Box(tile.Grow(2), 13, p.Ink)
	p.Box(tile, 11, p.Tile)
	p.Label(tile.Grow(-6), words.Call(v.rules.Call()), 52, p.Ink, draw.AlignCenter)
}

// DrawCallPicture is the picture alone.
func DrawCallPicture(p *ui.Painter, center draw.Vec, call game.Call, highest game.Number) {
	well := draw.Centered(center, CallPictureSize.X, CallPictureSize.Y)
	p.Box(well, 13, p.Ink)
	picture{p, well, highest}.draw(call.Kind, call.Operands[0], call.Operands[1])
}

func (p picture) draw(kind game.CallKind, a, b game.Number) {
	var text [24]byte
	switch kind {
	case game.NoCall:
	case game.CallExactly:
		p.numberTiles(a)
	case game.CallEverything:
		p.fullBoard()
	case game.CallOver:
		p.numberLine(a+1, p.highest)
	case game.CallUnder:
		p.numberLine(1, a-1)
	case game.CallBetween:
		p.numberLine(a, min(b, p.highest))
	case game.CallHasDigit:
		p.hasDigit(a)
	case game.CallEndsIn:
		p.digitTile(p.place(0, 1, digitTileWidth), anyDigit, a)
	case game.CallEndsInEither:
		p.digitTile(p.place(0, 2, digitTileWidth), anyDigit, a)
		p.digitTile(p.place(1, 2, digitTileWidth), anyDigit, b)
	case game.CallEven:
		p.pairs(8)
	case game.CallOdd:
		p.pairs(7)
	case game.CallEvenUnder:
		p.pairsBesideLine(4, 2, a-2+a%2)
	case game.CallEvenOver:
		p.pairsBesideLine(4, a+2-a%2, p.highest-p.highest%2)
	case game.CallOddUnder:
		p.pairsBesideLine(5, 1, a-1-a%2)
	case game.CallOddOver:
		p.pairsBesideLine(5, a+1+a%2, p.highest-1+p.highest%2)
	case game.CallMultiples:
		p.hops(a)
	case game.CallPrimes:
		p.primes()
	case game.CallFactors:
		p.product(a)
	case game.CallDigitSumUnder:
		p.digitSum(string(words.AppendLessThan(text[:0], a)))
	case game.CallDigitSumOver:
		p.digitSum(string(words.AppendMoreThan(text[:0], a)))
	case game.CallDigitSumEither:
		p.digitSum(string(words.AppendEqualsEither(text[:0], a, b)))
	}
}

// text keeps its size under "larger text", as the picture has no room to grow.
func (p picture) text(at draw.Vec, text string, size, fit float32, color draw.Color) {
	p.Text(at, text, draw.Style{Size: size, Color: color, Fit: fit})
}

// numberLine lights a range, and names its first and last numbers.
func (p picture) numberLine(first, last game.Number) {
	const labelWidth = 28
	line := draw.Rect{X: p.well.X + 12, Y: p.well.Y + 32, W: p.well.W - 24, H: 8}
	along := func(n game.Number) float32 { return line.X + line.W*float32(n)/float32(p.highest) }
	from, to := along(first-1), along(last)
	p.Box(line, 4, p.Track)
	p.Box(draw.Rect{X: from, Y: line.Y - 2, W: max(to-from, 6), H: line.H + 4}, 5, p.Tile)

	// The labels stand over the range's ends, unless they would touch or leave the well.
	apart := max(to-from-labelWidth/2, labelWidth+22)
	middle := min(max((from+to)/2, line.X+(apart+labelWidth)/2-6), line.X+line.W-(apart+labelWidth)/2+6)
	at := draw.Vec{X: middle, Y: p.well.Y + 16}
	for _, dot := range [...]float32{-1, 0, 1} { // a dash would read as a minus
		p.Disc(at.Add(draw.Vec{X: dot * (apart - labelWidth) / 3.6, Y: 5}), 2, p.Quiet)
	}
	p.text(at.Sub(draw.Vec{X: apart / 2}), first.Text(), 22, labelWidth, p.Tile)
	p.text(at.Add(draw.Vec{X: apart / 2}), last.Text(), 22, labelWidth, p.Tile)
}

// place is one of a row of tiles in the middle of the well.
func (p picture) place(index, count int, width float32) draw.Rect {
	return draw.Centered(p.well.Center(), width, p.well.H-8).Move((width+6)*(float32(index)-float32(count-1)/2), 0)
}

func (p picture) numberTiles(numbers ...game.Number) {
	for i, n := range numbers {
		tile := p.place(i, len(numbers), min(66, (p.well.W-8)/float32(len(numbers))-6))
		p.Box(tile, 9, p.Tile)
		p.text(tile.Center(), n.Text(), 30, tile.W-6, p.Ink)
	}
}

// primes ends in dots, as there are more.
func (p picture) primes() {
	const places, width = 5, 28
	for i, n := range [places - 1]game.Number{2, 3, 5, 7} {
		tile := p.place(i, places, width)
		p.Box(tile, 8, p.Tile)
		p.text(tile.Center(), n.Text(), 30, tile.W-4, p.Ink)
	}
	for dot := range 3 {
		p.Disc(p.place(places-1, places, width).At(0.15+0.33*float32(dot), 0.68), 3, p.Tile)
	}
}

const (
	digitTileWidth             = 62
	anyDigit       game.Number = -1
)

// hasDigit leaves out the tens if the board has none with that digit.
func (p picture) hasDigit(digit game.Number) {
	if 10*digit > p.highest {
		p.digitTile(p.place(0, 1, digitTileWidth), anyDigit, digit)
		return
	}
	p.digitTile(p.place(0, 2, digitTileWidth), digit, anyDigit)
	p.digitTile(p.place(1, 2, digitTileWidth), anyDigit, digit)
}

// digitTile is a number in which a dot stands for any digit.
func (p picture) digitTile(tile draw.Rect, tens, ones game.Number) {
	p.Box(tile, 9, p.Tile)
	for i, digit := range [...]game.Number{tens, ones} {
		at := tile.At(0.3+0.4*float32(i), 0.5)
		if digit == anyDigit {
			p.Disc(at, 5, p.Lip.Mix(p.Ink, 0.25)) // anything taller would read as a 0
		} else {
			p.text(at, digit.Text(), 38, tile.W/2, p.Ink)
		}
	}
}

func (p picture) blank(at draw.Vec) { p.Box(draw.Centered(at, 16, 25), 5, p.Lip) }

// pairs is so many dots two by two, with any odd one left out.
func (p picture) pairs(dots int) {
	const pitch, radius = 22, 6.5
	for column := range (dots + 1) / 2 {
		at := p.well.Center().Add(draw.Vec{X: pitch * (float32(column) - float32((dots-1)/2)/2)})
		if 2*column+1 == dots {
			p.Disc(at.Add(draw.Vec{Y: 9}), radius, p.Alert)
			continue
		}
		p.Box(draw.Centered(at, 19, 38), 9.5, p.Track)
		p.Disc(at.Sub(draw.Vec{Y: 9}), radius, p.Tile)
		p.Disc(at.Add(draw.Vec{Y: 9}), radius, p.Tile)
	}
}

func (p picture) pairsBesideLine(dots int, first, last game.Number) {
	left, right := p, p
	left.well.W = 14 + 22*float32((dots+1)/2)
	right.well.X, right.well.W = p.well.X+left.well.W-12, p.well.W-left.well.W+12
	left.pairs(dots)
	right.numberLine(first, last)
}

// hops is the first few multiples, as equal jumps along a line.
func (p picture) hops(step game.Number) {
	const count = 4
	line := draw.Rect{X: p.well.X + 12, Y: p.well.Y + 35, W: p.well.W - 24, H: 4}
	p.Box(line, 2, p.Track)
	for i := range game.Number(count) {
		at := line.At((float32(i)+0.5)/count, 0.5)
		p.Disc(at, 6, p.Tile)
		p.text(draw.Vec{X: at.X, Y: p.well.Y + 16}, (step * (i + 1)).Text(), 22, line.W/count, p.Tile)
	}
}

// product is a tile that, times something, makes the number.
func (p picture) product(whole game.Number) {
	tile := draw.Rect{X: p.well.X + 6, Y: p.well.Y + 4, W: 36, H: p.well.H - 8}
	p.Box(tile, 9, p.Tile)
	p.blank(tile.Center())
	var text [24]byte
	p.besideTile(tile, string(words.AppendTimesWhat(text[:0], whole)))
}

// digitSum is a tile with a plus between its digits.
func (p picture) digitSum(total string) {
	tile := draw.Rect{X: p.well.X + 6, Y: p.well.Y + 4, W: 72, H: p.well.H - 8}
	p.Box(tile, 9, p.Tile)
	p.blank(tile.At(0.21, 0.5))
	p.blank(tile.At(0.79, 0.5))
	p.Box(draw.Centered(tile.Center(), 16, 4), 2, p.Ink)
	p.Box(draw.Centered(tile.Center(), 4, 16), 2, p.Ink)
	p.besideTile(tile, total)
}

func (p picture) besideTile(tile draw.Rect, text string) {
	from, to := tile.X+tile.W, p.well.X+p.well.W
	p.text(draw.Vec{X: (from + to) / 2, Y: tile.Center().Y}, text, 28, to-from-14, p.Tile)
}

// fullBoard is a small board on which every tile is lit.
func (p picture) fullBoard() {
	const columns, rows = 8, 3
	for i := range columns * rows {
		offset := draw.Vec{X: 19 * (float32(i%columns) - (columns-1)/2.0), Y: 13 * (float32(i/columns) - (rows-1)/2.0)}
		p.Box(draw.Centered(p.well.Center().Add(offset), 16, 10), 3, p.Tile)
	}
}
