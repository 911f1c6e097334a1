// Package replay keeps a match as its options and timed commands. The rules
// turn those back into every event, so nothing else needs saving.
package replay

import (
	"time"

	"numberhunt/game"
)

// Replay is one finished match.
type Replay struct {
	Config  game.Config
	Played  time.Time
	Players []Player // by seat
	Rounds  []Round
	// Events is a digest of all that the rules decided.
	Events string
}

// Player says who had a seat. No rule reads it.
type Player struct {
	Name, Controller string
	Face             uint8 // which of the game's faces; 0 is the plain one
}

// Round is what was done from one deal to the next.
type Round struct {
	Twist    game.Twist
	Commands []Timed // in order of time
	Ends     game.Millis
}

// Timed is a command and its moment. Those of one millisecond are simultaneous.
type Timed struct {
	At game.Millis
	game.Command
}
