package bot

import "numberhunt/game"

// UsualFind is how long a normal bot takes, on average, to read a call for one number, find it and tap it, on the board as it is.
func UsualFind(match *game.Match) game.Millis {
	config := match.Config()
	grid, sight := config.Grid(), sightIn(config.Mode)
	var open game.Millis
	for cell := range grid.Cells() {
		if match.Owner(cell) == game.Nobody {
			open++
		}
	}
	search := glanceIn(match) * (open + 1) / 2
	travel := stepTime*game.Millis(grid.Columns+grid.Rows)/4 + 2*keyTime // a cursor that wraps goes a quarter of each side
	return sight.reading + search + travel + aimTime
}
