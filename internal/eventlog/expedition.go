package eventlog

import (
	"numberhunt/game"
	"numberhunt/internal/expedition"
)

type goalLine struct {
	Type   string           `json:"type"`
	Board  expedition.Board `json:"board"`
	Points int              `json:"points"`
	Hearts int              `json:"hearts"`
}

type perkOfferLine struct {
	Type  string    `json:"type"`
	Seat  game.Seat `json:"seat"`
	Names [3]string `json:"names"`
}

type perkLine struct {
	Type string `json:"type"`
	Name string `json:"name"`
}

type expeditionLine struct {
	Type     string           `json:"type"`
	Boards   expedition.Board `json:"boards"`
	Total    int              `json:"total"`
	Finished bool             `json:"finished"`
}

// Goal logs the board that a run is about to play.
func (l *Log) Goal(run *expedition.Run, board game.Config) {
	write(l, goalLine{"goal", run.Board() + 1, board.Expedition.Goal, run.Hearts()})
}

// PerkOffer logs what a run among so many seats may pick from.
func (l *Log) PerkOffer(run *expedition.Run, seats game.Seat) {
	line := perkOfferLine{Type: "perk_offer", Seat: run.Picker(seats) + 1}
	for i, perk := range run.Offer() {
		line.Names[i] = perk.String()
	}
	write(l, line)
}

// Perk logs a pick.
func (l *Log) Perk(perk game.Perk) { write(l, perkLine{"perk", perk.String()}) }

// ExpeditionEnd logs a run that is over.
func (l *Log) ExpeditionEnd(run *expedition.Run) {
	write(l, expeditionLine{"expedition_end", run.Board(), run.Total(), run.IsFinished()})
}
