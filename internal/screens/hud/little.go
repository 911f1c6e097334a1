package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// little is Little hunters: large tiles under a large call, and a star for each find. It needs no reading.
type little struct {
	sharedBoard
	sayings [game.MaxSeats]saying
	// calmFrom is when the next turn may show, after finds that came so fast that the faces would flash.
	lastFind, calmFrom game.Millis
}

// A saying is a tile's answer to a press that did not take it.
type saying struct {
	cell  game.Cell
	until game.Millis
}

const (
	sayingTime        game.Millis = 1600
	shortestShownTurn game.Millis = 400
)

var (
	littleBoard = draw.Rect{X: boardRect.X, Y: 226, W: boardRect.W, H: 436}
	littleStars = draw.Rect{X: boardRect.X, Y: 164, W: boardRect.W, H: 44}
)

func newLittle(usual sharedBoard) look {
	l := &little{sharedBoard: usual}
	usual.Match.Watch(l)
	return l
}

// Decided notes what the tiles say, and sends a find's token to its star.
func (l *little) Decided(event game.Event) {
	switch event.Kind {
	case game.Missed, game.Peeked:
		l.sayings[event.Seat] = saying{event.Cell, event.At + sayingTime}
	case game.Marked:
		if event.At-l.lastFind < shortestShownTurn {
			l.calmFrom = event.At + shortestShownTurn
		}
		l.sayings, l.lastFind = [game.MaxSeats]saying{}, event.At
		if l.Effects != nil { // a match with no screen has none
			l.stage(l.Effects.Stage())
		}
	default:
	}
}

func (*little) Dealt()                                  {}
func (*little) Staged(play.Stage)                       {}
func (*little) Moved(game.Millis, game.Seat, game.Cell) {}

// finder is the seat to single out, or game.Nobody.
func (l *little) finder() game.Seat {
	if l.rules.Now() < l.calmFrom {
		return game.Nobody
	}
	return l.rules.Finder()
}

func (l *little) waits(seat game.Seat) bool { return l.finder() != game.Nobody && l.finder() != seat }

func (l *little) layBoard() {
	l.sharedBoard.layBoard()
	a := &l.arena
	a.board, a.gap = littleBoard, 14
	first := ui.Tiled(a.board, 0, a.grid.Columns, a.grid.Rows, a.gap)
	a.tileSize, a.reach = draw.Vec{X: first.W, Y: first.H}, a.gap/2
}

func (l *little) layTile(cell game.Cell, jitter func(float32) float32) {
	l.sharedBoard.layTile(cell, jitter)
	l.arena.tiles[cell].numberSize = min(0.72*l.arena.tileSize.Y, 96)
}

func (l *little) stage(stage *effects.Stage) {
	for seat := range l.rules.Seats() {
		stage.Scores[seat] = littleStar(max(l.totalScore()-1, 0)).Center()
	}
}

func littleStar(find int) draw.Rect { return ui.Part(littleStars, find, game.LittleFinds, 0) }

// drawNumbers gives each tile its dots too, where there is room, so that a child can match what they cannot name.
func (l *little) drawNumbers() {
	p := l.UI
	if l.arena.grid.Cells() > dotsInFrame {
		l.sharedBoard.drawNumbers()
	} else {
		for cell := range l.arena.grid.Cells() {
			if l.showsNumber(cell) && !l.isFlooded(cell) {
				l.drawNumberAndDots(cell)
			}
		}
	}
	for seat, said := range l.sayings {
		if l.rules.Now() < said.until && !l.Match.IsOver() {
			l.drawSaying(game.Seat(seat), said.cell)
		}
	}
	p.Pose = draw.Pose{}
}

func (l *little) drawNumberAndDots(cell game.Cell) {
	p, t := l.UI, l.arena.tiles[cell]
	p.Pose = l.cellPose(cell, 0)
	drawDots(&p.Painter, t.At(0.5, 0.7), l.rules.Number(cell), 20, p.Ink)
	t.Y, t.H = t.Y+0.16*t.H, 0.44*t.H
	drawNumber(&p.Painter, t, l.rules.Label(cell), p.Ink)
}

// drawSaying is a speech bubble on a tile's corner, in the colour of whoever asked. It is there with no voice and no motion.
func (l *little) drawSaying(seat game.Seat, cell game.Cell) {
	const radius = 22
	p, tile := l.UI, l.CellRect(cell)
	at := tile.At(1, 0).Add(draw.Vec{X: -2, Y: 4})
	p.Pose = draw.Pose{}
	for i, color := range [...]draw.Color{p.Ink, p.Seats[seat].Bright} {
		edge := 3 * float32(1-i)
		p.Box(draw.Rect{X: at.X - radius, Y: at.Y, W: radius, H: radius}.Grow(edge), 4+edge, color)
		p.Disc(at, radius+edge, color)
	}
	p.Text(at, l.rules.Label(cell), draw.Style{Size: 28, Color: p.Ink, Fit: 1.7 * radius})
}

// drawStanding has a star for each find. They are everyone's.
func (l *little) drawStanding() {
	p, found := l.UI, l.totalScore()
	for find := range game.LittleFinds {
		place, radius := littleStar(find), float32(11)
		if find < found {
			radius = 18
		}
		if find == found-1 {
			p.Pose = l.Effects.Panels.ScorePose(l.Match.History.Latest().Marker, place)
		}
		DrawStar(&p.Painter, place.Center(), radius, find < found)
		p.Pose = draw.Pose{}
	}
}

// panelLayout makes the face of whoever may find the call much the largest.
func (l *little) panelLayout(seat game.Seat) panelLayout {
	panel := l.PanelRect(seat)
	line := func(y, height float32) draw.Rect { return ui.Strip(panel, panel.Y+y, height) }
	size, middle, name, sign := float32(140), float32(170), float32(282), float32(344)
	if l.isCrowded() {
		size, middle, name, sign = 104, 96, 176, 222
	}
	if l.waits(seat) {
		size /= 2
	}
	face := draw.Centered(line(middle, 0).Center(), size, size)
	return panelLayout{face: face, score: face, name: line(name, 30), tier: draw.Centered(line(sign, 0).Center(), 184, 48)}
}

func (l *little) drawPanel(seat game.Seat, _ bool) {
	p, at, panel := l.UI, l.panelLayout(seat), l.PanelRect(seat)
	p.Label(at.name, l.name(seat), 26, p.Seats[seat].Bright, draw.AlignCenter)
	if l.finder() == seat {
		p.Outline(panel, panelRadius, 7, p.Seats[seat].Bright)
		figures.Stamp(p.List, at.tier, words.LittleYourTurn.String(), p.Looks[seat])
	}
	if !l.isLive() || l.Match.Players[seat].IsBot || l.Match.IsOver() {
		return
	}
	if line := ui.Strip(panel, panel.Y+panel.H-32, 28); l.rules.Player(seat).Streak.Tier() < 2 {
		l.drawControls(seat, line)
	}
}

// drawSoloPanel is one star, which grows with each find.
func (l *little) drawSoloPanel() {
	p, found := l.UI, l.totalScore()
	radius := 30 + 46*float32(found)/game.LittleFinds
	star := draw.Centered(ui.Strip(l.PanelRect(1), 194, 0).Center(), 2*radius, 2*radius)
	p.Pose = l.Effects.Panels.ScorePose(0, star)
	DrawStar(&p.Painter, star.Center(), radius, found > 0)
	p.Pose = draw.Pose{}
}
