package app

import (
	"numberhunt/game"
	"numberhunt/internal/lineup"
)

// history is the first seat's lead after each mark, for the results' chart.
type history []moment

type moment struct {
	at       game.Millis
	lead     int
	newRound bool
}

func (h *history) startRound(at game.Millis) { *h = append(*h, moment{at: at, newRound: true}) }

func (h *history) mark(event game.Event) {
	lead := (*h)[len(*h)-1].lead + 1
	if event.Seat != 0 {
		lead -= 2
	}
	*h = append(*h, moment{at: event.At, lead: lead})
}

// tally is tonight's running score between the same two seats.
type tally struct {
	seats    lineup.Lineup
	wins     [len(lineup.Lineup{})]int
	bestTime game.Millis
}

func (t *tally) record(seats lineup.Lineup, winner game.Seat, took game.Millis) {
	if seats != t.seats {
		*t = tally{seats: seats, bestTime: took}
	}
	t.wins[winner]++
	t.bestTime = min(t.bestTime, took)
}
