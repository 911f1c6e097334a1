package recordbook

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// finds is the Expedition's page, in the words that it is shown in.
type finds struct {
	trails [len(words.Trails)]struct{ total, holders, furthest string }
	perks  game.PerkSet
	count  int
}

var perkNames = ui.Numbered("perk", len(words.Perks))

func findsIn(book *records.Book, today time.Time) (f finds) {
	for _, t := range expedition.Trails() {
		switch best, shown := book.BestOn(t.String()), &f.trails[t]; {
		case best.Total.Value > 0:
			var names []string
			for _, name := range best.Total.Holders[:min(len(best.Total.Holders), game.MaxSeats)] {
				names = append(names, name.Shown())
			}
			shown.total, shown.holders, shown.furthest = words.Count(best.Total.Value), words.Dated(words.Team(names), best.Total.Played, today), trail.Furthest(best)
		case trail.IsOpen(t, book):
			shown.furthest = words.TrailUntrodden.String()
		default:
			shown.furthest = words.TrailLocked.String()
		}
	}
	for _, perk := range game.Perks() {
		if slices.Contains(book.Perks, perk.String()) {
			f.perks, f.count = f.perks.With(perk), f.count+1
		}
	}
	return f
}

func (s *screen) expeditionPage() {
	p := s.UI
	for i, shown := range s.finds.trails {
		r := ui.Part(draw.Rect{X: recordsBody.X, Y: recordsBody.Y, W: recordsBody.W, H: 186}, i, len(s.finds.trails), 12)
		p.Card(r, 18, p.Panel)
		p.Label(ui.Strip(r, r.Y+28, 32), words.Trails[i].Name.String(), 26, p.Tile, draw.AlignCenter)
		switch middle := ui.Strip(r, r.Y+78, 52); {
		case shown.total != "":
			p.Label(middle, shown.total, 50, p.Accent().Bright, draw.AlignCenter)
			p.Caption(ui.Strip(r, r.Y+124, 40), shown.holders, 18, p.Quiet)
		case shown.furthest == words.TrailLocked.String():
			figures.Padlock(p.List, middle.At(0.5, 0.8), 54, p.Quiet)
		default:
			figures.Mountain(p.List, middle.At(0.5, 1.4), 150, 44+22*float32(i), p.Track, i > 0)
		}
		p.Label(ui.Strip(r, r.Y+160, 26), shown.furthest, 20, p.Tile, draw.AlignCenter)
	}
	s.perkShelf(draw.Rect{X: recordsBody.X, Y: recordsBody.Y + 198, W: recordsBody.W, H: recordsBody.H - 198})
}

// perkShelf names the perk that has the focus, and says what it does.
func (s *screen) perkShelf(card draw.Rect) {
	const rows = 2
	p, about := s.UI, ""
	p.Card(card, 18, p.Panel)
	p.Label(ui.Strip(card, card.Y+28, 30), words.PerksFound(s.finds.count, len(perkNames)), 22, p.Tile, draw.AlignCenter)
	shelf := draw.Rect{X: card.X + 100, Y: card.Y + 54, W: card.W - 200, H: 152}
	for perk := range game.Perk(len(perkNames)) {
		r := draw.Centered(ui.Tiled(shelf, int(perk), (len(perkNames)+rows-1)/rows, rows, 0).Center(), 60, 60)
		if !s.finds.perks.Has(perk) {
			p.Box(r.Grow(-3), 14, p.Ink)
			p.Text(r.Center(), "?", draw.Style{Size: 28, Color: p.Quiet})
			continue
		}
		if p.Custom(perkNames[perk], r, 10, words.PerkName(perk)) {
			s.Feedback.Bend(r)
			s.Feedback.IdlePress(game.Nobody, r.Grow(12)) // whose ring shows with reduced motion too
		}
		p.Pose = s.Feedback.TapPose(r)
		figures.Perk(perk).Icon(p.List, r.Center(), r.W)
		p.Pose = draw.Pose{}
		if s.Focus.Name == perkNames[perk] {
			about = words.PerkExplained(perk)
		}
	}
	p.Label(ui.Strip(card, card.Y+232, 28), about, 20, p.Tile, draw.AlignCenter)
}

// boardEntries has a line for each board of a run, the latest first.
func boardEntries(m records.Match, today time.Time) (entries []entry) {
	t, _ := expedition.TrailNamed(m.Expedition.Trail)
	for _, board := range slices.Backward(m.Expedition.Boards) {
		place := words.TrailPlace(trail.Name(t), board.Number, int(expedition.Boards))
		entries = append(entries, entry{matchEntry(m, today).what, words.Dated(place, m.Played, today), words.Points(board.Score), board.Replay})
	}
	return entries
}
