package play

import (
	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/seating"
)

// HandToBot has a bot play on for someone who has gone, in a match that is paused. It plays under its own name, so it sets them no record.
func (m *Match) HandToBot(seat game.Seat, level bot.Level) {
	m.Players[seat] = seating.Player{Controller: seating.Bot(level)}
	m.Players = m.Players.Playing()
	m.bots[seat] = bot.New(level, seat, m.Rules.Config().Seed)
	m.referee.Agents[seat], m.hoppers[seat] = m.bots[seat], nil
	if m.Cursor(seat) == game.NoCell {
		m.referee.Cursors[seat] = m.Rules.Config().Start(seat)
	}
}
