package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
)

var asLittle = Mode(game.LittleMode)

// WrongCell is a tile that does not fit the call, and is not the one that was found last.
func (l Log) WrongCell() int {
	right, cell := l.Right(), 0
	for slices.Contains(right, cell) || cell == l.Last("mark").Cell {
		cell++
	}
	return cell
}

// finds opens play, and has so many seats make so many finds in turn.
func finds(count, seats int) func(*Rig) {
	return func(r *Rig) {
		r.Wait(Countdown)
		for find := range count {
			r.Wait(600 * ms)
			r.Take(1 + find%seats)
		}
	}
}

var (
	wholeLittleGame = after(finds(game.LittleFinds, 1), results, wait(time.Second))
	wrongTile       = after(wait(1500*ms), func(r *Rig) { r.ClickCell(r.Log.WrongCell()) }, wait(140*ms))
)

var littleScenes = []Scene{
	{"little-start", "match", nil, after(clicks("little"), wait(Countdown+4*time.Second), wrongTile)},
	{"little-turns", "match", with(SkipMenus, asLittle, Seats("mouse", "arrows", "wasd")), after(finds(13, 3), wait(700*ms))},
	{"little-over", "match", with(SkipMenus, asLittle, solo), after(wholeLittleGame, clicks("harder"), wholeLittleGame, clicks("harder"), finds(5, 1), wrongTile)},
	{"little-end", "results", with(SkipMenus, asLittle, solo), after(wholeLittleGame, clicks("harder"), wholeLittleGame)},
}
