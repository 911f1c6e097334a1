package playtest

import (
	"time"

	"numberhunt/game"
)

// RichPerks pay more than SevenPerks do, and tag most tiles.
var RichPerks = []game.Perk{game.Corners, game.Snowball, game.Demolition, game.Evens, game.Finale, game.Bullseye, game.Treasure}

// OpenBoard takes up the saved run, and waits for play to open.
func (r *Rig) OpenBoard() {
	r.GoOn()
	r.Wait(Countdown)
}

// ScoreUntil has the mouse tap right cells, with a wait before each, until the board has that many points.
func (r *Rig) ScoreUntil(points int, wait time.Duration) {
	for r.BoardScore() < points {
		r.Score(1, wait)
	}
}

func onBoard(team []Option, perks ...game.Perk) []Option {
	return append(team[:len(team):len(team)], SavedRun(len(perks), perks...))
}

func taps(count int, settle time.Duration) func(*Rig) {
	return func(r *Rig) {
		r.OpenBoard()
		r.Score(count, 400*ms)
		r.Wait(settle)
	}
}

func passes(r *Rig) {
	r.OpenBoard()
	r.ScoreUntil(r.Log.Last("goal").Scored, 400*ms)
}

func endsBoard(r *Rig) {
	r.Unwatched = true
	r.Until("match_end")
	r.Unwatched = false
	r.Wait(2200 * ms)
}

var boardScenes = []Scene{
	{"board-first", "match", onBoard(with(byMouse)), taps(2, time.Second)},
	{"board-countdown", "match", onBoard(with(byMouse), RichPerks[:3]...), after(goOn, wait(time.Second))},
	{"board-two", "match", onBoard(with(longNames), RichPerks[:5]...), taps(3, time.Second)},
	{"board-last", "match", onBoard(fourOnIt, RichPerks...), taps(4, 1100*ms)},
	{"board-dark", "match", onBoard(with(Seeded(5)), RichPerks...), taps(3, time.Second)},
	{"board-tilted", "match", onBoard(with(Seeded(8), byMouse), RichPerks...), taps(2, time.Second)},
	{"board-passed", "match", onBoard(with(byMouse), RichPerks[:6]...), after(passes, wait(2*time.Second))},
	{"board-doubled", "match", onBoard(fourOnIt, SevenPerks...), after(taps(2, 0), func(r *Rig) { r.Until("double_points") }, wait(2*time.Second))},
	{"board-won", "match", onBoard(with(byMouse), RichPerks[:3]...), after(passes, endsBoard)},
	{"board-short", "match", onBoard(with(byMouse), RichPerks[:3]...), after(taps(2, 0), endsBoard)},
	{"board-pause", "pause", onBoard(fourOnIt, RichPerks...), after(taps(2, 0), keys(esc))},
}
