package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var littleBanner = draw.Rect{X: 326, Y: 14, W: 628, H: 138}

// BannerIn is where a mode's call stands.
func BannerIn(mode game.Mode) draw.Rect {
	if mode == game.LittleMode {
		return littleBanner
	}
	return Banner
}

func (l *little) drawBanner(callShown bool) {
	p, card, finder := l.UI, littleBanner, l.finder()
	p.Pose = l.Effects.Banner.CallPose(card)
	defer func() { p.Pose = draw.Pose{} }()
	p.Card(card, 28, p.Panel)
	switch {
	case l.Match.IsOver():
		p.Label(card.Grow(-24), words.LittleAllDone.String(), 56, gold, draw.AlignCenter)
		return
	case !callShown:
		p.Label(card.Grow(-24), words.LittleReady.String(), 64, p.Tile, draw.AlignCenter)
		return
	case finder != game.Nobody:
		p.Outline(card, 28, 5, p.Seats[finder].Bright)
	case l.rules.Now()-l.rules.Call().Since < newCallTime:
		p.Outline(card, 28, 5, p.Tile)
	}
	l.drawFinders(draw.Rect{X: card.X + 18, Y: card.Y + 22, W: 104, H: card.H - 36})
	l.drawLittleCall(draw.Rect{X: card.X + 132, Y: card.Y, W: card.W - 148, H: card.H})
}

// drawFinders shows who is being asked: one face, or all of them.
func (l *little) drawFinders(r draw.Rect) {
	seats := l.rules.Seats()
	for seat := range seats {
		switch face := l.face(seat, true); {
		case l.waits(seat):
		case seats == 1 || l.finder() == seat:
			face.Draw(l.UI.List, r.Center(), 74)
		default:
			face.Draw(l.UI.List, ui.Tiled(r, int(seat), 2, int(seats+1)/2, 0).Center(), 38)
		}
	}
}

func (l *little) drawLittleCall(r draw.Rect) {
	p, call := l.UI, l.rules.Call()
	if call.Kind != game.CallExactly {
		p.Label(ui.Strip(r, r.Y+44, 60), words.Call(call), 58, p.Tile, draw.AlignCenter)
		drawRange(&p.Painter, ui.Strip(r, r.Y+104, 38), call, l.rules.Config().Highest())
		return
	}
	tile := draw.Centered(r.At(0.47, 0.5), 124, r.H-22)
	p.Label(draw.Rect{X: r.X, Y: r.Y, W: tile.X - r.X - 14, H: r.H}, words.LittleFind.String(), 52, p.Tile, draw.AlignCenter)
	p.Raised(tile, 22, p.Tile, p.Lip)
	p.Label(ui.Face(tile).Grow(-6), words.Call(call), 96, p.Ink, draw.AlignCenter)
	pitch := float32(34)
	if call.Operands[0] > dotsInFrame {
		pitch = 27
	}
	drawDots(&p.Painter, draw.Vec{X: (tile.X + tile.W + r.X + r.W + 12) / 2, Y: r.Center().Y}, call.Operands[0], pitch, gold)
}

// Dots stand in rows of five, as on two hands, and a second ten is a little apart from the first.
const dotsInRow, dotsInFrame = 5, 10

func drawDots(p *ui.Painter, center draw.Vec, n game.Number, pitch float32, color draw.Color) {
	place := func(dot int) draw.Vec {
		return draw.Vec{X: float32(dot % dotsInRow), Y: float32(dot/dotsInRow) + 0.3*float32(dot/dotsInFrame)}.Mul(pitch)
	}
	size := draw.Vec{X: place(min(int(n), dotsInRow) - 1).X, Y: place(int(n) - 1).Y}
	for dot := range int(n) {
		p.Disc(center.Sub(size.Mul(0.5)).Add(place(dot)), 0.38*pitch, color)
	}
}

// drawRange is a row of all the numbers in order, in which those that fit a call stand tall and are written out.
func drawRange(p *ui.Painter, row draw.Rect, call game.Call, highest game.Number) {
	const narrow = 0.3
	first, last := game.Number(1), call.Operands[0]-1
	if call.Kind == game.CallOver {
		first, last = call.Operands[0]+1, highest
	}
	fitting := float32(last - first + 1)
	wide := min(row.W/(fitting+narrow*(float32(highest)-fitting)), 46)
	x := row.Center().X - wide*(fitting+narrow*(float32(highest)-fitting))/2
	for n := game.Number(1); n <= highest; n++ {
		if n < first || n > last {
			p.Disc(draw.Vec{X: x + narrow*wide/2, Y: row.Center().Y}, 3.5, p.Quiet)
			x += narrow * wide
			continue
		}
		tile := draw.Rect{X: x + 1.5, Y: row.Y, W: wide - 3, H: row.H}
		p.Box(tile, 8, p.Tile)
		p.Text(tile.Center(), n.Text(), draw.Style{Size: 24, Color: p.Ink, Fit: tile.W - 4})
		x += wide
	}
}

// DrawLittleCallPicture is a child's call as a picture of CallPictureSize.
func DrawLittleCallPicture(p *ui.Painter, center draw.Vec, call game.Call, highest game.Number) {
	n := call.Operands[0]
	if call.Kind != game.CallExactly {
		DrawCallPicture(p, center, call, highest)
		return
	}
	p.Box(draw.Centered(center, CallPictureSize.X, CallPictureSize.Y), 13, p.Ink)
	if n <= dotsInFrame {
		drawDots(p, center, n, 22, gold)
		return
	}
	drawDots(p, center.Sub(draw.Vec{X: 43}), dotsInFrame, 16, gold)
	drawDots(p, center.Add(draw.Vec{X: 43}), n-dotsInFrame, 16, gold)
}

func (l *little) drawWinner() {
	p := l.UI
	figures.Spotlight(p.List, littleBoard.At(0.5, 0.42), 240, 1, p.Looks[0])
	p.Pose = l.Effects.Finale.WinnerPose(littleBoard)
	l.DrawCheering(draw.Rect{X: littleBoard.X, Y: 300, W: littleBoard.W, H: 220})
	p.Outlined = true
	p.Label(ui.Strip(littleBoard, 610, 100), words.LittleHooray.String(), 104, p.Tile, draw.AlignCenter)
	p.Pose, p.Outlined = draw.Pose{}, false
}

// DrawCheering fills a row with everyone who played, each with a crown.
func (v *View) DrawCheering(row draw.Rect) {
	seats := float32(v.rules.Seats())
	size := min(row.H, 0.76*row.W/seats)
	for seat := range v.rules.Seats() {
		face := v.face(seat, false)
		face.Tilt, face.Crowned = face.Tilt/2, true
		if seats > 1 { // a row of them swaying comes close to flashing
			face.Tilt = 0
		}
		face.Stand(v.UI.List, draw.Centered(row.Center(), size, size).Move(1.3*size*(float32(seat)-(seats-1)/2), 0))
	}
}
