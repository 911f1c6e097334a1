package words

// The devices.
const (
	Mouse     Text = "Mouse"
	LeftKeys  Text = "Left keys"
	RightKeys Text = "Right keys"
	ArrowKeys Text = "Arrow keys"
)

// Verbs are the controls that can be rebound: up, left, down, right and press.
var Verbs = [...]Text{"Up", "Left", "Down", "Right", "Tap"}

// Bots has a row for each level, from easy to hard.
var Bots = [...]struct{ Name, Versus, Note Text }{
	{"Easy bot", "Vs easy bot", "Slow, and often wrong"},
	{"Normal bot", "Vs normal bot", "A fair fight"},
	{"Hard bot", "Vs hard bot", "Fast, and rarely wrong"},
}

// Pad names a pad by its number, from 1.
func Pad(number int) string { return fill("Pad {0}", Count(number)) }

// LetterKeys names a set of keys by its four letters.
func LetterKeys(letters string) string { return fill("{0} keys", letters) }

// The name of someone who has not given one.
const player Text = "Player {0}"

// Namesake tells apart the players who gave the same name.
func Namesake(name string, number int) string { return joinName("{0} {1}", name, Count(number)) }
