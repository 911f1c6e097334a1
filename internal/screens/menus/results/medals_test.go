package results

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/play"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

func TestEveryoneGetsAMedalAndNoBestIsUntrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		figure := rapid.IntRange(0, 40)
		all := make([]feats, rapid.IntRange(1, game.MaxSeats).Draw(t, "seats"))
		for i := range all {
			all[i] = feats{
				comeback: figure.Draw(t, "comeback"), chain: figure.Draw(t, "chain"), good: figure.Draw(t, "good"), goodTaps: figure.Draw(t, "taps"), misses: figure.Draw(t, "misses"),
				streak: figure.Draw(t, "streak"), burst: figure.Draw(t, "burst"), accuracy: 60 + figure.Draw(t, "accuracy"),
			}
			for _, power := range game.Powers() {
				all[i].powers[power] = rapid.SampledFrom([]int{0, 2, 4, 12, 30}).Draw(t, power.String())
			}
		}
		medals := award(all, game.Seat(rapid.IntRange(0, len(all)-1).Draw(t, "winner")))
		for seat, own := range all {
			got := medals[seat].Medal
			if got.Title == "" || got == words.NoMisses(own.goodTaps) && own.misses > 0 {
				t.Fatalf("%+v gets %+v", own, got)
			}
			for _, power := range game.Powers() {
				if row := powerMedals[power]; medals[seat].picture == row.picture && (own.powers[power] == 0 || got != row.text(own.powers[power])) {
					t.Fatalf("%+v gets %+v", own, got)
				}
			}
			for _, rival := range all {
				for claim, beaten := range map[words.Medal]bool{
					words.BestComeback(own.comeback): rival.comeback > own.comeback, words.LongestChain(own.chain): rival.chain > own.chain,
					words.LongestStreak(own.streak): rival.streak > own.streak, words.MostTaken(own.good): rival.good > own.good,
					words.FastestBurst(own.burst, burstTime): rival.burst > own.burst, words.SharpestEye(own.accuracy): rival.accuracy > own.accuracy,
				} {
					if got == claim && beaten {
						t.Fatalf("%+v gets %+v against %+v", own, got, rival)
					}
				}
			}
		}
	})
}

func TestTheLoserChoosesFirstAndTheWinnerGetsAnother(t *testing.T) {
	even := feats{chain: 5, good: 9, goodTaps: 9}
	medals := award([]feats{even, even}, 0)
	if medals[1].Medal != words.LongestChain(5) || medals[0].Medal != words.NoMisses(9) {
		t.Errorf("%+v", medals)
	}
}

func TestFeatsComeFromTheHistory(t *testing.T) {
	m := &play.Match{Rules: game.New(game.Config{Seats: 2}), History: play.History{{Marker: game.Nobody}}}
	for i, seat := range []game.Seat{1, 1, 1, 0, 0, 0, 0} {
		moment := m.History.Latest()
		moment.At, moment.Marker = 2000*game.Millis(i+1), seat
		moment.Scores[seat]++
		m.History = append(m.History, moment)
	}
	m.Rules.Apply(15_000, nil)
	for seat, want := range []feats{{comeback: 3, burst: 3, led: 1000}, {burst: 3, led: 10_000}} {
		if got := featsOf(m, game.Seat(seat), 0); got != want {
			t.Errorf("seat %d has %+v, not %+v", seat, got, want)
		}
	}
}

func TestATeamHasNoLeaderAndItsStreakIsNobodysOwn(t *testing.T) {
	rules := game.New(game.Config{Seats: 2, Sides: game.Together, Rules: game.RulesVersion})
	m := &play.Match{Rules: rules, History: play.History{{Marker: game.Nobody, Sides: game.Together}, {At: 1000, Sides: game.Together, Scores: [game.MaxSeats]int{1}}}}
	rules.Apply(9000, nil)
	if got := featsOf(m, 0, 1); got.led != 0 || got.comeback != 0 || got.streak != 0 {
		t.Errorf("%+v", got)
	}
}

func TestAccuracyCountsAChainAsOneTap(t *testing.T) {
	m := play.New(game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seats: 1}, seating.Players{})
	m.Deal(0)
	now := 3 * time.Second
	m.Run(now)
	tap := func(right bool, pause time.Duration) {
		cell := game.Cell(0)
		for m.Rules.IsRight(cell) != right || m.Rules.Owner(cell) != game.Nobody {
			cell++
		}
		m.Act(0, play.Gesture{At: now, Points: true, Aim: play.Aim{Cell: cell}, Press: true})
		now += pause
		m.Run(now)
	}
	for range 2 {
		tap(false, 2*time.Second)
	}
	for range 54 {
		tap(true, 100*time.Millisecond)
	}
	tiles := m.Rules.Player(0).Hits
	if got := featsOf(m, 0, tiles); tiles <= 54 || got.goodTaps != 54 || got.misses != 2 || got.accuracy != 96 {
		t.Errorf("%d tiles give %+v", tiles, got)
	}
}

func TestAPowersMedalComesFirstOnlyForAFeat(t *testing.T) {
	with := func(power game.Power, effect int) feats {
		f := feats{chain: 5, good: 9, misses: 1}
		f.powers[power] = effect
		return f
	}
	both, outplayed := with(game.Bomb, 13), with(game.Ice, 2)
	both.powers[game.Magnet], outplayed.chain, outplayed.good = 30, 1, 1
	for want, own := range map[words.Medal]feats{
		words.BigBang(12): with(game.Bomb, 12), words.IceCold(4): with(game.Ice, 4), words.Pickpocket(12): with(game.Magnet, 12),
		words.Pickpocket(30): both, words.LongestChain(5): with(game.Bomb, 8), words.IceCold(2): outplayed,
	} {
		if got := award([]feats{with(game.Bomb, 0), own}, 0)[1].Medal; got != want {
			t.Errorf("%+v gets %+v", own, got)
		}
	}
}

// tapCounter is a play.Watcher that counts for the first seat.
type tapCounter struct{ taps, blasted, drawn int }

func (*tapCounter) Moved(game.Millis, game.Seat, game.Cell) {}
func (*tapCounter) Dealt()                                  {}
func (*tapCounter) Staged(play.Stage)                       {}

func (c *tapCounter) Decided(event game.Event) {
	switch {
	case event.Seat != 0:
	case event.Blasted:
		c.blasted++
	case event.Kind == game.Marked && event.Chain.From == game.NoCell:
		c.taps++
	default:
		c.drawn += event.Drawn
	}
}

func TestABombsTilesAreNoTaps(t *testing.T) {
	bots := seating.Lineup{seating.Bot(bot.Hard), seating.Bot(bot.Normal)}
	m, counted := play.New(game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seats: 2, RoundsToWin: 3, Powers: true}, bots.Players()), &tapCounter{}
	m.Watch(counted)
	m.Deal(0)
	m.Run(time.Hour)
	got := featsOf(m, 0, m.Rules.Player(0).Hits)
	if *counted != (tapCounter{got.goodTaps, got.powers[game.Bomb], got.powers[game.Magnet]}) || counted.blasted == 0 || counted.drawn == 0 {
		t.Errorf("%+v, and the events give %+v", got, *counted)
	}
}
