package play

import (
	"cmp"
	"slices"
	"time"

	"numberhunt/game"
)

// Rewound is a replay at its start again, with no watchers. A match only runs forward, so this is how to go back in one.
func (m *Match) Rewound() *Match { return Rerun(m.referee.script) }

// Timeline is a whole replay at a glance. Its times are real ones, for a match that was dealt at 0.
type Timeline struct {
	Length    time.Duration
	Landmarks []Landmark // in order of time
}

// Landmark is a moment that is worth seeking to.
type Landmark struct {
	At     time.Duration // the first time to Run to at which it has happened
	Seat   game.Seat
	Streak game.Streak // that seat's best in the match, or 0 where its side took the lead from another
}

// shortestLandmarkStreak is the least that is worth a look.
const shortestLandmarkStreak = 3

// Timeline plays a copy of a replay through. It leaves the match itself alone.
func (m *Match) Timeline() Timeline {
	s := &survey{match: m.Rewound()}
	s.match.Watch(s)
	s.match.Deal(0)
	for now := time.Hour; s.match.Stage() != Finished; now += time.Hour {
		s.match.Run(now)
	}
	for _, best := range s.streaks {
		if best.Streak >= shortestLandmarkStreak {
			s.landmarks = append(s.landmarks, best)
		}
	}
	slices.SortStableFunc(s.landmarks, func(a, b Landmark) int { return cmp.Compare(a.At, b.At) })
	return Timeline{s.match.FinishedAt(), s.landmarks}
}

// A survey is the Watcher that finds a match's landmarks.
type survey struct {
	unwatched
	match     *Match
	streaks   [game.MaxSeats]Landmark
	landmarks []Landmark
}

func (*survey) Dealt() {}

func (s *survey) Decided(event game.Event) {
	if event.Kind != game.Marked {
		return
	}
	at := s.match.clockStart + time.Duration(event.At+1)*time.Millisecond
	if s.match.Lead().JustTaken {
		s.landmarks = append(s.landmarks, Landmark{At: at, Seat: event.Seat})
	}
	best := &s.streaks[event.Seat]
	if s.match.Rules.Config().Sides == game.Together { // they share one streak
		best = &s.streaks[0]
	}
	if event.Streak > best.Streak {
		*best = Landmark{at, event.Seat, event.Streak}
	}
}

func (*survey) Staged(Stage) {}
