package expedition

import (
	"slices"
	"testing"

	"numberhunt/game"

	"pgregory.net/rapid"
)

// play taps right tiles until the goal is met, or taps nothing.
func play(config game.Config, passes bool) *game.Match {
	m := game.New(config)
	m.Apply(0, nil)
	for cell := game.Cell(0); passes && m.SideScore(0) < config.Expedition.Goal; cell = (cell + 1) % game.Cells {
		if m.IsRight(cell) {
			m.Step(m.Now(), []game.Press{{Cell: cell}})
		}
	}
	m.Apply(config.TimeLimit(), nil)
	return m
}

func TestAnyRunStaysSoundAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := Run{Trail: rapid.SampledFrom(Trails()).Draw(t, "trail"), Seed: game.Seed(rapid.Uint64().Draw(t, "seed"))}
		team := game.Config{Seats: rapid.IntRange(1, game.MaxSeats).Draw(t, "seats")}
		dealt, total, failures, leavings := map[game.Seed]bool{}, 0, 0, 0
		for !run.IsOver() {
			config := run.Config(team)
			if dealt[config.Seed] || !config.IsExpedition() || config.Expedition.Perks != run.Held() || (config.Twist != game.NoTwist) != run.Board().IsBoss() {
				t.Fatalf("%+v deals %+v", run, config)
			}
			dealt[config.Seed] = true
			switch fate := rapid.IntRange(0, 6).Draw(t, "fate"); fate {
			case 5:
				run.Leave()
				leavings++
			default:
				m := play(config, fate < 5)
				if run.Finish(m) {
					total += m.SideScore(0)
				} else {
					failures++
				}
				if run.IsPicking() != (fate < 5 && !run.IsFinished()) {
					t.Fatalf("%+v after fate %d", run, fate)
				}
			}
			run.Pick(run.Offer()[rapid.IntRange(0, 2).Draw(t, "pick")])
			if !run.IsSound() || run.IsPicking() || run.Total() != total || run.Hearts() != Hearts-failures-max(leavings-1, 0) {
				t.Fatalf("%+v after %d failures and %d leavings", run, failures, leavings)
			}
		}
	})
}

func TestAPerkThatIsNotOnOfferIsIgnored(t *testing.T) {
	run := Run{Scores: []int{50}, Deals: 1}
	offer := run.Offer()
	for _, perk := range game.Perks() {
		if !slices.Contains(offer[:], perk) {
			run.Pick(perk)
		}
	}
	if len(run.Perks) > 0 {
		t.Errorf("it holds %v from an offer of %v", run.Perks, offer)
	}
}

func TestRunsThatPlayCannotLeadTo(t *testing.T) {
	for why, run := range map[string]Run{
		"no such trail":    {Trail: 3},
		"no such perk":     {Scores: []int{50}, Perks: []game.Perk{-1}, Deals: 1},
		"a perk twice":     {Scores: []int{50, 90}, Perks: []game.Perk{1, 1}, Deals: 2},
		"a perk too early": {Perks: []game.Perk{1}},
		"a pick skipped":   {Scores: []int{50, 90}, Deals: 2},
		"three hearts":     {Lost: -1},
		"too few deals":    {Lost: 1},
		"an empty board":   {Scores: []int{0}, Deals: 1},
	} {
		if run.IsSound() {
			t.Errorf("a run with %s is sound", why)
		}
	}
}

func TestGoalsFollowTheTrailTheTeamAndTheHop(t *testing.T) {
	slowButton := game.Config{Seats: 2, Hop: 1500, Handicaps: [2]game.Handicap{{OneButton: true}}}
	for _, c := range []struct {
		trail Trail
		team  game.Config
		want  int
	}{{Hike, game.Config{}, 1300}, {Stroll, game.Config{}, 650}, {Summit, game.Config{}, 1700}, {Hike, game.Config{Seats: 2}, 3900}, {Hike, slowButton, 2700}} {
		if got := c.trail.Goal(Boards-1, c.team); got != c.want {
			t.Errorf("the last goal of %v for %+v is %d, want %d", c.trail, c.team, got, c.want)
		}
	}
}
