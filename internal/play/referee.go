package play

import (
	"slices"

	"numberhunt/game"
	"numberhunt/game/replay"
)

// never is later than anything in a match.
const never game.Millis = 1 << 62

// Agent plays a seat by itself. A bot.Bot is one, and so is the cursor of a one-button seat.
type Agent interface {
	Due() game.Millis
	Command(match *game.Match, cursor game.Cell) (game.Command, bool)
}

// Witness is told what a referee sees, as it happens.
type Witness interface {
	Decided(game.Event)
	Moved(at game.Millis, seat game.Seat, cursor game.Cell)
	// Ignored is a press that led to no event, and will not.
	Ignored(game.Command)
}

// Referee brings the rules their commands in order of time, whether those come
// from people, bots or a replay, and records them.
type Referee struct {
	Match   *game.Match
	Agents  []Agent     // by seat; nil for a person who steers
	Cursors []game.Cell // by seat

	witness  Witness
	recorder *replay.Recorder
	script   *replay.Replay // if set, every command comes from it

	queue []replay.Timed // in order of time
	taken int            // how many of the queue have been applied
	batch []game.Command
	// earliest is the first millisecond that has had no commands. A replay
	// cannot tell two batches of one millisecond apart, so there are never two.
	earliest game.Millis
}

// NewReferee returns a referee with no agents. Call Deal first.
func NewReferee(config game.Config, witness Witness) *Referee {
	match := game.New(config)
	return &Referee{
		Match: match, Agents: make([]Agent, match.Seats()), Cursors: make([]game.Cell, match.Seats()),
		witness: witness, recorder: replay.NewRecorder(match.Config()),
		queue: make([]replay.Timed, 0, 128), batch: make([]game.Command, 0, 128),
	}
}

// Replay is the recording so far.
func (r *Referee) Replay() replay.Replay { return r.recorder.Replay() }

// Deal starts the first round, or the next.
func (r *Referee) Deal() {
	m := r.Match
	if r.script != nil && m.Phase() == game.RoundOver {
		m.ChooseTwist(r.script.Rounds[m.Round()].Twist)
	}
	m.Deal()
	r.recorder.Deal(m)
	r.queue, r.taken, r.earliest = r.queue[:0], 0, m.Now()
	if r.script != nil {
		r.queue = append(r.queue, r.script.Rounds[m.Round()-1].Commands...)
	}
	for seat := range m.Seats() {
		r.Cursors[seat] = m.Config().Start(seat)
	}
}

// Send queues a command. A cursor moves at once, so that a tap sent after it lands there.
func (r *Referee) Send(at game.Millis, command game.Command) {
	if r.Match.Phase() != game.Playing {
		return
	}
	at = max(at, r.earliest)
	if command.Verb == game.Move {
		r.move(at, command)
		// Only the last of a countdown's moves matters, as they all share its millisecond.
		r.queue = slices.DeleteFunc(r.queue, func(t replay.Timed) bool { return t.At == at && t.Seat == command.Seat && t.Verb == game.Move })
	}
	place := len(r.queue)
	for place > r.taken && r.queue[place-1].At > at {
		place--
	}
	r.queue = slices.Insert(r.queue, place, replay.Timed{At: at, Command: command})
}

func (r *Referee) move(at game.Millis, command game.Command) {
	r.Cursors[command.Seat] = command.Cell
	r.witness.Moved(at, command.Seat, command.Cell)
}

// Open makes the round's first call, if it has had none.
func (r *Referee) Open() { r.apply(r.Match.Now(), nil) }

// PlayThrough takes the match to each moment at which someone acts, and then to last.
func (r *Referee) PlayThrough(last game.Millis) {
	for r.Match.Phase() == game.Playing {
		next := min(r.nextMoment(), last+1)
		r.passTime(min(next, last))
		if next > last || r.Match.Phase() != game.Playing {
			return
		}
		for seat, agent := range r.Agents {
			if agent == nil || agent.Due() > next {
				continue
			}
			command, acts := agent.Command(r.Match, r.Cursors[seat])
			if acts {
				r.Send(next, command)
			}
		}
		r.applyQueued(next)
	}
}

// passTime stops just short of each second of a timed round. Watchers see the board only as it is after
// an Apply, so one must not run from a call into the next call, or into sudden death, which clears the powers.
func (r *Referee) passTime(until game.Millis) {
	const second = 1000
	now, left := r.Match.Now(), r.Match.TimeLeft()
	for stop := now + (left+second-1)%second; stop < min(until, now+left); stop += second {
		r.apply(stop, nil)
	}
	r.apply(until, nil)
}

func (r *Referee) nextMoment() game.Millis {
	next := never
	if r.taken < len(r.queue) {
		next = r.queue[r.taken].At
	}
	for _, agent := range r.Agents {
		if agent != nil {
			next = min(next, max(agent.Due(), r.Match.Now(), r.earliest))
		}
	}
	return next
}

func (r *Referee) applyQueued(at game.Millis) {
	r.batch = r.batch[:0]
	for r.taken < len(r.queue) && r.queue[r.taken].At <= at {
		r.batch = append(r.batch, r.queue[r.taken].Command)
		r.taken++
	}
	if r.taken == len(r.queue) {
		r.queue, r.taken = r.queue[:0], 0
	}
	r.earliest = at + 1
	for _, command := range r.batch {
		if command.Verb == game.Move && r.script != nil { // before the events, as Send has it in a live match
			r.move(at, command)
		}
	}
	wasWaiting := r.Match.IsMarkWaiting()
	events := r.apply(at, r.batch)
	buffered := !wasWaiting && r.Match.IsMarkWaiting()
	for _, command := range r.batch {
		switch command.Verb {
		case game.Tap, game.Mark, game.Pick:
			counts := command.Verb == game.Mark && buffered ||
				slices.ContainsFunc(events, func(e game.Event) bool { return e.Seat == command.Seat || command.Verb == game.Pick })
			if !counts {
				r.witness.Ignored(command)
			}
		case game.Move, game.Highlight:
		}
	}
}

// apply is the one door between the rules and everything else.
func (r *Referee) apply(at game.Millis, commands []game.Command) []game.Event {
	events := r.Match.Apply(at, commands)
	r.recorder.Note(at, commands, events)
	for _, event := range events {
		r.witness.Decided(event)
	}
	return events
}
