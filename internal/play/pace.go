package play

import (
	"slices"

	"numberhunt/game"
)

// Checkpoint is the points that a solo run had at a time.
type Checkpoint struct {
	At     game.Millis
	Points int
}

// Pace is how a solo run went: straight lines from the start through its checkpoints, of which the last is its result.
type Pace []Checkpoint

// Checkpoints is how many a Summary has.
const Checkpoints = 8

// A Summary is a run in few figures. In a mode with a time limit, they are the scores after each eighth
// of that time. In any other, they are the milliseconds that each eighth of the tiles had taken.
type Summary [Checkpoints]int

// Pace spreads the figures over a round of that config.
func (s Summary) Pace(config game.Config) (pace Pace) {
	for i, figure := range s {
		if limit := config.Mode.TimeLimit(); limit > 0 {
			pace = append(pace, Checkpoint{limit * game.Millis(i+1) / Checkpoints, figure})
		} else {
			pace = append(pace, Checkpoint{game.Millis(figure), config.Stake() * (i + 1) / Checkpoints})
		}
	}
	return pace
}

// Summary is that of a solo run that has ended.
func (m *Match) Summary() (s Summary) {
	config := m.Rules.Config()
	for i, point := range s.Pace(config) {
		for _, moment := range m.History {
			if config.Mode.TimeLimit() > 0 && moment.At <= point.At {
				s[i] = moment.Score(0)
			} else if config.Mode.TimeLimit() == 0 && moment.Score(0) <= point.Points {
				s[i] = int(moment.At)
			}
		}
	}
	return s
}

// PaceOfSplits takes the time of each point.
func PaceOfSplits(splits []game.Millis) (pace Pace) {
	for i, at := range splits {
		pace = append(pace, Checkpoint{at, i + 1})
	}
	return pace
}

// doubledEnd is the time at the end of a Rush in which a steady player scores twice as fast.
const doubledEnd game.Millis = 10_000

// AppendPace is that of a steady player who just meets the goal.
func (g Goal) AppendPace(pace Pace, config game.Config) Pace {
	limit := config.Mode.TimeLimit()
	if limit == 0 {
		return append(pace, Checkpoint{g.Time, config.Stake()})
	}
	single := limit - doubledEnd
	return append(pace, Checkpoint{single, g.Score * int(single) / int(limit+doubledEnd)}, Checkpoint{limit, g.Score})
}

// End is the run's result.
func (p Pace) End() Checkpoint { return p[len(p)-1] }

// PointsBy is where the run was at a time.
func (p Pace) PointsBy(at game.Millis) float32 {
	from, to, ok := p.leg(func(c Checkpoint) bool { return c.At > at })
	if !ok {
		return float32(p.End().Points)
	}
	return float32(from.Points) + float32(to.Points-from.Points)*float32(at-from.At)/float32(to.At-from.At)
}

// TimeOf is when the run had so many points, or when it ended if it never did.
func (p Pace) TimeOf(points int) game.Millis {
	from, to, ok := p.leg(func(c Checkpoint) bool { return c.Points >= points })
	if !ok {
		return p.End().At
	}
	return from.At + (to.At-from.At)*game.Millis(points-from.Points)/game.Millis(max(to.Points-from.Points, 1))
}

// leg is the line that ends at the first checkpoint to be past something.
func (p Pace) leg(isPast func(Checkpoint) bool) (from, to Checkpoint, found bool) {
	i := slices.IndexFunc(p, isPast)
	if i > 0 {
		from = p[i-1]
	}
	return from, p[max(i, 0)], i >= 0
}

// LeadOver is how much better a finished solo run did than another's result: in points
// if the mode has a time limit, and otherwise in milliseconds. It is negative for a worse one.
func (m *Match) LeadOver(result Checkpoint) int {
	if m.Rules.Config().Mode.TimeLimit() > 0 {
		return m.Rules.SideScore(0) - result.Points
	}
	return int(result.At - m.Rules.Now())
}

// Heat is the highest tier that a solo run reached in each eighth of its time.
func (m *Match) Heat() (tiers [Checkpoints]game.Tier) {
	for _, moment := range m.History {
		part := moment.At * Checkpoints / (m.Rules.Now() + 1)
		tiers[part] = max(tiers[part], moment.Streak.Tier())
	}
	return tiers
}

// IsFullCombo reports a solo run with no miss, and one streak from its first tile to its end.
// Against the clock that streak must have grown warm, or one late tap would do.
func (m *Match) IsFullCombo() bool {
	player := m.Rules.Player(0)
	isLongEnough := m.Rules.Config().Mode.TimeLimit() == 0 || player.Streak.Tier() > 0
	return m.IsSolo() && player.Misses == 0 && int(player.Streak) == player.Hits && isLongEnough
}
