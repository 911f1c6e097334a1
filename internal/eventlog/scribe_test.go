package eventlog

import (
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/seating"
	"numberhunt/render/draw"
)

// logged deals a match, lets a script run it, and returns its lines.
func logged(m *play.Match, script func()) string {
	var out strings.Builder
	log, nowhere := New(&out), func(game.Cell) draw.Rect { return draw.Rect{} }
	m.Watch(&Scribe{Log: log, Match: m, LogBoard: func(at game.Millis) { log.Board(at, m.Rules, draw.Fit(draw.Vec{X: 1, Y: 1}), nowhere) }})
	m.Deal(0)
	script()
	_ = log.Flush() // a Builder takes everything
	return out.String()
}

func TestAReplayWithPowersLogsWhatItsMatchDid(t *testing.T) {
	bots := seating.Lineup{seating.Bot(0), seating.Bot(1), seating.Bot(2)}
	for seed := range game.Seed(8) {
		config := game.Config{Rules: game.RulesVersion, Seed: seed, Mode: game.RushMode, Seats: 3, RoundsToWin: 1, Powers: true}
		config.Twist = []game.Twist{game.Reshuffle, game.LightsOut}[seed%2]
		live := play.New(config, bots.Players())
		played := logged(live, func() {
			for now := time.Duration(0); live.Stage() != play.Finished; now += 37 * time.Millisecond {
				live.Run(now)
			}
		})
		rerun := play.Rerun(new(live.Replay()))
		if watched := logged(rerun, func() { rerun.Run(time.Hour) }); watched != played || !strings.Contains(played, `"type":"power"`) {
			t.Errorf("seed %d: the match logged %d bytes, and its replay %d", seed, len(played), len(watched))
		}
	}
}

// The last call comes at 40 s and tops the powers up. A seek in a replay can run from before it into sudden death.
func TestABoardHasItsPowersEvenIfSuddenDeathClearsThemInTheSameStep(t *testing.T) {
	const tapAt, end = 33 * time.Second, 50 * time.Second
	idleButForOneIce := func(config game.Config, step time.Duration) (log string, score int) {
		m := play.New(config, seating.Default().Players())
		log = logged(m, func() {
			m.Run(tapAt)
			for cell := range game.Cell(game.Cells) {
				if m.Rules.Power(cell) == game.Ice && m.Rules.IsRight(cell) {
					m.Act(0, play.Gesture{At: tapAt, Points: true, Aim: play.Aim{Cell: cell}, Press: true})
				}
			}
			for now := tapAt; now < end; now += step {
				m.Run(min(now+step, end))
			}
		})
		return log, m.Rules.Player(0).Score
	}
	for seed := range game.Seed(50) {
		config := game.Config{Rules: game.RulesVersion, Seed: seed, Mode: game.RushMode, Seats: 2, RoundsToWin: 1, Powers: true}
		_, score := idleButForOneIce(config, end)
		config.Handicaps[1].HeadStart = game.Percent(score) // on this board, a point each
		inFrames, _ := idleButForOneIce(config, 100*time.Millisecond)
		if score == 0 || !strings.Contains(inFrames, "sudden_death") { // no ice was right, or its chain took a magnet
			continue
		}
		if atOnce, _ := idleButForOneIce(config, end); atOnce != inFrames {
			t.Errorf("seed %d logs %d bytes at once, and %d in frames", seed, len(atOnce), len(inFrames))
		}
		return
	}
	t.Error("no seed led to sudden death")
}
