package roster

import (
	"slices"

	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// First is the roster of someone who has played without one: the names in their
// settings, and then those in their records, the latest first, while there is room.
func First(settings *setting.Settings, book *records.Book) (r Roster) {
	add := func(p seating.Player, seen records.Day) {
		_, known := r.Find(p.Name)
		if !known && r[Size-1].Name == "" && p.Name != "" && p.Name.Fits() {
			r.Remember(p, seen)
		}
	}
	for _, p := range settings.Players() {
		add(p, "")
	}
	for _, match := range slices.Backward(book.Matches) {
		for _, p := range match.Players {
			if !p.IsBot {
				add(seating.Player{Name: p.Name}, records.DayOf(match.Played))
			}
		}
	}
	for _, name := range book.Names() {
		if !isBot(name) {
			add(seating.Player{Name: name}, "")
		}
	}
	return r
}

// isBot goes by the name, as a rivalry holds nothing else.
func isBot(name seating.Name) bool {
	for level := range words.Bots {
		if name.Unnumbered().Is(seating.Name(words.BotName(level))) {
			return true
		}
	}
	return false
}
