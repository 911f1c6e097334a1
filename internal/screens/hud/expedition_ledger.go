package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
)

// A ledger is what a board of an Expedition has paid. Like deeds it is kept in match
// time, so it reads the same with any settings, in a pause, and after a jump in a replay.
type ledger struct {
	tiles [game.MostCells]earning
	perks [len(words.Perks)]struct {
		tiles int
		at    game.Millis // when it last paid
	}
	latest    earning // of all taps
	headlined earning // the tap that the headline tells of
	headline  turn
	passedAt  game.Millis
}

// An earning is what a tile or a whole tap was worth, and the perks that had a part in it.
type earning struct {
	at     game.Millis
	seat   game.Seat
	points int
	paid   game.PerkSet
	place  int // of a tile in its chain
}

func (e *earning) haul() effects.Haul { return effects.HaulOf(e.points) }

func (l *ledger) note(event game.Event) {
	switch event.Kind {
	case game.Marked:
		l.noteMark(event)
	case game.GoalPassed:
		l.passedAt = event.At
	default:
	}
}

func (l *ledger) noteMark(mark game.Event) {
	l.tiles[mark.Cell] = earning{mark.At, mark.Seat, mark.Worth, mark.Paid, mark.Chain.Place}
	if mark.Chain.Place == 0 {
		l.latest = earning{at: mark.At, seat: mark.Seat, points: mark.TapWorth}
		l.offerHeadline()
	}
	isHeadlined := l.headlined.at == mark.At && l.headlined.seat == mark.Seat
	for perk := range mark.Paid.All {
		l.perks[perk].tiles++
		l.perks[perk].at = mark.At
		if isHeadlined {
			l.headlined.paid = l.headlined.paid.With(perk)
		}
	}
}

// offerHeadline lets a tap be read before a smaller one takes its place.
func (l *ledger) offerHeadline() {
	since := l.latest.at - l.headlined.at
	if l.latest.points >= l.headlined.points || since >= shortestTurn {
		l.headline = turn{from: l.latest.at, hurried: l.headlined.points > 0 && since < shortestTurn}
		l.headlined = l.latest
	}
}
