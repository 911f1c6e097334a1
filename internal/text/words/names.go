package words

import (
	"strings"

	"numberhunt/game"
)

// Records, replays and the event log name a player in English whatever the language, so that
// they stay one player. Name translates such a name for the screen.

// DefaultName is the saved name of someone who has not given one.
func DefaultName(seat game.Seat) string { return remember(player.english(), Count(seat+1)) }

// BotName is the saved name of a bot.
func BotName[Level ~int | ~uint8](level Level) string { return Bots[level].Name.english() }

// Name is how a saved name is shown. A name that a player chose stays as it is.
func Name(saved string) string {
	if Current() == English {
		return saved
	}
	if shown, given := givenName(saved); given {
		return shown
	}
	if space := strings.LastIndexByte(saved, ' '); space > 0 && isDigit(saved[space+1:]) { // a Namesake
		if shown, given := givenName(saved[:space]); given {
			return remember("{0} {1}", shown, saved[space+1:])
		}
	}
	return saved
}

// givenName translates a name that the game gave.
func givenName(saved string) (shown string, given bool) {
	for _, bot := range Bots {
		if bot.Name.english() == saved {
			return bot.Name.String(), true
		}
	}
	if number, ok := strings.CutPrefix(saved, "Player "); ok && isDigit(number) {
		return fill(player, number), true
	}
	return saved, false
}

func isDigit(text string) bool { return len(text) == 1 && text[0] >= '0' && text[0] <= '9' }

// The game's name is the same in every language. The logo has a tile for each letter.
const (
	LogoTop    = "NUMBER"
	LogoBottom = "HUNT"
)
