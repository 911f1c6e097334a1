package hud

import (
	"math"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A cursor is a thick ring in a seat's colour, between two dark lines, with the seat's emblem on a corner.
// It fills the gap around its tile, and the margins of the tiles on both sides of that gap.
type cursor struct {
	seat    game.Seat
	tile    draw.Rect
	ring    draw.Rect // its outer edge
	radius  float32   // of that edge's corners
	width   float32   // with both dark lines
	badge   float32   // its radius
	sharers [game.MaxSeats]bool
}

// edge is the width of each dark line.
func (c *cursor) edge() float32 { return min(c.width/4-0.5, 4) }

// cursorOn is a cursor that covers at most that margin of any tile.
func cursorOn(seat game.Seat, tile draw.Rect, gap, margin, swell float32) cursor {
	overlap := min(juice.Lerp(5.5, 8.5, swell), margin)
	return cursor{
		seat: seat, tile: tile, ring: tile.Grow(gap + overlap), radius: tileRadius(tile) + gap + overlap/2,
		width: gap + 2*overlap, badge: juice.Lerp(12, 14, swell),
	}
}

// cursorOf is the cursor of a seat that has one on the board.
func (v *View) cursorOf(seat game.Seat) cursor {
	cell, idle := v.Match.Cursor(seat), time.Duration(v.rules.Now()-v.lastStirred[seat])*time.Millisecond
	c := cursorOn(seat, v.CellRect(cell), min(v.arena.gap, 9), v.numberMargin(cell), v.Effects.CursorSwell(idle))
	if v.Effects.Board.IsScrubbing(seat) || v.isBlurred() {
		c = cursorOn(seat, c.tile, cellGap, 0, 0)
		c.badge = 8
	}
	for other := range v.rules.Seats() {
		c.sharers[other] = v.showsCursor(other) && v.Match.Cursor(other) == cell
	}
	return c
}

// showsCursor is false for a pointer that is off the board, and for a Duel's caller.
func (v *View) showsCursor(seat game.Seat) bool {
	return v.Match.Cursor(seat) != game.NoCell && v.look.hunts(seat)
}

func (sharedBoard) hunts(game.Seat) bool { return true }

// numberMargin is how much of a tile's side even the round's widest number leaves free.
func (v *View) numberMargin(cell game.Cell) float32 {
	t, widest := &v.arena.tiles[cell], "88"
	switch twist := v.rules.Twist(); {
	case twist == game.Sums:
		widest = "88+8"
	case twist == game.LookAlikes, twist == game.Tilted, v.arena.grid.Cells() > game.Cells:
		widest = "888"
	}
	return max((t.W-v.UI.Font.Width(widest, v.UI.TextSize(t.numberSize)))/2-1, numberInset)
}

// drawCursors draws every ring before any sign, so that no ring covers a neighbour's emblem.
func (v *View) drawCursors(now time.Duration) {
	p := &v.UI.Painter
	for c := range v.cursors {
		if slices.Index(c.sharers[:], true) == int(c.seat) {
			c.drawEdges(p)
		}
		if strength := v.Effects.Board.CursorFire(c.seat); strength > 0 && !v.rules.IsFrozen(c.seat) && !v.isBlurred() {
			figures.CursorFlames(p.List, c.tile.Grow(7), strength, p.Looks[c.seat], now)
		}
		c.drawColor(p)
	}
	for c := range v.cursors {
		if v.rules.IsFrozen(c.seat) {
			c.drawFrost(p)
		}
	}
	var pins pins
	v.drawPowerBadges(&pins)
	for c := range v.cursors {
		c.drawBadge(p, pins.place(c.tile, corner(c.seat)))
	}
	for c := range v.cursors {
		if v.rules.IsFrozen(c.seat) {
			drawIceDial(p, pins.place(c.tile, corner(c.seat)^otherEnd), v.iceLeft(c.seat))
		} else if left := v.lockLeft(c.seat); left > 0 {
			drawLockDial(p, pins.place(c.tile, corner(c.seat)^otherEnd), v.Effects.Gauge(left))
		}
	}
}

// cursors ranges over those on show, and gives the list each one's pose. A cursor bends with a tile that
// it has taken, since a stiff ring would mask the squash inside it, but never as far as the next number.
func (v *View) cursors(yield func(cursor) bool) {
	defer func() { v.UI.Pose = draw.Pose{} }()
	for seat := range v.rules.Seats() {
		if !v.showsCursor(seat) {
			continue
		}
		c, cell := v.cursorOf(seat), v.Match.Cursor(seat)
		v.UI.Pose = draw.Pose{}
		if tilt := v.arena.tiles[cell].tilt; tilt != 0 || v.rules.Owner(cell) != game.Nobody {
			v.UI.Pose = v.cellPose(cell, tilt)
			spare := c.tile.W + 2*(v.arena.gap+v.numberMargin(cell)) - c.ring.W
			v.UI.Pose.Stretch.X = min(v.UI.Pose.Stretch.X, max(spare, 0)/c.ring.W)
		}
		v.UI.Pose.Slide.X += v.Effects.Powers.Struggle(seat)
		if !yield(c) {
			return
		}
	}
}

func (c *cursor) drawEdges(p *ui.Painter) { p.Outline(c.ring, c.radius, c.width, p.Ink) }

// drawColor gives each of the seats on one tile its own quarters of the ring, as rings around rings would reach the numbers.
func (c *cursor) drawColor(p *ui.Painter) {
	color := p.Seats[c.seat].Bright
	if first := slices.Index(c.sharers[:], true); first < 0 || first == int(c.seat) {
		p.Outline(c.ring.Grow(-c.edge()), c.radius-c.edge(), c.width-2*c.edge(), color)
		return
	}
	const points = 9
	middle, radius := c.ring.Grow(-c.width/2), c.radius-c.width/2
	length := edgeLength(middle, radius)
	for turn, quarter := range [...]corner{1, 3, 2, 0} { // clockwise from the middle of the top
		if c.ownerOf(quarter) == c.seat {
			p.Path(points, c.width-2*c.edge(), color, func(i int) draw.Vec {
				along := middle.W/2 - radius + length/4*(float32(turn)+float32(i)/(points-1))
				return alongEdge(middle, radius, float32(math.Mod(float64(along), float64(length))))
			})
		}
	}
}

// ownerOf is the seat on this tile whose own corner is nearest to a quarter of the ring.
func (c *cursor) ownerOf(quarter corner) game.Seat {
	for _, near := range quarter.byNearness() {
		if c.sharers[near] {
			return game.Seat(near)
		}
	}
	return c.seat
}

func (c *cursor) drawBadge(p *ui.Painter, at draw.Vec) {
	p.Disc(at, 1.22*c.badge, p.Ink)
	p.Badge(c.seat, at, c.badge)
}

// A corner of a tile has the number of the seat whose panel is in that corner of the screen.
type corner int

// These lead from one corner to the next, by exclusive or.
const otherSide, otherEnd corner = 1, 2

func (c corner) byNearness() [4]corner {
	return [...]corner{c, c ^ otherEnd, c ^ otherSide, c ^ otherEnd ^ otherSide}
}

func (c corner) of(tile draw.Rect) draw.Vec { return tile.Grow(3).At(float32(c%2), float32(c/2)) }

// pins are the places where signs stand. Four tiles meet at each, so neighbours may want the same one.
type pins struct {
	taken [4 * game.MaxSeats]draw.Vec
	count int
}

// place takes the free corner of a tile that is nearest to the wanted one.
func (p *pins) place(tile draw.Rect, wanted corner) draw.Vec {
	for _, c := range wanted.byNearness() {
		at := c.of(tile)
		if p.count < len(p.taken) && !slices.ContainsFunc(p.taken[:p.count], func(other draw.Vec) bool { return other.Sub(at).Len() < 24 }) {
			p.taken[p.count] = at
			p.count++
			return at
		}
	}
	return wanted.of(tile)
}

// drawCursor is a cursor at rest, on a picture of a tile.
func drawCursor(p *ui.Painter, seat game.Seat, tile draw.Rect) {
	c := cursorOn(seat, tile, cellGap, numberInset, 0)
	c.drawEdges(p)
	c.drawColor(p)
	c.drawBadge(p, corner(seat).of(tile))
}
