package pixeltest

import (
	"flag"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

var (
	wholeMatches = flag.Bool("whole", false, "meter the way to each moment too, which takes several times as long")
	meteredSeed  = flag.Uint64("seed", 7, "the seed of the metered matches")
	usualTheme   = flag.Bool("usualtheme", false, "meter the usual theme, and not high contrast")
)

// asFlagsSay plays in high contrast, whose white tiles on black swing furthest.
func asFlagsSay(c *app.Config) {
	c.Seed, c.Settings.HighContrast = game.Seed(*meteredSeed), !*usualTheme
}

// The usual theme's claimed tiles are brighter, so a win is metered in that.
func lowContrast(c *app.Config) { c.Settings.HighContrast = false }

// A moment is the part of a match that flashes most, and the way there.
type moment struct {
	name         string
	options      options
	before, seen step
	logs         string // a line that shows that the moment came
}

func (m moment) meter(t *testing.T, limit float64, more ...playtest.Option) {
	t.Run(m.name, func(t *testing.T) {
		r := playtest.Title(slices.Concat(options{playtest.SkipMenus, asFlagsSay}, more, m.options)...)
		defer r.App.Close()
		r.Wait(playtest.Countdown)
		if !*wholeMatches {
			m.before(r)
		}
		meter := metered(r)
		if *wholeMatches {
			m.before(r)
		}
		earlier := len(r.Log)
		m.seen(r)
		meter.judge(t, limit)
		if len(r.Log[earlier:].Of(m.logs)) == 0 {
			t.Errorf("no %s came", m.logs)
		}
	})
}

const (
	second = time.Second
	// A second with no taps refills the flash budget, and does not end a streak.
	rest = 1100 * ms
	// From the last tap of a match until its results have settled.
	finale = 4 * second
)

var (
	warmedUp = inTurn(tappingTo(36, 100*ms, 1), waiting(rest))

	steadyRush = moment{"rush at three taps a second", options{inRush}, warmedUp, tappingFor(3*second, 330*ms, 1), "board"}
	wonSprint  = moment{"the smallest sprint is won", options{inSprint(3)}, waiting(0), inTurn(tappingOut(100*ms, 1), waiting(2*second)), "match_end"}
	foundDuel  = moment{
		"duel at full marking speed, and a find", options{inDuel}, func(r *playtest.Rig) { r.Turn(90); r.Turn(2); r.Call(40) },
		func(r *playtest.Rig) {
			marker := r.Log.Last("mark").Seat
			for range 12 { // through a streak of 50, on a nearly full sheet
				r.Wait(167 * ms)
				r.Press(marker)
			}
			r.Take(3 - marker)
			r.Wait(700 * ms)
		}, "found",
	}
)

func TestUpToTenTapsASecondFlashAtMostAFifth(t *testing.T) {
	for _, m := range []moment{
		steadyRush, wonSprint, foundDuel,
		{"rush at ten", options{inRush}, warmedUp, tappingFor(2500*ms, 100*ms, 1), "board"},
		{"rush between two who are on fire, into its last seconds", options{inRush}, rushingUntil(11500 * ms), tappingFor(2500*ms, 100*ms, 1, 2), "double_points"},
		{"rush is won", options{inRush, lowContrast}, rushingUntil(1200 * ms), inTurn(tappingOut(100*ms, 1), waiting(finale)), "match_end"},
		{"race changes its leader at every other tap", options{inRace}, tappingTo(14, 100*ms, 1, 2), tappingFor(2*second, 100*ms, 1, 1, 2, 2, 2, 2, 1, 1), "mark"},
		{"race reaches its victory lap", options{inRace}, warmedUp, tappingFor(2500*ms, 100*ms, 1), "victory_lap"},
		{"a round of race is won", options{inRace, firstToTwo}, tappingTo(88, 100*ms, 1), inTurn(tappingOut(100*ms, 1), waiting(1500*ms)), "round_end"},
	} {
		m.meter(t, humanRate)
	}
}

var fourPeople = playtest.Seats("mouse", "arrows", "wasd", "pad1")

// allFourOnFire plugs in the fourth seat's pad, and builds every streak to the top tier.
func allFourOnFire(r *playtest.Rig) {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Buttons(0, input.PadStart)
	r.Wait(playtest.Countdown)
	for _, seat := range slices.Repeat([]int{1, 2, 3, 4}, 50) {
		r.Wait(30 * ms)
		r.Take(seat)
	}
	r.Wait(rest)
}

func TestFourPlayersOnFireStayUnderTheFlashLimit(t *testing.T) {
	everyone := func(length, gap time.Duration) step {
		return func(r *playtest.Rig) {
			earlier := len(r.Log)
			tappingFor(length, gap, 1, 2, 3, 4)(r)
			if slices.ContainsFunc(r.Log[earlier:].Of("mark"), func(mark playtest.Line) bool { return game.Tier(mark.Tier) < game.TopTier }) {
				t.Error("someone was not on fire")
			}
		}
	}
	four := options{inRush, fourPeople}
	moment{"at ten taps a second in all", four, allFourOnFire, everyone(2500*ms, 95*ms), "board"}.meter(t, humanRate)
	moment{"at twenty", four, allFourOnFire, everyone(2*second, 45*ms), "board"}.meter(t, anyRate)
	moment{"together", options{inRush, fourPeople, playtest.Sides(game.Together)}, allFourOnFire, everyone(2*second, 95*ms), "board"}.meter(t, humanRate)
}

// rewatched opens the replay of a match that has just ended, at 4×.
func rewatched(r *playtest.Rig) {
	r.UntilScreen("results")
	r.Wait(2 * second)
	r.Keys(input.KeyUp, input.KeyEnter, input.KeyRight, input.KeyEnter, input.KeyEnter)
	r.Wait(2 * second)
}

func TestNoRateOfPressesPassesTheFlashLimit(t *testing.T) {
	for _, m := range []moment{
		{"rush at 30 presses a second", options{inRush}, warmedUp, tappingFor(1500*ms, 32*ms, 1), "board"},
		{"rush at 100", options{inRush}, warmedUp, tappingFor(1500*ms, 9*ms, 1), "board"},
		{"rush at 1,000", options{inRush}, waiting(0), tappingFor(1500*ms, 0, 1), "board"},
		{"rush at 100 with reduced motion", options{inRush, reduced}, waiting(0), tappingFor(1500*ms, 9*ms, 1), "board"},
		{"race at 1,000", options{inRace}, waiting(0), inTurn(tappingOut(0, 1), waiting(2*second)), "match_end"},
		{"sprint at 40", options{inSprint(7)}, waiting(0), inTurn(tappingOut(24*ms, 1), waiting(second)), "match_end"},
		{"a replay of rush at 4×", options{inRush}, inTurn(tappingOut(150*ms, 1, 1, 2), rewatched), waiting(1500 * ms), "mark"},
	} {
		m.meter(t, anyRate)
	}
}

func TestTheWildestFeelStaysUnderTheFlashLimit(t *testing.T) {
	for _, m := range []moment{
		steadyRush, wonSprint, foundDuel,
		{"rush at ten", options{inRush}, warmedUp, tappingFor(2500*ms, 100*ms, 1), "board"},
		{"a round of race is won", options{inRace, firstToTwo}, tappingTo(88, 100*ms, 1), inTurn(tappingOut(100*ms, 1), waiting(1500*ms)), "round_end"},
	} {
		m.meter(t, anyRate, wildestFeel(t))
	}
}
