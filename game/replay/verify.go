package replay

import "numberhunt/game"

var errMismatch = refuse("its commands do not lead to the match that it recorded")

// Verify runs the rules again. It returns the finished match and its last event,
// or an error if any event differs from the recording.
func (r *Replay) Verify() (match *game.Match, last game.Event, err error) {
	again := rerun{match: game.New(r.Config), recorder: NewRecorder(r.Config)}
	for _, round := range r.Rounds {
		if err := again.play(round); err != nil {
			return nil, again.last, err
		}
	}
	if again.match.Phase() != game.MatchOver || again.recorder.Replay().Events != r.Events {
		return nil, again.last, errMismatch
	}
	return again.match, again.last, nil
}

type rerun struct {
	match    *game.Match
	recorder *Recorder
	batch    []game.Command
	last     game.Event
	events   int
}

func (r *rerun) play(round Round) error {
	m := r.match
	m.ChooseTwist(round.Twist)
	m.Deal()
	if m.Phase() != game.Playing || m.Twist() != round.Twist {
		return errMismatch
	}
	r.recorder.Deal(m)
	for i, timed := range round.Commands {
		r.batch = append(r.batch, timed.Command)
		if i+1 == len(round.Commands) || round.Commands[i+1].At != timed.At {
			r.apply(timed.At)
		}
		if r.events > mostEvents {
			return errTooManyEvents
		}
	}
	r.apply(round.Ends)
	if m.Phase() == game.Playing || m.Now() != round.Ends {
		return errMismatch
	}
	return nil
}

func (r *rerun) apply(at game.Millis) {
	events := r.match.Apply(at, r.batch)
	r.recorder.Note(at, nil, events)
	r.batch, r.events = r.batch[:0], r.events+len(events)
	if len(events) > 0 {
		r.last = events[len(events)-1]
	}
}
