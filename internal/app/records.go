package app

import (
	"fmt"
	"slices"

	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

type recordsScreen struct {
	menu
	parent    screen
	tab, page int
	chart     int
	// The lists, in the order and words that they are shown in.
	bests, replays []entry
	rivals         []records.Rivalry
	charts         []timesChart
}

// An entry is a line that opens a replay.
type entry struct{ what, remark, figure, replay string }

const rowsPerPage = 7

var (
	recordTabs     = []string{"Bests", "Sprint times", "Head to head", "Replays"}
	recordTabsRect = draw.Rect{X: menuLeft, Y: 118, W: menuWidth, H: 46}
	recordsBody    = draw.Rect{X: menuLeft, Y: 184, W: menuWidth, H: 460}
)

func newRecords(a *App, parent screen) *recordsScreen {
	_, _ = a.archive.Refresh() // a bad file was reported at the start
	book := a.archive.Book()
	s := &recordsScreen{menu: menu{App: a, focus: recordTabsRect}, parent: parent}
	s.widgets, s.bests, s.replays = s.layout, bestEntries(&book, a.desktop.Today()), replayEntries(&book, a.desktop.Today())
	s.rivals = slices.Clone(book.Rivalries)
	slices.Reverse(s.rivals)
	s.charts, s.chart = timesCharts(book.Runs)
	return s
}

func (s *recordsScreen) name() string { return "records" }

func (s *recordsScreen) handle(action input.Action) {
	if s.goesBack(action) || action.Verb == input.Start {
		s.show(s.parent)
		return
	}
	s.run(action)
}

func (s *recordsScreen) layout(input.Action) {
	s.heading("Records")
	tab := s.tab
	if s.ui.Tabs(recordTabsRect, &s.tab, recordTabs); s.tab != tab {
		s.page = 0
	}
	rows := 0
	switch recordTabs[s.tab] {
	case "Bests":
		rows = s.list(s.bests, "No records yet", "Play Race or Sprint alone for a best time, or reach a streak of 10 in any mode. Bots, twists and handicaps set none.")
	case "Sprint times":
		s.sprintChart()
	case "Head to head":
		rows = s.rivalries()
	case "Replays":
		rows = s.list(s.replays, "No replays yet", "Every finished match is kept here, up to the last 50.")
	}
	if s.backButton() {
		s.show(s.parent)
	}
	for slot := max(rows-s.page*rowsPerPage, 0); rows > 0 && slot < rowsPerPage; slot++ {
		s.ui.Outline(listRow(slot), 14, 2, s.ui.Panel)
	}
	s.pager((rows + rowsPerPage - 1) / rowsPerPage)
}

func listRow(index int) draw.Rect {
	return draw.Rect{X: recordsBody.X, Y: recordsBody.Y + 66*float32(index), W: recordsBody.W, H: 58}
}

func onPage[T entry | records.Rivalry](all []T, page int) []T {
	return all[page*rowsPerPage : min((page+1)*rowsPerPage, len(all))]
}

func (s *recordsScreen) list(entries []entry, emptyHeading, emptyText string) (rows int) {
	if len(entries) == 0 {
		s.empty(emptyHeading, emptyText)
	}
	for i, e := range onPage(entries, s.page) {
		if !s.ui.Entry(listRow(i), e.what, e.remark, e.figure) {
			continue
		}
		if script, err := s.archive.Replay(e.replay); err != nil {
			s.announce(fmt.Sprintf("That replay cannot be played: %v", err))
		} else {
			s.watch(script, s)
		}
	}
	return len(entries)
}

func (s *recordsScreen) empty(heading, text string) {
	p := &s.ui
	p.Card(recordsBody, 18, p.Panel)
	for i, letter := range [...]string{"?", "?", "?"} {
		r := draw.Centered(recordsBody.At(0.5, 0.28), 84, 80).Move(96*float32(i-1), 0)
		p.Pose = draw.Pose{Anchor: r.Center(), Turn: 0.12 * float32(i-1)}
		p.Raised(r, 16, p.Tile, p.Lip)
		p.Label(ui.Face(r), letter, 44, p.Ink, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
	p.Label(strip(recordsBody, 420, 40), heading, 34, p.Tile, draw.AlignCenter)
	p.Paragraph(draw.Rect{X: 340, Y: 462, W: 600}, text, 20, p.Quiet, draw.AlignCenter)
}

func (s *recordsScreen) pager(pages int) {
	if pages < 2 {
		return
	}
	p, newer := &s.ui, draw.Rect{X: 800, Y: footerTop, W: 110, H: 40}
	p.Label(draw.Rect{X: 910, Y: footerTop, W: 100, H: 40}, s.join(s.digits(s.page+1), " of ", s.digits(pages)), 18, p.Quiet, draw.AlignCenter)
	for i, label := range [...]string{"Previous", "Next"} {
		if r := newer.Move(210*float32(i), 0); p.Key(r, label) {
			s.page = cycle(s.page, 2*i-1, pages)
			s.effects.Tap(r)
		}
	}
}

// rivalries shows the latest pair first, each with a bar split by their wins.
func (s *recordsScreen) rivalries() (rows int) {
	p, all := &s.ui, s.rivals
	if len(all) == 0 {
		s.empty("No rivals yet", "Each pair's wins add up here. Give the players names in setup to tell the pairs apart.")
	}
	for i, r := range onPage(all, s.page) {
		row, tonight := listRow(i), s.tonight.Wins(r.Names[0], r.Names[1])
		p.Card(row, 14, p.Panel)
		p.Label(draw.Rect{X: row.X + 24, Y: row.Y, W: 190, H: row.H}, savedName(r.Names[0]), 21, p.Seats[0].Bright, draw.AlignRight)
		p.Label(draw.Rect{X: row.X + 590, Y: row.Y, W: 190, H: row.H}, savedName(r.Names[1]), 21, p.Seats[1].Bright, draw.AlignLeft)
		bar := draw.Rect{X: row.X + 230, Y: row.Y + 42, W: 344, H: 7}
		p.Label(strip(bar, row.Y+22, 26), s.join(s.digits(r.Wins[0]), " – ", s.digits(r.Wins[1])), 23, p.Tile, draw.AlignCenter)
		p.Box(bar, 3.5, p.Seats[1].Bright)
		bar.W *= float32(r.Wins[0]) / (float32(r.Wins[0]) + float32(r.Wins[1]))
		p.Box(bar, 3.5, p.Seats[0].Bright)
		if tonight != [2]int{} {
			p.Label(draw.Rect{X: row.X + 796, Y: row.Y, W: 140, H: row.H}, s.join("Tonight ", s.digits(tonight[0]), "–", s.digits(tonight[1])), 17, p.Quiet, draw.AlignRight)
		}
	}
	return len(all)
}
