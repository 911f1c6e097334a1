package records

import (
	"encoding/json"
	"slices"
	"time"

	"numberhunt/internal/seating"
)

// RunID tells one Expedition from another, over all the sittings that it takes.
type RunID string

// Expedition is the boards of one run. The whole run is one Match, which has the date and the replay of its first board.
type Expedition struct {
	ID     RunID   `json:"id"`
	Trail  string  `json:"trail"`
	Boards []Board `json:"boards"`
}

// Board is one try at one of a run's goals.
type Board struct {
	Number int    `json:"board"` // from 1
	Goal   int    `json:"goal"`
	Score  int    `json:"score"`
	Replay string `json:"replay"`
}

// Progress is how a run stands after a board or a pick.
type Progress struct {
	ID            RunID
	Trail         string
	Passed, Total int
	Perks         []string
	Board         *Board // the one just played, whose replay is the result's
}

// TrailBest is a trail's two records.
type TrailBest struct {
	Trail  string `json:"trail"`
	Total  Mark   `json:"total"`
	Passed Mark   `json:"passed"` // how many boards
}

// Mark is one of a trail's records.
type Mark struct {
	Value   int            `json:"value"`
	Holders []seating.Name `json:"holders"`
	Played  time.Time      `json:"played"`
	Run     RunID          `json:"run"`
}

// BestOn is a trail's records. Their values are 0 until a board has been passed on it.
func (b *Book) BestOn(trail string) TrailBest {
	if i := slices.IndexFunc(b.Trails, func(t TrailBest) bool { return t.Trail == trail }); i >= 0 {
		return b.Trails[i]
	}
	return TrailBest{Trail: trail}
}

// addProgress is Add for an Expedition, whose boards set none of the other records.
func (b Book) addProgress(r Result) Book {
	p := r.Progress
	if p.Board != nil {
		b.addBoard(r)
	}
	if !slices.ContainsFunc(r.Players, func(p Player) bool { return !p.IsBot }) {
		return b
	}
	mark := func(value int) Mark {
		m := Mark{Value: value, Played: r.Played, Run: p.ID}
		for _, player := range r.Players {
			m.Holders = append(m.Holders, player.Name)
		}
		return m
	}
	b.mergeFinds(Book{Trails: []TrailBest{{p.Trail, mark(p.Total), mark(p.Passed)}}, Perks: p.Perks})
	return b
}

func (b *Book) addBoard(r Result) {
	board, run := *r.Progress.Board, Expedition{ID: r.Progress.ID, Trail: r.Progress.Trail}
	board.Replay = r.Replay
	i := indexOfRun(b.Matches, run.ID)
	if i < 0 {
		run.Boards, r.Expedition = []Board{board}, &run
		b.Matches = keeping(LatestMatches, b.Matches, r.Match, func(Match) bool { return true })
	} else if before := b.Matches[i].Expedition.Boards; !slices.Contains(before, board) {
		run.Boards, b.Matches = append(slices.Clip(before), board), slices.Clone(b.Matches)
		b.Matches[i].Expedition = &run
	}
}

func indexOfRun(matches []Match, id RunID) int {
	return slices.IndexFunc(matches, func(m Match) bool { return m.Expedition != nil && m.Expedition.ID == id })
}

// mergeFinds takes another book's perks, and those of its trails' records that are better.
func (b *Book) mergeFinds(other Book) (gained bool) {
	for _, perk := range other.Perks {
		if !slices.Contains(b.Perks, perk) {
			b.Perks, gained = append(slices.Clip(b.Perks), perk), true
		}
	}
	for _, theirs := range other.Trails {
		best, improved := b.BestOn(theirs.Trail), false
		if theirs.Total.Value > best.Total.Value {
			best.Total, improved = theirs.Total, true
		}
		if theirs.Passed.Value > best.Passed.Value {
			best.Passed, improved = theirs.Passed, true
		}
		if improved {
			b.Trails, gained = replacing(b.Trails, best, func(t TrailBest) bool { return t.Trail == best.Trail }), true
		}
	}
	return gained
}

// withLongerRuns gives each run in the list the boards that another list has for it, if those are more.
func withLongerRuns(list, other []Match) (_ []Match, gained bool) {
	for _, m := range other {
		if m.Expedition == nil {
			continue
		}
		if i := indexOfRun(list, m.Expedition.ID); i >= 0 && len(m.Expedition.Boards) > len(list[i].Expedition.Boards) {
			list, gained = slices.Clone(list), true
			list[i].Expedition = m.Expedition
		}
	}
	return list, gained
}

// mergeExpeditions is Merge's part for all of the above. The book's matches are already merged, and were those given.
func (b *Book) mergeExpeditions(matches []Match, earlier Book) (gained bool) {
	b.Matches, _ = withLongerRuns(b.Matches, matches)
	b.Matches, gained = withLongerRuns(b.Matches, earlier.Matches)
	return b.mergeFinds(earlier) || gained
}

// decodeFinds keeps no more than a later release could need, so that a strange file cannot slow a merge.
func (b *Book) decodeFinds(trails, perks json.RawMessage, skipped *int) {
	const most = 256
	var file Book
	file.Trails = decodeEach(trails, skipped, TrailBest.isValid)
	file.Perks = decodeEach(perks, skipped, func(name string) bool { return name != "" })
	*skipped += max(len(file.Trails)-most, 0) + max(len(file.Perks)-most, 0)
	b.mergeFinds(Book{Trails: file.Trails[:min(len(file.Trails), most)], Perks: file.Perks[:min(len(file.Perks), most)]})
}

func (t TrailBest) isValid() bool {
	return t.Trail != "" && t.Total.Value >= 0 && t.Passed.Value >= 0 && isDate(t.Total.Played) && isDate(t.Passed.Played)
}
