package words

import "numberhunt/game"

// Party is the name of five short games and a podium.
const Party Text = "Party"

// PartyBlurb is a line on the title screen.
const PartyBlurb Text = "Five quick games, then a podium"

// Between a party's games, and on its podium.
const (
	PartyNoTwist     Text = "No twist"
	PartyToPick      Text = "Play this game"
	PartyToHurry     Text = "Press your button to go on"
	PartyLeave       Text = "Leave the party"
	PartyWatchLast   Text = "Watch the last game"
	PartySuspense    Text = "And the winner is…"
	PartyEveryoneWon Text = "Everyone wins!"
	PartyCheer       Text = "Press your button to cheer!"
	PartyReplays     Text = "Replays"
	PartyAgain       Text = "Another party"
)

// About a last game that counts double.
const (
	PartyCountsDouble  Text = "Counts double!"
	PartyCountedDouble Text = "The last game counted double"
	PartyTimesTwo           = "×2"
)

// PartyBilling announces one of a party's games by its mode.
func PartyBilling(number, games int, mode game.Mode) string {
	return fill("Game {0} of {1}: {2}", Count(number), Count(games), Modes[mode].Name.String())
}

// PartyAfter heads the standings.
func PartyAfter(played, games int) string {
	return fill("After game {0} of {1}", Count(played), Count(games))
}

// PartyScored is a side's score in the game that has just ended.
func PartyScored(score int) string { return fill("Scored {0}", Count(score)) }

// PartyChooser says who picks the next game, and why.
func PartyChooser(name string, byCoin, forPair bool) string {
	switch {
	case byCoin:
		return fill("{0} won the toss, and picks the next game", name)
	case forPair:
		return fill("{0} picks the next game for the pair that is behind", name)
	}
	return fill("{0} is last, and picks the next game", name)
}

// PartyPicked says who picked which kind of game.
func PartyPicked(name, kind string) string { return fill("{0} picks {1}!", name, kind) }

// PartyWon names a party's one winner.
func PartyWon(name string) string { return fill("{0} wins the party!", name) }

// PartyWonByTwo names a winning pair, or two players who share the top step.
func PartyWonByTwo(first, second string) string {
	return fill("{0} and {1} win the party!", first, second)
}

// PartyWonByThree names three players who share the top step.
func PartyWonByThree(first, second, third string) string {
	return fill("{0}, {1} and {2} win the party!", first, second, third)
}
