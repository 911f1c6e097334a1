package play

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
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

// The seeds are fixed, and with 1,000 matches the bounds are over two standard errors from a quarter.
func TestBalanceOfFourSeats(t *testing.T) {
	for _, mode := range game.Modes() {
		if !mode.HasSides() {
			continue
		}
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			var wins [game.MaxSeats]share
			var blazing share
			for seed := range game.Seed(1000 * *sampleScale) {
				m := finish(game.Config{Rules: game.RulesVersion, Mode: mode, Seed: seed, Seats: 4, RoundsToWin: 2}, normalBots(4))
				for seat := range m.Rules.Seats() {
					wins[seat].count(m.HasWon(seat))
					blazing.count(m.Rules.Player(seat).BestStreak.Tier() >= 3)
				}
			}
			for seat, won := range wins {
				won.expect(t, "wins of seat "+game.Number(seat+1).Text(), 22, 28)
			}
			if mode == game.RushMode {
				blazing.expect(t, "a bot reaches tier 3", 50, 100)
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

// A presser says, as each hop lands, how long after it the button goes down, if at all.
type presser func(m *Match, cursor game.Cell) (after game.Millis, presses bool)

// attentive is a model of a person. They read a new call for 900 ms, as a normal bot does, and press nothing meanwhile.
// They have seen each number a hop ahead, and press 250 to 550 ms after the cursor lands on a right one, so at 500 ms
// one press in six is late. They overlook one right number in fifty, and press on one wrong number in a hundred.
func attentive(seed game.Seed) presser {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	return func(m *Match, cursor game.Cell) (game.Millis, bool) {
		call, after, slip := m.Rules.Call(), game.Millis(250+random.IntN(301)), random.IntN(100)
		if m.Rules.Now()+after < call.Since+900 {
			return 0, false
		}
		if call.Cells.Has(cursor) {
			return after, slip >= 2
		}
		return after, slip < 1
	}
}

func onEveryHop(after game.Millis) func(game.Seed) presser {
	return func(game.Seed) presser { return func(*Match, game.Cell) (game.Millis, bool) { return after, true } }
}

// A thumb presses the button of one seat, and watches its match for hops.
type thumb struct {
	diary
	match   *Match
	seat    game.Seat
	presser presser
	due     []time.Duration // in order
}

func (*thumb) Dealt()       {}
func (*thumb) Staged(Stage) {}

func (b *thumb) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if seat != b.seat || b.match.Stage() != Playing {
		return
	}
	after, presses := b.presser(b.match, cursor)
	if presses {
		b.due = append(b.due, b.match.clockStart+time.Duration(at+after)*time.Millisecond)
		slices.Sort(b.due)
	}
}

// playWithOneButton gives the button to one seat, and the others to easy bots. A frame must be no longer than the
// quickest press. The player also marks and picks when a turn asks, and takes a twist.
func playWithOneButton(config game.Config, seat game.Seat, p presser, frame time.Duration) (*Match, []game.Event) {
	var seats seating.Lineup
	for other := range config.Settled().Seats {
		seats[other] = seating.Bot(bot.Easy)
	}
	seats[seat] = seating.Person(input.Key1)
	help := config.Handicap(seat)
	help.OneButton = true
	config.SetHandicap(seat, help)
	m := New(config, seats.Players())
	b := &thumb{match: m, seat: seat, presser: p}
	m.Watch(b)
	m.Deal(0)
	const drumming = 170 * time.Millisecond
	for now, drum := time.Duration(0), drumming; m.Stage() != Finished && now < time.Hour; {
		now = min(now+frame, drum)
		if len(b.due) > 0 {
			now = min(now, b.due[0])
		}
		m.Run(now)
		for ; len(b.due) > 0 && b.due[0] <= now; b.due = b.due[1:] {
			m.Act(seat, Gesture{At: now, Press: true})
		}
		if now == drum && (m.Stage() == Choosing || m.IsMarking(seat)) {
			m.Act(seat, Gesture{At: now, Press: true})
		}
		if now == drum {
			drum += drumming
		}
	}
	return m, b.events
}

func TestBalanceOfOneButton(t *testing.T) {
	for _, c := range []struct {
		name                       string
		presser                    func(game.Seed) presser
		leastWins, mostWins, tier2 float64
	}{
		{"attentive", attentive, 30, 100, 50},
		{"every hop at once", onEveryHop(100), 0, 10, 0},
		{"every hop after 300 ms", onEveryHop(300), 0, 10, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var wins, hot share
			for seed := range game.Seed(300 * *sampleScale) {
				config, seat := game.Config{Rules: game.RulesVersion, Seed: seed, Seats: 2, RoundsToWin: 2, Hop: 500}, game.Seat(seed%2)
				m, _ := playWithOneButton(config, seat, c.presser(seed), 100*time.Millisecond)
				wins.count(m.HasWon(seat))
				hot.count(m.Rules.Player(seat).BestStreak.Tier() >= 2)
			}
			wins.expect(t, "wins against an easy bot", c.leastWins, c.mostWins)
			hot.expect(t, "reaches tier 2", c.tier2, 100)
		})
	}
}

// meanFind is the time from a call for one number to a seat's tap on it.
func meanFind(events []game.Event, seat game.Seat) float64 {
	var called, total, finds game.Millis
	for _, e := range events {
		switch {
		case e.Kind == game.Called:
			called = e.At
		case e.Seat == seat && e.Kind == game.Found, e.Kind == game.Marked && events[0].Kind == game.Called:
			total, finds = total+e.At-called, finds+1
		}
	}
	return float64(total) / float64(max(finds, 1))
}

func TestBalanceOfAOneButtonFind(t *testing.T) {
	quick := func(m *Match, cursor game.Cell) (game.Millis, bool) { return 280, m.Rules.Call().Cells.Has(cursor) }
	for _, mode := range []game.Mode{game.DuelMode, game.SprintMode} {
		for _, hop := range []game.Millis{game.ShortestHop, game.DefaultHop} {
			var byButton, byBot float64
			for seed := range game.Seed(100 * *sampleScale) {
				config := game.Config{Rules: game.RulesVersion, Mode: mode, Seed: seed, RoundsToWin: 2, Hop: hop}
				_, events := playWithOneButton(config, 0, quick, 100*time.Millisecond)
				m, seen := New(config, normalBots(2).Players()), &thumb{seat: game.Nobody}
				m.Watch(seen)
				m.Deal(0)
				m.Run(time.Hour)
				byButton, byBot = byButton+meanFind(events, 0), byBot+meanFind(seen.events, 0)
			}
			t.Logf("%s with %d ms hops: a find takes %.2f times a normal bot's", mode, hop, byButton/byBot)
			if ratio := byButton / byBot; ratio < 0.8 || ratio > 1.2 {
				t.Errorf("%s with %d ms hops: that is not about the same", mode, hop)
			}
		}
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
