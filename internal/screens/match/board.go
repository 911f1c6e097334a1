package match

import (
	"time"

	"numberhunt/internal/effects"
	"numberhunt/internal/screens/hud"
)

// A board is a match on show. The hud draws it and the effects follow it, each as a watcher of its own.
type board struct {
	*hud.View
	*effects.Follower
}

func newBoard(view *hud.View) board { return board{view, view.Effects.Follow(view.Match)} }

// run settles all that happens in the match before a time.
func (b board) run(until time.Duration) {
	b.Match.Run(until)
	b.TickClock()
}
