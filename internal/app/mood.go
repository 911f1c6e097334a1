package app

import "numberhunt/audio"

// mood is what the music should be doing: a layer for each tier of the hotter
// streak, and tighter as the round runs out. It plays through a match, and nowhere else.
func (a *App) mood() (mood audio.Mood) {
	m, _ := a.screen.(*match)
	if w, ok := a.screen.(*watch); ok && !w.paused {
		m = w.match
	}
	if m == nil || m.stage == finished {
		return mood
	}
	if mood.Playing = true; m.stage != playing {
		return mood
	}
	config, gone := m.rules.Config(), 0
	for seat := range m.rules.Seats() {
		player := m.rules.Player(seat)
		mood.Layers = max(mood.Layers, int(player.Streak.Tier()))
		if m.arena.duel {
			gone = max(gone, player.Score)
		} else {
			gone += player.Score - config.HeadStart(seat)
		}
	}
	mood.Urgency = a.effects.Tension(float32(gone) / float32(config.Stake()))
	return mood
}
