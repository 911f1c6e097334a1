package words

import (
	"numberhunt/game"
)

// Call is what players are asked to find.
func Call(call game.Call) string { return call.Text }
