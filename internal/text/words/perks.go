package words

import "numberhunt/game"

// Perks has a row for each of game.Perks. A name is one or two playful words. In a blurb, {0} is the row's Figure.
// To "count {0}×" is to be worth that many times the points.
var Perks = [...]struct {
	Name, Blurb Text
	Figure      int
}{
	game.Corners:     {"Corners", "Chains also cross corners", 0},
	game.Snowball:    {"Snowball", "Each tile of a chain is worth 1 more than the last, up to +{0}", 3},
	game.LuckySevens: {"Lucky sevens", "Numbers with a 7 are worth {0} more", 4},
	game.Coastline:   {"Coastline", "Tiles on the edge are worth {0} more", 2},
	game.Demolition:  {"Demolition", "Every call brings bombs, up to {0} on the board", 3},
	game.Evens:       {"perk|Evens", "Even numbers are worth {0} more", 2},
	game.QuickDraw:   {"Quick draw", "Your first tap of each call counts ×{0}", 3},
	game.Furnace:     {"Furnace", "Each level of heat adds {0} to a tile instead of 1", 2},
	game.LongFuse:    {"Long fuse", "Your streak waits longer for your next tap", 0},
	game.Finale:      {"Grand finale", "The last 10 seconds count ×{0} instead of ×2", 4},
	game.Twins:       {"Twins", "11, 22, 33 and so on count ×{0}", 5},
	game.Bullseye:    {"Bullseye", "The nine middle tiles count ×{0}", 4},
	game.Treasure:    {"Treasure", "Four golden tiles are worth {0} more", 12},
	game.LoneWolf:    {"Lone wolf", "A tap that takes just one tile counts ×{0}", 3},
	game.Jackpot:     {"Jackpot", "A tap that takes five or more tiles counts ×{0}", 2},
	game.Gunpowder:   {"Gunpowder", "One more bomb, and what bombs take counts ×{0}", 3},
	game.Kindling:    {"Kindling", "Each tile adds {0} to your streak, so you catch fire sooner", 2},
	game.Ladder:      {"Ladder", "Tapping a higher number than your last counts ×{0}", 2},
}

// PerkName is what players call a perk.
func PerkName(perk game.Perk) string { return Perks[perk].Name.String() }

// PerkBlurb says what a perk does.
func PerkBlurb(perk game.Perk) string { return fill(Perks[perk].Blurb, Count(Perks[perk].Figure)) }

// BossName is one of the Expedition's two monsters: a grumpy one half way, and a king at the end.
func BossName(isLast bool) string {
	if isLast {
		return Text("King Zero").String()
	}
	return Text("Grumble").String()
}
