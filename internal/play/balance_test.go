package play

import (
	"flag"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/seating"
)

var sampleScale = flag.Int("samples", 1, "multiply the number of matches behind each balance figure, as make balance does")

// A share counts how often something happened.
type share struct{ times, of int }

func (s *share) count(happened bool) {
	s.of++
	if happened {
		s.times++
	}
}

func (s share) percent() float64 { return 100 * float64(s.times) / float64(s.of) }

func (s share) expect(t *testing.T, what string, least, most float64) {
	t.Helper()
	t.Logf("%s: %.1f%% of %d", what, s.percent(), s.of)
	if s.percent() < least || s.percent() > most {
		t.Errorf("%s is outside %v to %v", what, least, most)
	}
}

func normalBots(count int) (seats seating.Lineup) {
	for seat := range count {
		seats[seat] = seating.Bot(bot.Normal)
	}
	return seats
}

func finish(config game.Config, seats seating.Lineup) *Match {
	m := New(config, seats.Players())
	m.Deal(0)
	m.Run(24 * time.Hour)
	return m
}

// The seeds are fixed, and with 1,000 matches or more the bounds are over two standard errors from a quarter.
func TestBalanceOfFourSeats(t *testing.T) {
	games := map[string]game.Config{}
	for _, mode := range game.Modes() {
		if mode.HasSides() {
			games[mode.String()] = game.Config{Mode: mode, RoundsToWin: 2}
			games[mode.String()+" in the dark"] = game.Config{Mode: mode, RoundsToWin: 1, Twist: game.LightsOut}
		}
	}
	for name, config := range games {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var wins [game.MaxSeats]share
			var blazing share
			config.Rules, config.Seats = game.RulesVersion, 4
			for config.Seed = range game.Seed(2000 / config.RoundsToWin * *sampleScale) {
				rules := playedByBots(config, bot.Normal)
				for seat := range rules.Seats() {
					wins[seat].count(rules.Player(seat).RoundsWon == config.RoundsToWin)
					blazing.count(rules.Player(seat).BestStreak.Tier() >= 3)
				}
			}
			expectFair(t, wins[:])
			if config.Mode == game.RushMode && config.IsPlain() {
				blazing.expect(t, "a bot reaches tier 3", 50, 100)
			}
		})
	}
}

func expectFair(t *testing.T, wins []share) {
	t.Helper()
	for seat, won := range wins {
		won.expect(t, "wins of seat "+game.Number(seat+1).Text(), 100/float64(len(wins))-3, 100/float64(len(wins))+3)
	}
}

// A tally counts the powers that go off.
type tally struct {
	unwatched
	used map[game.Power]int
}

func (c tally) Decided(e game.Event) {
	if e.Kind == game.PowerUsed {
		c.used[e.Power]++
	}
}

func TestBalanceOfPowers(t *testing.T) {
	for seats, leastComebacks := range map[int]float64{2: 23, 4: 38} {
		t.Run(game.Number(seats).Text()+" players", func(t *testing.T) {
			t.Parallel()
			rounds, powers, wins := 2000**sampleScale, tally{used: map[game.Power]int{}}, make([]share, seats)
			var comebacks share
			for seed := range game.Seed(rounds) {
				r := refereeOfBots(game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Powers: true, Seed: seed, Seats: seats, RoundsToWin: 1}, bot.Normal, powers)
				r.Deal()
				r.PlayThrough(30_000)
				var at30 History
				at30.note(r.Match, Moment{})
				r.PlayThrough(never)
				for seat := range r.Match.Seats() {
					won := r.Match.Player(seat).RoundsWon == 1
					wins[seat].count(won)
					if won {
						comebacks.count(at30.Latest().Leader() != seat)
					}
				}
			}
			expectFair(t, wins)
			comebacks.expect(t, "rounds won by someone who was not leading at 30 s", leastComebacks, 100)
			total := 0
			for _, power := range game.Powers() {
				total += powers.used[power]
				t.Logf("%s: %.1f a round", power, float64(powers.used[power])/float64(rounds))
				if powers.used[power] < rounds {
					t.Errorf("that is under one %s a round", power)
				}
			}
			if total < 5*rounds {
				t.Errorf("%d powers in %d rounds", total, rounds)
			}
		})
	}
}

// The taps are sent in the order of the seats, which must count for nothing.
func TestBalanceOfAFourWayTie(t *testing.T) {
	var wins [game.MaxSeats]share
	for seed := range game.Seed(1000 * *sampleScale) {
		r := NewReferee(game.Config{Rules: game.RulesVersion, Seed: seed, Seats: 4}, &diary{})
		r.Deal()
		r.Open()
		cell := game.Cell(0)
		for !r.Match.IsRight(cell) {
			cell++
		}
		for seat := range r.Match.Seats() {
			r.Send(1000, game.Command{Seat: seat, Verb: game.Tap, Cell: cell})
		}
		r.PlayThrough(1000)
		for seat := range r.Match.Seats() {
			wins[seat].count(r.Match.Owner(cell) == seat)
		}
	}
	for seat, won := range wins {
		won.expect(t, "ties won by seat "+game.Number(seat+1).Text(), 22, 28)
	}
}

func TestBalanceOfStars(t *testing.T) {
	for _, config := range []game.Config{
		{Mode: game.RaceMode, Seats: 2}, {Mode: game.RushMode, Seats: 4, Numbers: 50}, {Mode: game.SprintMode, Seats: 3, Twist: game.Sums},
	} {
		config.Rules, config.Sides = game.RulesVersion, game.Together
		judge := finish(config, normalBots(config.Seats))
		for level := range bot.Hard + 1 {
			var earned share
			for trial := range 100 * *sampleScale {
				config.Seed = game.Seed(trials + trial) // not those that set the goals
				judge.Rules = playedByBots(config, level)
				earned.count(judge.Stars() > Stars(level))
			}
			earned.expect(t, config.Mode.String()+": "+seating.Bot(level).String()+" earns its own star", 25, 75)
		}
	}
}
