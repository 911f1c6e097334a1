package words

import (
	"slices"
	"strings"
)

// Twenty different playful names with commas between them, each of at most 12 letters and fit for anyone.
// Pick what sounds good in your language, and do not translate.
const nicknames Text = "Pip, Ziggy, Mango, Comet, Biscuit, Echo, Noodle, Pixel, Maple, Turbo, Pepper, Bongo, Clover, Waffle, Nova, Pickle, Dash, Marble, Sunny, Tango"

// Nicknames are for a newcomer whose seat's usual name is somebody else's. There are enough for a full roster and a full lobby.
// One is saved as it is given, so a player keeps it in another language.
func Nicknames() []string { return strings.Split(nicknames.String(), ", ") }

// IsNickname knows those of the player's language, and of English.
func IsNickname(name string) bool {
	return slices.Contains(Nicknames(), name) || slices.Contains(strings.Split(nicknames.english(), ", "), name)
}
