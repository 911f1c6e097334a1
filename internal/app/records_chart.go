package app

import (
	"fmt"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/records"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// courses lists the tables that have been run.
func (s *recordsScreen) courses() (all []records.Course) {
	for _, run := range s.book.Runs {
		if !slices.Contains(all, run.Course) {
			all = append(all, run.Course)
		}
	}
	slices.SortFunc(all, compareCourses)
	return all
}

// sprintChart plots one table's runs in order, with the best ringed.
func (s *recordsScreen) sprintChart() {
	p, courses := &s.ui, s.courses()
	if len(courses) == 0 {
		s.empty("No Sprint times yet", "Play Sprint alone, and each run adds a dot to this chart.")
		return
	}
	s.course = cycle(s.course, p.Stepper(ui.Row{Rect: listRow(0), Label: "Table"}, courseName(courses[s.course])), len(courses))
	var times []game.Millis
	for _, run := range s.book.Runs {
		if run.Course == courses[s.course] {
			times = append(times, run.Time)
		}
	}
	card := draw.Rect{X: menuLeft, Y: listRow(1).Y, W: menuWidth, H: 394}
	plot := draw.Rect{X: card.X + 100, Y: card.Y + 70, W: card.W - 140, H: card.H - 124}
	p.Card(card, 18, p.Panel)
	best := slices.Min(times)
	p.Label(strip(card, card.Y+32, 26), fmt.Sprintf("Best %s  ·  latest %s", seconds(best), seconds(times[len(times)-1])), 21, p.Tile, draw.AlignCenter)
	p.Label(strip(card, card.Y+card.H-24, 20), fmt.Sprintf("RUNS, OLDEST FIRST: %d", len(times)), 14, p.Quiet, draw.AlignCenter)

	// The axis runs between whole steps of 1, 2 or 5 times a power of ten seconds.
	const lines = 4
	step := game.Millis(1000)
	for i := 0; slices.Max(times)/step-best/step >= lines; i++ {
		step = step * [...]game.Millis{20, 25, 20}[i%3] / 10
	}
	low := best / step * step
	height := func(t game.Millis) float32 { return 1 - float32(t-low)/float32(lines*step) }
	for t := low; t <= low+lines*step; t += step {
		p.Line(plot.At(0, height(t)), plot.At(1, height(t)), 1.5, p.Track)
		p.Label(draw.Rect{X: card.X + 12, Y: plot.At(0, height(t)).Y - 10, W: 72, H: 20}, string(appendSeconds(nil, t, 0)), 16, p.Quiet, draw.AlignRight)
	}
	point := func(i int) draw.Vec { return plot.At((float32(i)+0.5)/float32(len(times)), height(times[i])) }
	for i := range len(times) - 1 {
		p.Line(point(i), point(i+1), 2.5, p.Seats[0].Deep)
	}
	for i := range times {
		p.Disc(point(i), min(6, 320/float32(len(times))), p.Seats[0].Bright)
	}
	p.Ring(point(slices.Index(times, best)), 13, 3, p.Tile)
}
