package play

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/expedition"
)

// A hiker plays one board to its end.
type hiker func(game.Config) *game.Match

func botHiker(level bot.Level) hiker {
	return func(config game.Config) *game.Match { return playedByBots(config, level) }
}

func buttonHiker(config game.Config) *game.Match {
	m, _ := playWithOneButton(config, 0, attentive(config.Seed))
	return m.Rules
}

func buttonTeam(hop game.Millis) game.Config {
	return game.Config{Seats: 1, Hop: hop, Handicaps: [2]game.Handicap{{OneButton: true}}}
}

type outing struct {
	trail expedition.Trail
	team  game.Config
	hiker hiker
	pick  func(*expedition.Run) game.Perk // at random if nil
}

// walk plays runs, and gives for each finished one its last board's score against its first's.
func (o outing) walk(runs int) (finished share, growth []float64) {
	if o.pick == nil {
		o.pick = (*expedition.Run).BotPick
	}
	for seed := range game.Seed(runs * *sampleScale) {
		run := expedition.Run{Trail: o.trail, Seed: seed}
		for !run.IsOver() {
			run.Finish(o.hiker(run.Config(o.team)))
			run.Pick(o.pick(&run))
		}
		finished.count(run.IsFinished())
		if run.IsFinished() {
			growth = append(growth, float64(run.Scores[expedition.Boards-1])/float64(run.Scores[0]))
		}
	}
	return finished, growth
}

func TestBalanceOfTrails(t *testing.T) {
	alone, normal := game.Config{Seats: 1}, botHiker(bot.Normal)
	for _, row := range []struct {
		name string
		outing
		runs        int
		least, most float64
	}{
		{"easy bot's Hikes", outing{expedition.Hike, alone, botHiker(bot.Easy), nil}, 200, 0, 12},
		{"normal bot's Hikes", outing{expedition.Hike, alone, normal, nil}, 200, 20, 45},
		{"hard bot's Hikes", outing{expedition.Hike, alone, botHiker(bot.Hard), nil}, 200, 60, 90},
		{"hard bot's Summits", outing{expedition.Summit, alone, botHiker(bot.Hard), nil}, 100, 20, 60},
		{"easy bot's Strolls", outing{expedition.Stroll, alone, botHiker(bot.Easy), nil}, 200, 35, 100},
		{"one button's Strolls at 500 ms", outing{expedition.Stroll, buttonTeam(500), buttonHiker, nil}, 40, 35, 100},
		{"one button's Strolls at 700 ms", outing{expedition.Stroll, buttonTeam(700), buttonHiker, nil}, 60, 35, 100},
		{"one button's Strolls at 1000 ms", outing{expedition.Stroll, buttonTeam(1000), buttonHiker, nil}, 40, 35, 100},
		{"one button's Strolls at 1500 ms", outing{expedition.Stroll, buttonTeam(1500), buttonHiker, nil}, 40, 35, 100},
		{"one button's Strolls at 2000 ms", outing{expedition.Stroll, buttonTeam(2000), buttonHiker, nil}, 40, 35, 100},
		{"one button's Hikes at 700 ms", outing{expedition.Hike, buttonTeam(700), buttonHiker, nil}, 60, 15, 50},
		{"two normal bots' Hikes", outing{expedition.Hike, game.Config{Seats: 2}, normal, nil}, 100, 20, 50},
		{"three normal bots' Hikes", outing{expedition.Hike, game.Config{Seats: 3}, normal, nil}, 100, 20, 50},
		{"four normal bots' Hikes", outing{expedition.Hike, game.Config{Seats: 4}, normal, nil}, 100, 20, 50},
	} {
		t.Run(row.name, func(t *testing.T) {
			t.Parallel()
			finished, _ := row.walk(row.runs)
			finished.expect(t, "finished", row.least, row.most)
		})
	}
}

func TestBalanceOfTheFirstBoard(t *testing.T) {
	var passed share
	for seed := range game.Seed(500 * *sampleScale) {
		run := expedition.Run{Trail: expedition.Hike, Seed: seed}
		passed.count(run.Finish(playedByBots(run.Config(game.Config{Seats: 1}), bot.Easy)))
	}
	passed.expect(t, "an easy bot passes it", 85, 100)
}

// meanScore is a normal bot's, over a few boards from a seed on.
func meanScore(perks game.PerkSet, from game.Seed, boards int) (mean float64) {
	config := game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Expedition: game.Expedition{Goal: 1, Perks: perks}}
	for board := range game.Seed(boards) {
		config.Seed = from + board
		mean += float64(playedByBots(config, bot.Normal).SideScore(0)) / float64(boards)
	}
	return mean
}

func TestBalanceOfEachPerk(t *testing.T) {
	t.Parallel()
	boards := 200 * *sampleScale
	plain, corners := meanScore(game.PerkSet{}, 0, boards), game.PerkSet{}.With(game.Corners)
	withCorners := meanScore(corners, 0, boards)
	for _, perk := range game.Perks() {
		alone, beside := meanScore(game.PerkSet{}.With(perk), 0, boards)/plain, meanScore(corners.With(perk), 0, boards)/withCorners
		t.Logf("%s multiplies a score by %.2f alone, and by %.2f beside corners", perk, alone, beside)
		if max(alone, beside) < 1.15 {
			t.Errorf("%s adds under 15%%", perk)
		}
	}
}

// pickWell tries each perk of the offer on boards that the run will not be dealt.
func pickWell(run *expedition.Run) game.Perk {
	offer, scores := run.Offer(), map[game.Perk]float64{}
	for _, perk := range offer {
		scores[perk] = meanScore(run.Held().With(perk), run.Seed*10, 3)
	}
	return slices.MaxFunc(offer[:], func(a, b game.Perk) int { return cmp.Compare(scores[a], scores[b]) })
}

func TestBalanceOfPicksAndGrowth(t *testing.T) {
	t.Parallel()
	hike := outing{expedition.Hike, game.Config{Seats: 1}, botHiker(bot.Normal), nil}
	atRandom, growth := hike.walk(200)
	slices.Sort(growth)
	t.Logf("the eighth board scores a median of %.1f times the first", growth[len(growth)/2])
	if growth[len(growth)/2] < 5 {
		t.Error("that is under five times")
	}
	hike.pick = pickWell
	well, _ := hike.walk(60)
	well.expect(t, fmt.Sprintf("finished with good picks, against %.1f%% at random", atRandom.percent()), atRandom.percent()+15, 100)
}
