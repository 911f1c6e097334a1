package play

import "numberhunt/game"

// hintAfter is how long a player with hints goes without a good tap before one shows.
const hintAfter game.Millis = 3000

// childHintAfter is how old a call of Little hunters is when everyone who may find it gets one.
const childHintAfter game.Millis = 5000

// Hint is the right cell that should show a seat's emblem now, or game.NoCell. It is
// the one nearest to the cursor, so it stays where it is as the cursor comes toward it.
func (m *Match) Hint(seat game.Seat) game.Cell {
	rules, config := m.Rules, m.Rules.Config()
	stuckSince := max(m.lastMarked[seat], rules.Turn().Since) // each turn of a Duel starts afresh
	isDue := config.Handicap(seat).Hints && rules.Now()-stuckSince >= hintAfter
	if config.Mode == game.LittleMode {
		isDue = rules.Now()-rules.Call().Since >= childHintAfter
	}
	if !isDue || m.stage != Playing || rules.Role(seat) != game.Hunts {
		return game.NoCell
	}
	cursor := m.Cursor(seat)
	if cursor == game.NoCell {
		cursor = config.Start(seat)
	}
	grid, fits, nearest := config.Grid(), rules.Call().Cells, game.NoCell
	for cell := range grid.Cells() {
		if fits.Has(cell) && rules.IsRight(cell) && (nearest == game.NoCell || steps(grid, cursor, cell) < steps(grid, cursor, nearest)) {
			nearest = cell
		}
	}
	return nearest
}

// steps does not wrap at the edges, as the eye does not.
func steps(grid game.Grid, from, to game.Cell) int {
	right, down := grid.Column(to)-grid.Column(from), grid.Row(to)-grid.Row(from)
	return max(right, -right) + max(down, -down)
}
