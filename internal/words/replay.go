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

// ReplayKeys names the two controls that step by a frame, and the two that jump between the marks on the bar.
func ReplayKeys(back, forward, previous, next string) string {
	return fill("Frames: {0} and {1}      Marks: {2} and {3}", back, forward, previous, next)
}
