package bot

import "numberhunt/game"

// Backdate has a search that has just begun end as if it had begun that much earlier. It reports whether there was one.
func Backdate(b *Bot, match *game.Match, by game.Millis) (wasSearching bool) {
	if b.target == game.NoCell {
		return false
	}
	b.busyUntil = max(b.busyUntil-by, match.Now()+1)
	b.due = min(b.due, b.busyUntil)
	return true
}
