// Package recordbook is the Records screen: bests, times, rivalries and replays.
package recordbook

import (
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

type screen struct {
	screens.Menu
	archive  *archive.Archive
	edition  int                    // of the book that the lists were made from
	opening  <-chan archive.Fetched // a replay on its way from the disk
	today    time.Time
	tonight  records.Book
	announce func(string)

	tab, page int
	chart     int
	// The lists, in the order and words that they are shown in.
	bests, replays []entry
	rivals         []records.Rivalry
	charts         []timesChart
	finds          finds
}

// An entry is a line that opens a replay.
type entry struct{ what, remark, figure, replay string }

const rowsPerPage = 7

var entryNames = ui.Numbered("entry", rowsPerPage)

// The tabs, in the order of words.RecordTabs.
const (
	bestsTab = iota
	timesTab
	rivalsTab
	replaysTab
	expeditionTab
)

var recordsBody = draw.Rect{X: screens.MenuLeft, Y: 184, W: screens.MenuWidth, H: 460}

// New returns the screen. It shows the records in memory at once, and any news from the disk when that comes.
func New(kit screens.Kit, archive *archive.Archive, tonight records.Book, today time.Time, announce func(string)) screens.Screen {
	s := &screen{Menu: screens.Menu{Kit: kit, Dismissible: true}, archive: archive, today: today, tonight: tonight, announce: announce}
	s.Layout = s.layout
	s.readBook()
	archive.Check()
	return s
}

func (s *screen) readBook() {
	s.edition = s.archive.Edition()
	book := s.archive.Book()
	s.bests, s.replays = bestEntries(&book, s.today), replayEntries(&book, s.today)
	s.rivals = slices.Clone(book.Rivalries)
	slices.Reverse(s.rivals)
	s.finds = findsIn(&book, s.today)
	s.charts, s.chart = timesCharts(book.Runs)
}

// Advance takes what the disk has brought since the last frame.
func (s *screen) Advance(time.Duration) screens.Reply {
	if s.edition != s.archive.Edition() {
		s.readBook()
	}
	select {
	case fetched := <-s.opening:
		s.opening = nil
		if fetched.Err == nil {
			return screens.Reply{To: screens.Watch, Replay: fetched.Replay}
		}
		s.announce(words.ReplayRefused(fetched.Err))
	default:
	}
	return screens.Reply{}
}

// Traits keeps frames coming while a replay is being opened.
func (s *screen) Traits() screens.Traits {
	return screens.Traits{Name: "records", Live: s.opening != nil}
}

func (s *screen) layout(input.Action) {
	if s.TabbedHeading(words.Records.String(), &s.tab, words.RecordTabs.Strings()) {
		s.page = 0
	}
	rows := 0
	switch s.tab {
	case bestsTab:
		rows = s.list(s.bests, words.NoBests)
	case timesTab:
		s.sprintChart()
	case rivalsTab:
		rows = s.rivalries()
	case replaysTab:
		rows = s.list(s.replays, words.NoReplays)
	case expeditionTab:
		s.expeditionPage()
	}
	s.BackButton()
	for slot := max(rows-s.page*rowsPerPage, 0); rows > 0 && slot < rowsPerPage; slot++ {
		s.UI.Outline(listRow(slot), 14, 2, s.UI.Panel)
	}
	s.pager((rows + rowsPerPage - 1) / rowsPerPage)
}

func listRow(index int) draw.Rect {
	return draw.Rect{X: recordsBody.X, Y: recordsBody.Y + 66*float32(index), W: recordsBody.W, H: 58}
}

func onPage[T any](all []T, page int) []T {
	return all[min(page*rowsPerPage, len(all)):min((page+1)*rowsPerPage, len(all))]
}

func (s *screen) list(entries []entry, whenEmpty words.EmptyPage) (rows int) {
	if len(entries) == 0 {
		s.empty(whenEmpty)
	}
	for i, e := range onPage(entries, s.page) {
		if s.UI.Entry(entryNames[i], listRow(i), e.what, e.remark, e.figure) {
			s.opening = s.archive.Fetch(e.replay)
		}
	}
	return len(entries)
}

func (s *screen) empty(page words.EmptyPage) {
	p := s.UI
	p.Card(recordsBody, 18, p.Panel)
	for i := range 3 {
		r := draw.Centered(recordsBody.At(0.5, 0.28), 84, 80).Move(96*float32(i-1), 0)
		p.Pose = draw.Pose{Anchor: r.Center(), Turn: 0.12 * float32(i-1)}
		p.Raised(r, 16, p.Tile, p.Lip)
		p.Label(ui.Face(r), "?", 44, p.Ink, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
	p.Label(ui.Strip(recordsBody, 420, 40), page.Heading.String(), 34, p.Tile, draw.AlignCenter)
	p.Paragraph(draw.Rect{X: 340, Y: 462, W: 600}, page.Advice.String(), 20, p.Quiet, draw.AlignCenter)
}

func (s *screen) pager(pages int) {
	if pages < 2 {
		return
	}
	p, newer := s.UI, draw.Rect{X: 800, Y: screens.FooterTop, W: 110, H: 40}
	p.Label(draw.Rect{X: 910, Y: screens.FooterTop, W: 100, H: 40}, words.PageOf(s.page+1, pages), 18, p.Quiet, draw.AlignCenter)
	for i, label := range [...]string{words.PreviousPage.String(), words.NextPage.String()} {
		r := newer.Move(210*float32(i), 0)
		if p.Key([...]ui.Name{"previous", "next"}[i], r, label) {
			s.page = ui.Cycle(s.page, 2*i-1, pages)
			s.Feedback.Tap(r)
		}
	}
}

// rivalries shows the latest pair first, each with a bar split by their wins.
func (s *screen) rivalries() (rows int) {
	p := s.UI
	if len(s.rivals) == 0 {
		s.empty(words.NoRivals)
	}
	for i, r := range onPage(s.rivals, s.page) {
		row, tonight := listRow(i), s.tonight.Wins(r.Names[0], r.Names[1])
		p.Card(row, 14, p.Panel)
		p.Label(draw.Rect{X: row.X + 24, Y: row.Y, W: 190, H: row.H}, r.Names[0].Shown(), 21, p.Seats[0].Bright, draw.AlignRight)
		p.Label(draw.Rect{X: row.X + 590, Y: row.Y, W: 190, H: row.H}, r.Names[1].Shown(), 21, p.Seats[1].Bright, draw.AlignLeft)
		bar := draw.Rect{X: row.X + 230, Y: row.Y + 42, W: 344, H: 7}
		p.Label(ui.Strip(bar, row.Y+22, 26), words.WinsEach(r.Wins), 23, p.Tile, draw.AlignCenter)
		p.Box(bar, 3.5, p.Seats[1].Bright)
		bar.W *= float32(r.Wins[0]) / (float32(r.Wins[0]) + float32(r.Wins[1]))
		p.Box(bar, 3.5, p.Seats[0].Bright)
		if tonight != (records.Tally{}) {
			p.Label(draw.Rect{X: row.X + 796, Y: row.Y, W: 140, H: row.H}, words.WinsTonight(tonight), 17, p.Quiet, draw.AlignRight)
		}
	}
	return len(s.rivals)
}
