package replay

import (
	"bytes"
	"strconv"

	"numberhunt/game"
)

// The limits keep the reading and the rerun of any file short and small. No match that people play comes near them.
const (
	longestMatch game.Millis = 24 * 60 * 60 * 1000
	mostRounds               = 1000    // first to nine takes four players 33 at most, and each draw adds one
	mostCommands             = 320_000 // more than the game can write in 5 MB
	mostAtOnce               = 1000    // commands in one millisecond
	mostEvents               = 400_000 // one tap in Rush can make dozens
)

var (
	errTooLong       = refuse("it holds over {0} rounds or {1} commands", strconv.Itoa(mostRounds), strconv.Itoa(mostCommands))
	errTooManyEvents = refuse("its match has over {0} events", strconv.Itoa(mostEvents))
)

// hasTooManyValues is a check that needs no memory. Decoding takes dozens of bytes for each entry
// of a list, however short the entry is, and each entry but the first follows a comma.
func hasTooManyValues(data []byte) bool {
	const perRound, others = 3, 1000
	return bytes.Count(data, []byte{','}) > mostCommands+perRound*mostRounds+others
}

func (f *file) isTooLong() bool {
	commands := 0
	for _, round := range f.Rounds {
		commands += len(round.Commands)
	}
	return len(f.Rounds) > mostRounds || commands > mostCommands
}
