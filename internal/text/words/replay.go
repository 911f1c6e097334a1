package words

import "numberhunt/game"

// ReplayFrame is on the two small buttons that step a paused replay by one frame, beside an arrow.
const ReplayFrame Text = "Frame"

// ReplayLead captions a mark on a replay's bar.
func ReplayLead(name string) string { return fill("{0} takes the lead", name) }

// ReplayStreak captions a mark on a replay's bar, at a player's best streak.
func ReplayStreak(name string, streak game.Streak) string {
	return fill("{0}: {1} in a row", name, Count(streak))
}

// Beside the keycaps that step a replay by a frame, and those that jump between the marks on its bar.
const (
	ReplayFrames Text = "Frames"
	ReplayMarks  Text = "Highlights"
)
