package miniature

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Perk is a scrap of a board on which the perk is at work.
func Perk(p *ui.Painter, plate draw.Rect, perk game.Perk) {
	perkPictures[perk](newSample(p, plate, words.Perks[perk].Figure))
}

// Heat shows what a tile is worth in an Expedition as its taker catches fire.
func Heat(p *ui.Painter, plate draw.Rect) { blaze(newSample(p, plate, 1)) }

func newSample(p *ui.Painter, plate draw.Rect, figure int) sample {
	p.Box(plate, 14, p.Ink)
	return sample{scrap{p, plate.At(0.5, 0.53), min(plate.W/3.5, plate.H/2.35), 2}, figure}
}

// A sample is two rows of three tiles, counted along each row in turn. Its figure is the perk's.
type sample struct {
	scrap
	figure int
}

var perkPictures = [len(words.Perks)]func(sample){
	game.Corners: func(s sample) { s.lay(star, 12, star, 45, star, 30).link(0, 4, 2) },
	game.Snowball: func(s sample) {
		s.lay(12, star, star, star, star, 30).link(3, 4, 1, 2).tag(words.Plus(1), 4).tag(words.Plus(2), 1).tag(s.plus(), 2)
	},
	game.LuckySevens: func(s sample) { s.lay(17, 40, 71, 23, 27, 9).tag(s.plus(), 0, 2, 4) },
	game.Coastline:   func(s sample) { s.region(s.plus(), func(across, down int) bool { return across == 3 || down == 2 }) },
	game.Demolition:  func(s sample) { s.lay(8, blank, 62, blank, 90, blank).bomb(1, 47).bomb(3, 5).bomb(5, 33) },
	game.Evens:       func(s sample) { s.lay(14, 35, 62, 9, 48, 21).tag(s.plus(), 0, 2, 4) },
	game.QuickDraw:   quickDraw,
	game.Furnace:     blaze,
	game.LongFuse:    longFuse,
	game.Finale:      finale,
	game.Twins:       func(s sample) { s.lay(22, 40, 55, 13, 88, 9).tag(s.times(), 0, 2, 4) },
	game.Bullseye:    func(s sample) { s.region(s.times(), func(across, down int) bool { return across < 2 && down < 2 }) },
	game.Treasure:    func(s sample) { s.lay(blank, 6, 83, 50, blank, 19).gold(0, 64).gold(4, 31).tag(s.plus(), 0, 4) },
	game.LoneWolf:    func(s sample) { s.lay(12, 45, 8, 30, star, 61).tap(4).tag(s.times(), 4) },
	game.Jackpot:     func(s sample) { s.lay(star, star, star, star, star, 30).link(4, 3, 0, 1, 2).tag(s.times(), 2) },
	game.Gunpowder:   func(s sample) { s.lay(star, star, star, star, blank, star).bomb(4, 47).tag(s.times(), 0, 1, 2) },
	game.Kindling:    kindling,
	game.Ladder:      ladder,
}

func (s sample) plus() string  { return words.Plus(s.figure) }
func (s sample) times() string { return words.Times(s.figure) }

func (s sample) at(index int) draw.Rect {
	return draw.Centered(s.center, 0.88*s.pitch, 0.86*s.pitch).Move(s.pitch*float32(index%3-1), s.pitch*(float32(index/3)-0.5))
}

// lay leaves a blank tile's place for something else.
func (s sample) lay(tiles ...tile) sample {
	for i, shown := range tiles {
		if shown != blank {
			s.tile(s.at(i), shown)
		}
	}
	return s
}

func (s sample) link(tiles ...int) sample {
	s.Path(len(tiles), 0.075*s.pitch, s.Tile, func(i int) draw.Vec { return s.at(tiles[i]).Center() })
	return s
}

func (s sample) tap(index int) sample {
	s.Outline(s.at(index).Grow(0.05*s.pitch), 0.22*s.pitch, 0.06*s.pitch, s.Seats[0].Bright)
	return s
}

func (s sample) bomb(index int, number tile) sample {
	r := s.at(index)
	s.PowerFace(r, 0.17*s.pitch, game.Bomb)
	s.number(r, number, ui.PowerNumber)
	figures.Bomb.Badge(s.List, r.At(0.94, 0.04), 0.21*s.pitch)
	return s
}

func (s sample) gold(index int, number tile) sample {
	s.Raised(s.at(index), 0.17*s.pitch, figures.Golden.Color, figures.Golden.Claimed)
	s.number(s.at(index), number, s.Ink)
	return s
}

func (s sample) tag(text string, tiles ...int) sample {
	for _, index := range tiles {
		s.pill(s.at(index).At(0.8, -0.03), text, 0.25)
	}
	return s
}

// pill is what a perk pays, in letters of that share of a tile.
func (s sample) pill(center draw.Vec, text string, share float32) {
	size := share * s.pitch
	r := draw.Centered(center, s.Font.Width(text, size)+0.6*size, 1.3*size)
	s.Box(r.Grow(0.035*s.pitch), size, s.Ink)
	s.Box(r, size, ui.Gold)
	s.Text(center, text, draw.Style{Size: size, Color: s.Ink})
}

// region is a whole board from afar. It asks of each tile by its distance from the middle.
func (s sample) region(pays string, isIn func(across, down int) bool) {
	for x := -3; x <= 3; x++ {
		for y := -2; y <= 2; y++ {
			color := s.Track
			if isIn(max(x, -x), max(y, -y)) {
				color = s.Seats[0].Bright
			}
			s.Box(draw.Centered(s.center, 0.38*s.pitch, 0.35*s.pitch).Move(0.44*s.pitch*float32(x), 0.41*s.pitch*(float32(y)-0.15)), 0.09*s.pitch, color)
		}
	}
	s.pill(s.center.Sub(draw.Vec{Y: 0.06 * s.pitch}), pays, 0.42)
}

// blaze is three tiles, each hotter than the last.
func blaze(s sample) {
	for step := 1; step <= 3; step++ {
		r := s.at(2 + step)
		figures.Fire(s.List, r.At(0.5, 0.2), s.pitch*(0.5+0.28*float32(step)))
		s.tile(r, star)
		s.pill(r.At(0.5, 0.9), words.Plus(step*s.figure), 0.27)
	}
}

func kindling(s sample) {
	s.lay(star, blank, blank, star).tag(s.plus(), 0, 3)
	fire := s.at(4).At(1.15, 1)
	figures.Fire(s.List, fire, 1.95*s.pitch)
	figures.Face{Look: s.Looks[0], Fired: 1}.Draw(s.List, fire.Sub(draw.Vec{Y: 0.5 * s.pitch}), 0.7*s.pitch)
}

func quickDraw(s sample) {
	call := draw.Centered(s.at(1).At(0.5, 0.36), 2.88*s.pitch, 0.6*s.pitch)
	s.Box(call, 0.2*s.pitch, s.Track)
	s.Text(call.Center(), words.PerkNewCall.String(), draw.Style{Size: 0.34 * s.pitch, Color: s.Tile, Fit: 0.9 * call.W})
	s.lay(blank, blank, blank, 26, star, 53).tap(4).tag(s.times(), 4)
}

func longFuse(s sample) {
	for row, length := range [...]float32{1.05, 1.85} {
		start := s.at(3 * row).Center()
		face, color := figures.Face{Look: s.Looks[0], Sulk: 0.7}, s.Quiet
		if row == 1 {
			face, color = figures.Face{Look: s.Looks[0], Fired: 1}, s.Seats[0].Bright
		}
		end := start.Add(draw.Vec{X: (0.3 + length) * s.pitch})
		s.Line(start, end, 0.16*s.pitch, color)
		face.Draw(s.List, start, 0.66*s.pitch)
		if row == 1 {
			figures.Fire(s.List, end.Add(draw.Vec{Y: 0.26 * s.pitch}), 0.8*s.pitch)
		} else {
			s.Cross(end.Add(draw.Vec{X: 0.32 * s.pitch}), 0.11*s.pitch, 0.08*s.pitch, color)
		}
	}
}

func finale(s sample) {
	const seconds = 10
	clock := s.center.Sub(draw.Vec{X: 0.58 * s.pitch, Y: 0.05 * s.pitch})
	s.Ring(clock, 0.85*s.pitch, 0.2*s.pitch, s.Track)
	s.Arc(clock, 0.85*s.pitch, 0.2*s.pitch, 1.0/3, s.Alert)
	s.Text(clock, words.Count(seconds), draw.Style{Size: 0.72 * s.pitch, Color: s.Tile})
	s.lay(blank, blank, star, blank, blank, star).tag(s.times(), 2, 5)
}

func ladder(s sample) {
	for step, number := range [...]tile{12, 45, 80} {
		r := s.at(3+step).Move(0, -0.48*s.pitch*float32(step))
		if step > 0 {
			s.Box(draw.Rect{X: r.X, Y: r.Y + r.H/2, W: r.W, H: r.H/2 + 0.48*s.pitch*float32(step)}, 0.17*s.pitch, s.Track)
		}
		s.tile(r, number)
		if step > 0 {
			s.pill(r.At(0.8, -0.03), s.times(), 0.25)
		}
	}
}
