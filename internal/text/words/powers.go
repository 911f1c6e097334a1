package words

import "numberhunt/game"

// Powers has a row for each of game.Powers. A note says what the power does, in one short line.
var Powers = [...]struct{ Name, Note Text }{
	game.Bomb:   {"Bomb", "Takes every tile around it"},
	game.Ice:    {"Ice", "Freezes your top rival"},
	game.Magnet: {"Magnet", "Steals points from your top rival"},
}
