package play

import (
	"cmp"
	"slices"
	"sync"

	"numberhunt/game"
	"numberhunt/game/bot"
)

// Stars says how well a team played together, or one player alone: one for each level of bot that it matched.
type Stars int

// Goal is what a star takes: a Score or more in a mode with a time limit, and otherwise a Time or less.
type Goal struct {
	Score int
	Time  game.Millis
}

// Goals are those of the first, second and third star.
type Goals [bot.Hard + 1]Goal

// trials is how many rounds each level plays to set its goal.
const trials = 25

// Goals are zero unless the match is played together or is a SoloGame. They are also zero in the first beat of its
// first countdown, which gives them time to be worked out without a frame having to wait.
func (m *Match) Goals() Goals {
	if m.goals == nil || m.stage == Counting && m.beatsLeft == beats && !m.wasPaused {
		return Goals{}
	}
	return m.goals()
}

// Stars counts the goals that have been met. One for time can be met only by finishing.
func (m *Match) Stars() (stars Stars) {
	finished := m.Rules.Phase() == game.MatchOver
	for _, goal := range m.Goals() {
		if goal.Score > 0 && m.Rules.SideScore(0) >= goal.Score || goal.Time > 0 && finished && m.Rules.Now() <= goal.Time {
			stars++
		}
	}
	return stars
}

// SoloGame is a settled config without its player's assists. It reports whether that is an ordinary
// game for one, which the options below describe in full.
func SoloGame(config game.Config) (_ game.Config, isOrdinary bool) {
	config.Hop = 0
	config.SetHandicap(0, game.Handicap{})
	numbers := cmp.Or(config.Numbers, game.Cells)
	return config, slices.Contains(soloModes, config.Mode) && slices.Contains(game.NumberChoices(), numbers) && config == game.Config{
		Rules: config.Rules, Mode: config.Mode, Seed: config.Seed, Seats: 1, RoundsToWin: 1,
		Calls: config.Calls, Numbers: config.Numbers, Table: config.Table, Twist: config.Twist,
	}
}

var soloModes = []game.Mode{game.RushMode, game.RaceMode, game.SprintMode}

// orderedGoals holds a func() Goals for each game.Config that has had goals.
var orderedGoals sync.Map

// orderGoals starts on a match's goals in the background, and returns a function that waits for them.
func orderGoals(match *game.Match) func() Goals {
	config := match.Config()
	config.Seed, config.Twist = 0, match.Twist()
	for seat := range match.Seats() {
		config.SetHandicap(seat, game.Handicap{OneButton: config.Seats == 1 && config.Handicap(seat).OneButton})
	}
	order, _ := orderedGoals.LoadOrStore(config, sync.OnceValue(func() Goals { return goalsOf(config) }))
	goals := order.(func() Goals)
	go goals()
	return goals
}

// goalsOf has as many bots play the same kind of round, and takes each level's median. So the goals follow
// every option and any change to the bots. The seeds are fixed, so that one setup always has the same goals.
func goalsOf(config game.Config) (goals Goals) {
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

// playedByBots plays a whole match.
func playedByBots(config game.Config, level bot.Level) *game.Match {
	r := refereeOfBots(config, level, unwatched{})
	if config.Handicap(0).OneButton {
		r = refereeOfHeeder(config, level)
	}
	for r.Match.Phase() != game.MatchOver {
		r.Deal()
		r.PlayThrough(never)
	}
	return r.Match
}

func refereeOfBots(config game.Config, level bot.Level, witness Witness) *Referee {
	r := NewReferee(config, witness)
	for seat := range r.Match.Seats() {
		r.Agents[seat] = bot.New(level, seat, config.Seed)
	}
	return r
}

// unwatched is the Witness that ignores everything.
type unwatched struct{}

func (unwatched) Decided(game.Event)                      {}
func (unwatched) Moved(game.Millis, game.Seat, game.Cell) {}
func (unwatched) Ignored(game.Command)                    {}
