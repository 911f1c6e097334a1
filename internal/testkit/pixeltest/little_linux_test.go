package pixeltest

import (
	"testing"

	"numberhunt/game"
	"numberhunt/internal/testkit/playtest"
)

func TestLittleHuntersStayUnderTheFlashLimit(t *testing.T) {
	alone := options{playtest.Mode(game.LittleMode), playtest.Seats("mouse", "none")}
	together := options{playtest.Mode(game.LittleMode), playtest.Seats("mouse", "arrows")}
	wrongTiles := func(r *playtest.Rig) {
		for i := range 20 {
			if r.Wait(100 * ms); i%10 != r.Log.Right()[0] {
				r.ClickCell(i % 10)
			}
		}
	}
	for _, m := range []moment{
		{"wrong tiles at ten a second", alone, waiting(0), wrongTiles, "miss"},
		{"a whole game at ten finds a second", together, waiting(0), inTurn(tappingOut(100*ms, 1, 2), waiting(2*second)), "match_end"},
	} {
		m.meter(t, humanRate)
	}
}
