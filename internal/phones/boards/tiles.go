package boards

import (
	"math"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
)

const sheetColumns = 10

// showsSheet is true for a Duel's caller, from the pick until the hunter's field matters again.
func (f *Follower) showsSheet(seat game.Seat) bool {
	turn := f.rules.Turn()
	return f.isDuel() && turn.Caller == seat && turn.Stage != game.Picking && f.match.Stage() < play.Revealing
}

func (f *Follower) draftSheet(seat game.Seat) {
	d := &f.draft
	d.Columns, d.IsSheet, d.Repeats = sheetColumns, true, f.rules.Config().Handicap(seat).HoldToMark
	for square := range game.Cell(game.Squares) {
		var tile view.Tile
		if f.rules.IsMarked(seat, square) {
			tile = view.Tile{Look: view.Taken, Seat: seat}
		}
		d.Tiles = append(d.Tiles, tile)
	}
}

// hidesNumbers is true whenever they would give someone a head start.
func (f *Follower) hidesNumbers() bool {
	return f.match.Stage() == play.Counting || f.isDuel() && f.rules.Turn().Stage == game.Picking
}

func (f *Follower) draftTiles(seat game.Seat) {
	d, grid := &f.draft, f.rules.Config().Grid()
	d.Columns, d.IsDark = grid.Columns, f.rules.Twist() == game.LightsOut
	lit, hint, hidden := f.rules.Lit(), f.match.Hint(seat), f.hidesNumbers()
	for cell := range grid.Cells() {
		var tile view.Tile
		switch owner := f.rules.Owner(cell); {
		case owner != game.Nobody && !f.isDuel():
			tile.Look, tile.Seat = view.Taken, owner
		case !lit.Has(cell) && cell != hint:
			tile.Look = view.Unlit
		case owner != game.Nobody:
			tile.Look = view.Spent
		case cell == hint:
			tile.Look, tile.Seat = view.Hinted, seat
		case d.IsDark:
			tile.Seat = f.nearestLamp(cell)
		}
		if !hidden && tile.Look != view.Taken && tile.Look != view.Unlit {
			f.write(&tile, cell)
		}
		if power := f.rules.Power(cell); power != game.NoPower {
			tile.Power = power.String()
		}
		d.Tiles = append(d.Tiles, tile)
	}
	f.singleOut(seat)
}

func (f *Follower) nearestLamp(cell game.Cell) (nearest game.Seat) {
	grid, least := f.rules.Config().Grid(), math.MaxInt
	for seat := range f.rules.Seats() {
		lamp, _ := f.rules.Lamp(seat)
		right, down := grid.Column(cell)-grid.Column(lamp), grid.Row(cell)-grid.Row(lamp)
		if away := right*right + down*down; away < least {
			nearest, least = seat, away
		}
	}
	return nearest
}

// write puts a cell's number on its tile as the big screen has it.
func (f *Follower) write(tile *view.Tile, cell game.Cell) {
	tilt, underlined := f.screen.Lettering(cell)
	tile.Number, tile.Label = f.rules.Number(cell), f.rules.Label(cell)
	tile.Tilt, tile.Underlined = int(tilt*180/math.Pi), underlined
	if f.rules.Config().IsExpedition() {
		tile.Bonus = words.TileBonus(f.rules.Bonus(cell))
	}
}

// singleOut marks the seat's miss, its cursor or lamp, and a Duel's number once the hunt for it is over.
func (f *Follower) singleOut(seat game.Seat) {
	tiles, turn := f.draft.Tiles, f.rules.Turn()
	if missed := f.lastMiss[seat]; f.hold(seat) == view.Locked && tiles[missed].Look == view.Open {
		tiles[missed].Look = view.Missed
	}
	if f.isDuel() && turn.Target != game.NoCell && (turn.Stage == game.Stopped || f.match.Stage() >= play.Revealing) {
		tiles[turn.Target].Look, tiles[turn.Target].Seat = view.Found, turn.Hunter()
	}
	switch lamp, _ := f.rules.Lamp(seat); {
	case f.match.IsOver():
	case f.draft.IsDark:
		tiles[lamp].HasCursor = true
	case !f.match.HasPointer(seat) && f.match.Cursor(seat) != game.NoCell:
		tiles[f.match.Cursor(seat)].HasCursor = true
	}
}
