package words

import "numberhunt/game"

// Records, replays and the event log name a player in English whatever the language, so that
// they stay one player. Name translates such a name for the screen.

// DefaultName is the saved name of someone who has not given one.
func DefaultName(seat game.Seat) string { return remember(player.english(), Count(seat+1)) }

// BotName is the saved name of a bot.
func BotName[Level ~int | ~uint8](level Level) string { return Bots[level].Name.english() }

// Name is how a saved name is shown. A name that a player chose stays as it is.
func Name(saved string) string { return saved }

// The game's name is the same in every language. The logo has a tile for each letter.
const (
	LogoTop    = "NUMBER"
	LogoBottom = "HUNT"
)
