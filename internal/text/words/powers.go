package words

import "numberhunt/game"

// Powers has a row for each of game.Powers. A note says what the power does, in one short line.
var Powers = [...]struct{ Name, Note Text }{
	game.Bomb:   {"Bomb", "Takes every tile around it"},
	game.Ice:    {"Ice", "Freezes your top rival"},
	game.Magnet: {"Magnet", "Steals points from your top rival"},
}

// PowerHint explains a power to someone who is new to it.
func PowerHint(power game.Power) string {
	return fill("name and note|{0}: {1}", Powers[power].Name.String(), Powers[power].Note.String())
}

// Over the board, the game says who did what to whom.

// Bombed is a tap that set off so many bombs.
func Bombed(name string, bombs, points int) string {
	if bombs > 1 {
		return fill("BOOM ×{2}! +{1} for {0}", name, Count(points), Count(bombs))
	}
	return fill("BOOM! +{1} for {0}", name, Count(points))
}

// Froze names who took the ice, and the player or pair that it hit.
func Froze(name, victim string) string { return fill("{0} froze {1}!", name, victim) }

// Stole names who took the magnet, and the player or pair that paid.
func Stole(name, victim string, points int) string {
	return fill("{0} stole {2} from {1}!", name, victim, Count(points))
}

// Fizzled is ice or a magnet that found nobody to hit.
func Fizzled(name string, power game.Power) string {
	if power == game.Ice {
		return fill("{0} had nobody to freeze", name)
	}
	return fill("{0} had nothing to steal", name)
}

// ReachedCorners tells a player what their new tier is good for.
func ReachedCorners(name string) string { return fill("{0}: chains now cross corners!", name) }

// On the panel of the player who took a power.
const (
	Boom         Text = "BOOM!"
	Freeze       Text = "FREEZE!"
	Steal        Text = "STEAL!"
	NoTarget     Text = "NO TARGET"
	CrossCorners Text = "Chains cross corners"
)

// FrozenSign is two short lines on the victim's panel.
func FrozenSign(name string) string { return fill("FROZEN\nby {0}", name) }

// RobbedSign is two short lines on the victim's panel.
func RobbedSign(name string) string { return fill("ROBBED\nby {0}", name) }

// Minus is a loss.
func Minus(n int) string { return fill("−{0}", Count(n)) }
