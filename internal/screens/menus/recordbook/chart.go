package recordbook

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A timesChart is one table's runs, oldest first.
type timesChart struct {
	course        records.Course
	name, summary string
	times         []game.Millis
}

// timesCharts also says which of them has the latest run.
func timesCharts(runs []records.Run) (charts []timesChart, latest int) {
	find := func(run records.Run) int {
		return slices.IndexFunc(charts, func(c timesChart) bool { return c.course == run.Course })
	}
	for _, run := range runs {
		if find(run) < 0 {
			charts = append(charts, timesChart{course: run.Course, name: CourseName(run.Course)})
			slices.SortFunc(charts, func(a, b timesChart) int { return compareCourses(a.course, b.course) })
		}
		latest = find(run)
		c := &charts[latest]
		c.times = append(c.times, run.Time)
		c.summary = words.BestAndLatest(slices.Min(c.times), run.Time)
	}
	return charts, latest
}

// sprintChart plots one table's runs in order, with the best ringed.
func (s *screen) sprintChart() {
	p := s.UI
	if len(s.charts) == 0 {
		s.empty(words.NoTimes)
		return
	}
	s.chart = ui.Cycle(s.chart, p.Stepper(ui.Row{Name: "table", Rect: listRow(0), Label: words.TableOption.String()}, s.charts[s.chart].name), len(s.charts))
	times := s.charts[s.chart].times
	card := draw.Rect{X: screens.MenuLeft, Y: listRow(1).Y, W: screens.MenuWidth, H: 394}
	plot := draw.Rect{X: card.X + 100, Y: card.Y + 70, W: card.W - 140, H: card.H - 124}
	p.Card(card, 18, p.Panel)
	best := slices.Min(times)
	p.Label(ui.Strip(card, card.Y+32, 26), s.charts[s.chart].summary, 21, p.Tile, draw.AlignCenter)
	p.Label(ui.Strip(card, card.Y+card.H-24, 20), words.RunsCaption(len(times)), 14, p.Quiet, draw.AlignCenter)

	defer p.Respeak(p.Unspoken())
	// The axis runs between whole steps of 1, 2 or 5 times a power of ten seconds.
	const mostLines = 6
	step := game.Millis(1000)
	for i := 0; slices.Max(times)/step-best/step >= mostLines; i++ {
		step = step * [...]game.Millis{20, 25, 20}[i%3] / 10
	}
	low, lines := best/step*step, slices.Max(times)/step-best/step+1
	height := func(t game.Millis) float32 { return 1 - float32(t-low)/float32(lines*step) }
	for t := low; t <= low+lines*step; t += step {
		p.Line(plot.At(0, height(t)), plot.At(1, height(t)), 1.5, p.Track)
		p.Label(draw.Rect{X: card.X + 12, Y: plot.At(0, height(t)).Y - 10, W: 72, H: 20}, words.WholeSeconds(t), 16, p.Quiet, draw.AlignRight)
	}
	point := func(i int) draw.Vec { return plot.At((float32(i)+0.5)/float32(len(times)), height(times[i])) }
	p.Path(len(times), 2.5, p.Seats[0].Deep, point)
	for i := range times {
		p.Disc(point(i), min(6, 320/float32(len(times))), p.Seats[0].Bright)
	}
	p.Ring(point(slices.Index(times, best)), 13, 3, p.Tile)
}
