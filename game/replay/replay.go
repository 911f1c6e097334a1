// Package replay keeps a match as its options and timed commands. The rules
// turn those back into every event, so nothing else needs saving.
package replay

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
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
type Player struct{ Name, Controller string }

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

// Recorder makes a Replay of a match as it is played.
type Recorder struct {
	replay  Replay
	digest  hash.Hash
	scratch []byte
}

// NewRecorder starts on a match's config.
func NewRecorder(config game.Config) *Recorder {
	return &Recorder{replay: Replay{Config: config}, digest: sha256.New(), scratch: make([]byte, 0, 256)}
}

// Deal notes that a round has been dealt.
func (r *Recorder) Deal(match *game.Match) {
	const usualCommands = 4096 // room enough that play allocates nothing
	r.replay.Rounds = append(r.replay.Rounds, Round{Twist: match.Twist(), Commands: make([]Timed, 0, usualCommands)})
	r.scratch = r.scratch[:0]
	for cell := range match.Config().Grid().Cells() {
		r.scratch = append(append(r.scratch, match.Label(cell)...), ' ')
	}
	r.digest.Write(r.scratch)
}

// Note takes what one call of Apply was given, and what it returned.
func (r *Recorder) Note(at game.Millis, commands []game.Command, events []game.Event) {
	round := &r.replay.Rounds[len(r.replay.Rounds)-1]
	for _, command := range commands {
		round.Commands = append(round.Commands, Timed{at, command})
	}
	for _, e := range events {
		round.Ends, r.scratch = e.At, r.scratch[:0]
		for _, n := range [...]int64{
			int64(e.Kind), int64(e.At), int64(e.Seat), int64(e.Cell), int64(e.Score), int64(e.Streak),
			int64(e.Offer[0]), int64(e.Offer[1]), int64(e.Offer[2]), int64(e.Call.Cells.Len()),
		} {
			r.scratch = binary.AppendVarint(r.scratch, n)
		}
		r.scratch = append(r.scratch, e.Call.Text...)
		if e.Chain.Length > 0 { // only then, so that the digests of version 1 stay as they were
			for _, n := range [...]int{e.Chain.Place, e.Chain.Length, int(e.Chain.From)} {
				r.scratch = binary.AppendVarint(r.scratch, int64(n))
			}
		}
		r.digest.Write(r.scratch)
	}
}

// Replay is the match so far.
func (r *Recorder) Replay() Replay {
	r.replay.Events = hex.EncodeToString(r.digest.Sum(nil))
	return r.replay
}

var errMismatch = errors.New("its commands do not lead to the match that it recorded")

// Verify runs the rules again. It returns the finished match and its last event,
// or an error if any event differs from the recording.
func (r *Replay) Verify() (match *game.Match, last game.Event, err error) {
	match, again := game.New(r.Config), NewRecorder(r.Config)
	var batch []game.Command
	apply := func(at game.Millis) {
		events := match.Apply(at, batch)
		again.Note(at, nil, events)
		if batch = batch[:0]; len(events) > 0 {
			last = events[len(events)-1]
		}
	}
	for _, round := range r.Rounds {
		match.ChooseTwist(round.Twist)
		match.Deal()
		if match.Phase() != game.Playing || match.Twist() != round.Twist {
			return nil, last, errMismatch
		}
		again.Deal(match)
		for i, timed := range round.Commands {
			if batch = append(batch, timed.Command); i+1 == len(round.Commands) || round.Commands[i+1].At != timed.At {
				apply(timed.At)
			}
		}
		if apply(round.Ends); match.Phase() == game.Playing || match.Now() != round.Ends {
			return nil, last, errMismatch
		}
	}
	if match.Phase() != game.MatchOver || again.Replay().Events != r.Events {
		return nil, last, errMismatch
	}
	return match, last, nil
}
