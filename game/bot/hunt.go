package bot

import (
	"cmp"

	"numberhunt/game"
)

// hunt reads the call, searches, travels and taps.
func (b *Bot) hunt(match *game.Match, cursor game.Cell) (game.Command, bool) {
	now, call := match.Now(), match.Call()
	ready := max(b.hasRead(match), match.Player(b.seat).LockedUntil)
	if b.foundFor != call {
		b.foundFor, b.target, b.busyUntil, b.checked = call, game.NoCell, now, [game.MostCells]bool{}
	}
	if b.target != game.NoCell && match.Owner(b.target) != game.Nobody {
		b.target, b.busyUntil = game.NoCell, now
	}
	switch {
	case now < max(ready, b.busyUntil):
		b.busyUntil = max(ready, b.busyUntil)
	case b.target == game.NoCell, b.exploring && cursor == b.target && match.Lit().Has(cursor):
		b.spend(match, b.search(match, cursor))
	case cursor != b.target, b.exploring: // a move on the spot fetches a lamp that is elsewhere
		next, took := b.hand.move(match.Config().Grid(), cursor, b.target)
		if next == b.target && !b.exploring {
			took += aimTime
		}
		b.spend(match, took)
		return game.Command{Verb: game.Move, Cell: next}, true
	case match.IsFrozen(b.seat):
		b.busyUntil = match.Player(b.seat).FrozenUntil
	default:
		b.target, b.busyUntil = game.NoCell, now+1
		return game.Command{Verb: game.Tap, Cell: cursor}, true
	}
	return game.Command{}, false
}

func (b *Bot) hasRead(match *game.Match) game.Millis {
	return match.Call().Since + max(b.paced(sightIn(match.Config().Mode).reading), quickestReading)
}

// search targets the nearest right cell in sight, or on a slip the nearest open one.
// It returns how long that takes someone who checks the open cells one by one.
func (b *Bot) search(match *game.Match, cursor game.Cell) game.Millis {
	grid, lit, slip := match.Config().Grid(), match.Lit(), game.Percent(b.random.IntN(100)) < b.skill.slips
	open, right, nearest := 0, 0, 0
	b.target, b.exploring = game.NoCell, false
	for cell := range grid.Cells() {
		if match.Owner(cell) != game.Nobody || !lit.Has(cell) || b.checked[cell] {
			continue
		}
		open++
		fits := b.foundFor.Cells.Has(cell)
		if fits {
			right++
		} else if !slip {
			continue
		}
		steps, powered := distance(grid, cursor, cell), fits && match.Power(cell) != game.NoPower
		if powered {
			steps -= powerDetour
		}
		if b.target == game.NoCell || steps < nearest || steps == nearest && powered {
			b.target, nearest = cell, steps
		}
	}
	if right == 0 && match.Twist() == game.LightsOut {
		b.explore(match, cursor)
	}
	checked := 1
	for unchecked := open; unchecked > 1 && b.random.IntN(unchecked) >= right; unchecked-- {
		checked++
	}
	return glanceIn(match) * game.Millis(checked)
}

// explore rules out all that is lit, and targets the nearest open tile that the bot has not seen during this call.
// It starts at a random cell, or every bot would lean toward the top left.
func (b *Bot) explore(match *game.Match, cursor game.Cell) {
	grid, lit := match.Config().Grid(), match.Lit()
	b.target, b.exploring = game.NoCell, true
	first := game.Cell(b.random.IntN(int(grid.Cells())))
	for i := range grid.Cells() {
		cell := (first + i) % grid.Cells()
		b.checked[cell] = b.checked[cell] || lit.Has(cell)
		if b.checked[cell] || match.Owner(cell) != game.Nobody {
			continue
		}
		if b.target == game.NoCell || distance(grid, cursor, cell) < distance(grid, cursor, b.target) {
			b.target = cell
		}
	}
}

// glanceIn is how long a normal bot takes to check one cell of this round.
func glanceIn(match *game.Match) game.Millis {
	return sightIn(match.Config().Mode).glance * game.Millis(100+twistCost[match.Twist()]) / 100
}

// A hand makes one move toward a cell, and says how long a normal bot takes over it.
type hand interface {
	move(grid game.Grid, from, to game.Cell) (game.Cell, game.Millis)
}

type stepping struct{}

func (stepping) move(grid game.Grid, from, to game.Cell) (game.Cell, game.Millis) {
	right, down := way(grid, from, to)
	if right != 0 {
		down = 0
	}
	took := stepTime
	if steps := right + down; steps == 1 || steps == -1 {
		took += keyTime
	}
	return grid.Step(from, cmp.Compare(right, 0), cmp.Compare(down, 0)), took
}

// shortestWay is the signed number of steps along one wrapping axis.
func shortestWay(from, to, size int) int {
	switch steps := to - from; {
	case steps < -size/2:
		return steps + size
	case steps >= size-size/2:
		return steps - size
	default:
		return steps
	}
}

func way(grid game.Grid, from, to game.Cell) (right, down int) {
	return shortestWay(grid.Column(from), grid.Column(to), grid.Columns), shortestWay(grid.Row(from), grid.Row(to), grid.Rows)
}

func distance(grid game.Grid, from, to game.Cell) int {
	right, down := way(grid, from, to)
	return max(right, -right) + max(down, -down)
}
