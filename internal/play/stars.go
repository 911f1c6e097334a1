package play

import (
	"slices"

	"numberhunt/game"
	"numberhunt/game/bot"
)

// Stars says how well a team played together: one for each level of bot that it matched.
type Stars int

// Goal is what a star takes: a Score or more in a mode with a time limit, and otherwise a Time or less.
type Goal struct {
	Score int
	Time  game.Millis
}

// Goals are those of the first, second and third star.
type Goals [bot.Hard + 1]Goal

// trials is how many rounds each level plays to set its goal. They take a few hundredths of a second in all.
const trials = 25

// Goals are zero unless the match is played together.
func (m *Match) Goals() Goals { return m.goals }

// Stars counts the goals that have been met. One for time can be met only by finishing.
func (m *Match) Stars() (stars Stars) {
	finished := m.Rules.Phase() == game.MatchOver
	for _, goal := range m.goals {
		if goal.Score > 0 && m.Rules.SideScore(0) >= goal.Score || goal.Time > 0 && finished && m.Rules.Now() <= goal.Time {
			stars++
		}
	}
	return stars
}

// goalsOf has as many bots play the same kind of round, and takes each level's median. So the goals follow
// every option and any change to the bots. The seeds are fixed, so that one setup always has the same goals.
func goalsOf(match *game.Match) (goals Goals) {
	config := match.Config()
	config.Twist = match.Twist()
	for seat := range match.Seats() {
		config.SetHandicap(seat, game.Handicap{})
	}
	for level := range goals {
		var scores [trials]int
		var times [trials]game.Millis
		for trial := range trials {
			config.Seed = game.Seed(trial)
			played := playedByBots(config, bot.Level(level))
			scores[trial], times[trial] = played.SideScore(0), played.Now()
		}
		slices.Sort(scores[:])
		slices.Sort(times[:])
		if config.Mode.TimeLimit() > 0 {
			goals[level].Score = scores[trials/2]
		} else {
			goals[level].Time = times[trials/2]
		}
	}
	return goals
}

// playedByBots plays one round. It does without a Referee, whose recording would take most of the time.
func playedByBots(config game.Config, level bot.Level) *game.Match {
	match := game.New(config)
	bots, cursors := make([]*bot.Bot, match.Seats()), make([]game.Cell, match.Seats())
	for seat := range match.Seats() {
		bots[seat], cursors[seat] = bot.New(level, seat, config.Seed), config.Start(seat)
	}
	taps := make([]game.Press, 0, len(bots))
	for match.Phase() == game.Playing {
		match.Step(slices.MinFunc(bots, func(a, b *bot.Bot) int { return int(a.Due() - b.Due()) }).Due(), nil)
		taps = taps[:0]
		for seat, b := range bots {
			presses := false
			if b.Due() <= match.Now() {
				cursors[seat], presses = b.Act(match, cursors[seat])
			}
			if presses {
				taps = append(taps, game.Press{Seat: game.Seat(seat), Cell: cursors[seat]})
			}
		}
		match.Step(match.Now(), taps)
	}
	return match
}
