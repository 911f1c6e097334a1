package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

func lightsOut(c *app.Config) { c.Settings.Twist = game.LightsOut }

// digitPlaces is where the digits are in the atlas.
var digitPlaces = func() map[[4]float32]bool {
	list, places := draw.NewList(), map[[4]float32]bool{}
	list.Text(draw.Vec{}, "0123456789", draw.Style{Size: 20, Color: draw.Hex(0)})
	for _, q := range list.Quads {
		places[q.Detail] = true
	}
	return places
}()

// numberedCells lists those that have a digit on them. A chain's points are tilted, and are no tile's number.
func numberedCells(r *playtest.Rig) (cells []int) {
	places := r.Log.Board()
	half := placeOf(places[r.Log.Last("board").Columns+1]).Sub(placeOf(places[0])).Mul(0.5)
	for _, q := range r.List.Quads {
		if q.Group != effects.BoardGroup || q.Angle != 0 || !digitPlaces[q.Detail] {
			continue
		}
		cell := slices.IndexFunc(places, func(p playtest.Place) bool { return draw.Centered(placeOf(p), 2*half.X, 2*half.Y).Contains(q.Center) })
		cells = append(cells, cell)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// watchTheDark fails a test at the first frame whose numbers are not those of the lit and the hinted tiles.
// It counts the frames in which some open tile was dark.
func watchTheDark(t *testing.T, r *playtest.Rig) (darkFrames *int) {
	darkFrames = new(int)
	r.OnFrame = func() {
		m := r.App.MatchOnShow()
		if m == nil {
			return
		}
		shown, lit, hidden := numberedCells(r), m.Rules.Lit(), r.Log.Screen() == "pause" || m.Stage() == play.Counting
		for cell := range m.Rules.Config().Grid().Cells() {
			mayShow := !hidden && (lit.Has(cell) || isHinted(m, cell))
			mustShow := mayShow && m.Rules.Owner(cell) == game.Nobody && !m.IsOver()
			if shows := slices.Contains(shown, int(cell)); shows && !mayShow || !shows && mustShow {
				t.Fatalf("at %v on the %s screen, cell %d shows its number: %v", r.Now, r.Log.Screen(), cell, shows)
			}
		}
		if !hidden && lit.Len() < len(r.Log.Board()) {
			*darkFrames++
		}
	}
	return darkFrames
}

func isHinted(m *play.Match, cell game.Cell) bool {
	for seat := range m.Rules.Seats() {
		if m.Hint(seat) == cell {
			return true
		}
	}
	return false
}

func TestLightsOutShowsTheLitNumbersAndNoOthers(t *testing.T) {
	noEffects := func(c *app.Config) {
		s := &c.Settings
		s.HighContrast, s.LargerText, s.Flash, s.Particles, s.Squash = true, true, 0, 0, 0
	}
	for name, options := range map[string][]playtest.Option{
		"rush":                     {playtest.Mode(game.RushMode)},
		"rush with reduced motion": {playtest.Mode(game.RushMode), reduced},
		"race with every setting":  {playtest.Mode(game.RaceMode), noEffects, func(c *app.Config) { c.Settings.Numbers = 20 }},
		"sprint":                   {asSprint},
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title(append(options, playtest.SkipMenus, lightsOut, firstSeatHints, seats("arrows", "bot:hard"))...)
			darkFrames := watchTheDark(t, r)
			r.Wait(8 * time.Second)
			r.Keys(esc)
			r.Wait(500 * ms)
			r.Keys(esc, left, up)
			for r.Log.Screen() != "results" {
				r.Frame(r.Now+110*ms, nil)
			}
			r.Wait(2 * time.Second)
			r.ClickOn("replay")
			for _, share := range []float32{0.7, 0.2, 0.01, 0.5} {
				r.ClickAlong("position", share)
				r.Wait(600 * ms)
			}
			r.Keys(',', ',', '.', '[', ']')
			r.Wait(400 * ms)
			expectScreen(t, r, "replay")
			if *darkFrames < 300 {
				t.Errorf("only %d frames had a dark tile", *darkFrames)
			}
		})
	}
}

func TestALampFollowsThePointerAndStaysWhenItLeavesTheBoard(t *testing.T) {
	r := playtest.Match(lightsOut, seats("mouse", "none"))
	corner := []int{0, 1, 2, 11, 12, 13, 22, 23, 24}
	r.GoTo(1, 0)
	expect(t, "the numbers on show", numberedCells(r), corner)
	r.Send(input.Event{Kind: input.PointerMoved})
	expect(t, "those with the pointer away", numberedCells(r), corner)
}

func TestATapInTheDarkIsSeenAndHeardAndIsNoMiss(t *testing.T) {
	for _, option := range []playtest.Option{reduced, func(*app.Config) {}} {
		r := playtest.Match(lightsOut, option)
		r.ClickCell(98)
		expect(t, "its sound", r.Sounds[len(r.Sounds)-1].Cue, audio.Peek)
		expect(t, "its number shows", slices.Contains(numberedCells(r), 98), true)
		expect(t, "marks and misses", len(r.Log.Of("mark", "miss")), 0)
	}
}
