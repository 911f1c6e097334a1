package app

import (
	"slices"

	"numberhunt/internal/save/records"
	"numberhunt/internal/seating"
)

// hasNewcomerToPowers reports whether someone has played with powers too seldom, or too long ago, to know them all.
func hasNewcomerToPowers(book records.Book, players seating.Players) bool {
	const enough = 3 // matches
	for _, player := range players {
		if !player.IsPerson() {
			continue
		}
		played := 0
		for _, match := range book.Matches {
			if match.Course.Powers && slices.ContainsFunc(match.Players, func(p records.Player) bool { return !p.IsBot && p.Name.Is(player.Name) }) {
				played++
			}
		}
		if played < enough {
			return true
		}
	}
	return false
}
