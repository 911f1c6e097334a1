package challenge

import (
	"strings"

	"numberhunt/game"
	"numberhunt/internal/play"
)

var squares = [game.TopTier + 1]string{"⬜", "🟨", "🟧", "🟥", "🟪"}

// Squares is a run's heat, for a chat. The game's own fonts have none of these signs.
func Squares(heat [play.Checkpoints]game.Tier) (strip string) {
	for _, tier := range heat {
		strip += squares[tier]
	}
	return strip
}

// Stars is a run's stars, likewise.
func Stars(earned play.Stars) string {
	return strings.Repeat("★", int(earned)) + strings.Repeat("☆", len(play.Goals{})-int(earned))
}
