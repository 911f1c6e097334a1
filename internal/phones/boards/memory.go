package boards

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
)

// How long things are shown for.
const (
	momentTime game.Millis = 400
	newsTime   game.Millis = 1800
)

// memory is the little that a phone shows and the rules forget.
type memory struct {
	forChildren bool // whose wrong tiles are no misses

	moments  []moment
	lastID   int
	lastMiss [game.MaxSeats]game.Cell
	news     []game.Event // powers and reshuffles, oldest first
}

type moment struct {
	view.Moment
	at      game.Millis
	targets game.SeatSet
}

func (m *memory) Dealt() { m.moments, m.news = m.moments[:0], m.news[:0] }

func (*memory) Staged(play.Stage) {}

func (*memory) Moved(game.Millis, game.Seat, game.Cell) {}

func (m *memory) Decided(event game.Event) {
	m.moments = slices.DeleteFunc(m.moments, func(old moment) bool { return event.At-old.at >= momentTime })
	m.news = slices.DeleteFunc(m.news, func(old game.Event) bool { return event.At-old.At >= newsTime })
	if m.forChildren && (event.Kind == game.Missed || event.Kind == game.Peeked) {
		m.note(view.Wobble, event)
		return
	}
	switch event.Kind {
	case game.Marked:
		m.note(view.Claim, event)
	case game.Missed:
		m.lastMiss[event.Seat] = event.Cell
		m.note(view.Miss, event)
	case game.Found:
		m.note(view.Find, event)
	case game.PowerUsed:
		m.note(event.Power.String(), event)
		m.news = append(m.news, event)
	case game.Relaid:
		m.news = append(m.news, event)
	default:
	}
}

func (m *memory) note(kind string, event game.Event) {
	m.lastID++
	noted := view.Moment{ID: m.lastID, Kind: kind, Seat: event.Seat, Cell: event.Cell, Link: event.Chain.Place, Links: event.Chain.Length}
	if kind == view.Claim && event.Chain.Place == 0 {
		noted.Points = cmp.Or(event.TapWorth, event.Points()*event.Chain.Length)
	}
	m.moments = append(m.moments, moment{noted, event.At, event.Targets})
}

// draftMoments leaves out those of a grid that the phone does not show.
func (f *Follower) draftMoments(seat game.Seat) {
	for _, m := range f.moments {
		isOnSheet := f.isDuel() && m.Kind == view.Claim
		isShown := isOnSheet == f.draft.IsSheet && (m.Seat == seat || m.Kind != view.Miss && m.Kind != view.Wobble && !isOnSheet)
		if isShown && f.rules.Now()-m.at < momentTime {
			m.Hurts = m.targets.Has(seat)
			if m.Links < f.shortestBonus && !f.rules.Config().IsExpedition() {
				m.Points = 0
			}
			f.draft.Moments = append(f.draft.Moments, m.Moment)
		}
	}
}
