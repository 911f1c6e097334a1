package app

import "numberhunt/internal/play"

// MatchOnShow is the match that is being played, paused or replayed, or nil.
func (a *App) MatchOnShow() *play.Match {
	if board := a.board(); board != nil {
		return board.Match
	}
	return nil
}

// Reread has the screen on show read aloud as if it had just opened.
func (a *App) Reread() { a.narration.reader.Restart() }
