package replay

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"

	"numberhunt/game"
)

// usualCommands is room enough for a round, so that play allocates nothing.
const usualCommands = 4096

// Recorder makes a Replay of a match as it is played.
type Recorder struct {
	replay   Replay
	commands []Timed // this round's; the room is used again, or a long match would fill the memory
	digest   hash.Hash
	scratch  []byte
}

// NewRecorder starts on a match's config.
func NewRecorder(config game.Config) *Recorder {
	return &Recorder{
		replay: Replay{Config: config}, commands: make([]Timed, 0, usualCommands),
		digest: sha256.New(), scratch: make([]byte, 0, 256),
	}
}

// Deal notes that a round has been dealt.
func (r *Recorder) Deal(match *game.Match) {
	r.keepCommands()
	r.replay.Rounds = append(r.replay.Rounds, Round{Twist: match.Twist()})
	r.commands, r.scratch = r.commands[:0], r.scratch[:0]
	for cell := range match.Config().Grid().Cells() {
		r.scratch = append(append(r.scratch, match.Label(cell)...), ' ')
	}
	r.digest.Write(r.scratch)
}

// Note takes what one call of Apply was given, and what it returned.
func (r *Recorder) Note(at game.Millis, commands []game.Command, events []game.Event) {
	for _, command := range commands {
		r.commands = append(r.commands, Timed{at, command})
	}
	for i := range events {
		r.lastRound().Ends = events[i].At
		r.digestEvent(&events[i])
	}
}

func (r *Recorder) digestEvent(e *game.Event) {
	r.scratch = r.scratch[:0]
	r.appendNumbers(
		int64(e.Kind), int64(e.At), int64(e.Seat), int64(e.Cell), int64(e.Score), int64(e.Streak),
		int64(e.Offer[0]), int64(e.Offer[1]), int64(e.Offer[2]), int64(e.Call.Cells.Len()))
	r.scratch = append(r.scratch, e.Call.Text...)
	if e.Chain.Length > 0 { // only then, so that the digests of version 1 stay as they were
		r.appendNumbers(int64(e.Chain.Place), int64(e.Chain.Length), int64(e.Chain.From))
	}
	if e.Kind == game.PowerUsed {
		r.appendNumbers(int64(e.Power), int64(e.Drawn))
	}
	r.digest.Write(r.scratch)
}

func (r *Recorder) appendNumbers(numbers ...int64) {
	for _, n := range numbers {
		r.scratch = binary.AppendVarint(r.scratch, n)
	}
}

// Replay is the match so far.
func (r *Recorder) Replay() Replay {
	r.keepCommands()
	r.replay.Events = hex.EncodeToString(r.digest.Sum(nil))
	return r.replay
}

func (r *Recorder) keepCommands() {
	if len(r.replay.Rounds) > 0 {
		r.lastRound().Commands = append([]Timed(nil), r.commands...)
	}
}

func (r *Recorder) lastRound() *Round { return &r.replay.Rounds[len(r.replay.Rounds)-1] }
