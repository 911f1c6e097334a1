package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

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

// sixTimesASecond has no presser: its player drums all the time.
func sixTimesASecond(game.Seed) presser { return nil }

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
	if seat != b.seat || b.match.Stage() != Playing || b.presser == nil {
		return
	}
	after, presses := b.presser(b.match, cursor)
	if presses {
		b.due = append(b.due, b.match.clockStart+time.Duration(at+after)*time.Millisecond)
		slices.Sort(b.due)
	}
}

// playWithOneButton gives the button to one seat, and the others to easy bots.
// The player also marks and picks when a turn asks, and takes a twist.
func playWithOneButton(config game.Config, seat game.Seat, p presser) (*Match, []game.Event) {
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
	const frame, drumming = 100 * time.Millisecond, time.Second / 6
	for now, drum := time.Duration(0), drumming; m.Stage() != Finished && now < time.Hour; {
		now = min(now+frame, drum)
		if len(b.due) > 0 {
			now = min(now, b.due[0])
		}
		m.Run(now)
		for ; len(b.due) > 0 && b.due[0] <= now; b.due = b.due[1:] {
			m.Act(seat, Gesture{At: now, Press: true})
		}
		if now == drum && (p == nil || m.Stage() == Choosing || m.IsMarking(seat)) {
			m.Act(seat, Gesture{At: now, Press: true})
		}
		if now == drum {
			drum += drumming
		}
	}
	return m, b.events
}

// againstEasy plays first-to-two matches, changing seats with each seed.
func againstEasy(config game.Config, matches int, player func(game.Seed) presser) (wins, hot share) {
	config.Rules, config.Seats, config.RoundsToWin = game.RulesVersion, 2, 2
	for config.Seed = range game.Seed(matches * *sampleScale) {
		seat := game.Seat(config.Seed % 2)
		m, _ := playWithOneButton(config, seat, player(config.Seed))
		wins.count(m.HasWon(seat))
		hot.count(m.Rules.Player(seat).BestStreak.Tier() >= 2)
	}
	return wins, hot
}

var oneButtonGames = map[string]game.Config{
	"race": {Mode: game.RaceMode}, "sprint": {Mode: game.SprintMode}, "rush": {Mode: game.RushMode}, "rush with powers": {Mode: game.RushMode, Powers: true},
}

func TestBalanceOfAnAttentiveButton(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"race", "rush", "rush with powers"} {
		for _, hop := range []game.Millis{500, game.DefaultHop} {
			config := oneButtonGames[name]
			config.Hop = hop
			wins, hot := againstEasy(config, 150, attentive)
			wins.expect(t, fmt.Sprintf("%s at %d ms: wins", name, hop), 30, 95) // the most that a normal bot may win
			hot.expect(t, fmt.Sprintf("%s at %d ms: reaches tier 2", name, hop), 50, 100)
		}
	}
}

func TestBalanceOfAMashedButton(t *testing.T) {
	t.Parallel()
	mashers := map[string]func(game.Seed) presser{"at once on every hop": onEveryHop(100), "late on every hop": onEveryHop(300), "six times a second": sixTimesASecond}
	for name, config := range oneButtonGames {
		for _, config.Hop = range []game.Millis{500, 700, 1000} {
			for how, masher := range mashers {
				wins, _ := againstEasy(config, 30, masher)
				wins.expect(t, fmt.Sprintf("%s at %d ms, %s: wins", name, config.Hop, how), 0, 10)
			}
		}
	}
}

func TestBalanceOfLookingInASoloRush(t *testing.T) {
	goodTaps := func(player func(game.Seed) presser) (taps float64) {
		for seed := range game.Seed(100 * *sampleScale) {
			m, _ := playWithOneButton(game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seed: seed, Seats: 1}, 0, player(seed))
			taps += float64(m.Rules.Player(0).Hits - m.History.Chained(0))
		}
		return taps
	}
	ratio := goodTaps(attentive) / max(goodTaps(onEveryHop(100)), goodTaps(onEveryHop(300)))
	t.Logf("looking gives %.1f times the good taps of pressing on every hop", ratio)
	if ratio < 2 {
		t.Error("that is under twice as many")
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
				_, events := playWithOneButton(config, 0, quick)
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
