package results

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
)

// ShowPhone implements screens.Remote.
func (r *results) ShowPhone(phone input.Device) view.State {
	m := r.match
	seat := m.Players.SeatOf(phone)
	if seat == game.Nobody {
		return view.State{}
	}
	told := r.summarise() // again, in the phone's language
	card := r.PhoneVerdict("results", told.headline, seat, m.Players[seat], m.HasRivals() && m.HasWon(seat))
	for _, line := range [...]string{told.margin, told.record, told.goal} {
		if line != "" {
			card.Lines = append(card.Lines, line)
		}
	}
	switch {
	case m.HasRivals() && m.Rules.RoundsToWin() > 1:
		card.Ranking = screens.Ranking(m.Players, func(s game.Seat) int { return m.Rules.Player(s).RoundsWon }, nil)
	case m.HasRivals():
		card.Ranking = screens.Ranking(m.Players, func(s game.Seat) int { return m.Rules.Player(s).Score }, nil)
	}
	r.PhoneButton(&card, "rematch", words.Again(m.HasRivals()))
	r.PhoneButton(&card, "setup", words.ChangeSetup.String())
	return screens.ShowCard(seat, card)
}
