package roster

import (
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/letters"
	"numberhunt/internal/text/words"
)

// First is the roster of someone who has played without one: the names in their
// settings, and then those in their records, the latest first, while there is room.
func First(settings *setting.Settings, book *records.Book) (r Roster) {
	count := 0
	add := func(p Player, device input.Device) {
		_, known := r.Find(p.Name)
		if !known && count < Size && isName(p.Name) {
			r.Remember(p, device)
			count++
		}
	}
	for seat, name := range settings.Names {
		add(Player{Name: name, Help: settings.Handicaps[seat]}, settings.Lineup[seat].Device)
	}
	for _, match := range slices.Backward(book.Matches) {
		for _, p := range match.Players {
			if !p.IsBot {
				add(Player{Name: p.Name, Seen: records.DayOf(match.Played)}, input.NoDevice)
			}
		}
	}
	for _, name := range book.Names() {
		if !isBot(name) {
			add(Player{Name: name}, input.NoDevice)
		}
	}
	return r
}

func isName(name string) bool {
	return name != "" && name == setting.TidyName(name) && letters.Fits(name, setting.LongestName)
}

// isBot goes by the name, as a rivalry holds nothing else.
func isBot(name string) bool {
	for level := range words.Bots {
		bot := words.BotName(level)
		for count := range game.MaxSeats {
			if strings.EqualFold(name, bot) || strings.EqualFold(name, words.Namesake(bot, count+1)) {
				return true
			}
		}
	}
	return false
}
