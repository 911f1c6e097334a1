package words

import "numberhunt/game"

// The options' names.
const (
	PowersOption  Text = "Powers"
	SidesOption   Text = "Teams"
	NumbersOption Text = "Numbers"
	CallsOption   Text = "Calls"
	SizeOption    Text = "Size"
	TableOption   Text = "Order"
	RoundsOption  Text = "First to" // The rounds that a player must win, which is not how long a match lasts.
	TwistsOption  Text = "Twists"
)

// The options' values, each with its sample.
var (
	SidesSamples = [...]Text{
		game.EachAlone: "Everyone for themselves",
		game.Pairs:     "Pairs: 1 and 3 against 2 and 4",
		game.Together:  "Together: one score, one streak",
	}
	CallsSamples = [...]Text{
		game.Easy:  "Easy: Over 15, Has a 7",
		game.Mixed: "Mixed: Even, Multiples of 3",
		game.Maths: "Maths: Primes, Factors of 36",
	}
	TwistSamples = [...]Text{
		game.NoTwist:    "Off: plain numbers",
		game.Tilted:     "Tilted: numbers at an angle",
		game.LookAlikes: "Look-alikes: 689, 698, 869",
		game.Sums:       "Sums: 40+7 for 47",
		game.Reshuffle:  "Reshuffle: they swap at half time",
		game.LightsOut:  "Lights out: search by lamplight",
		game.AnyTwist:   "Surprise me: any twist",
	}
)

// The values of PowersOption.
const (
	PowersSample Text = "On: bomb, ice and magnet"
	NoPowers     Text = "No powers"
)

// The kinds of board and table.
const (
	DailyBoard   Text = "Daily, unless you have rivals"
	ForwardTable Text = "Forward: 1, 2, 3…"
)

// ReverseTable is a table that counts down.
func ReverseTable(first int) string {
	return fill("Reverse: {0}, {1}, {2}…", Count(first), Count(first-1), Count(first-2))
}

// TableSample is a table's size and its numbers.
func TableSample(side int) string { return fill("{0} × {0}: 1 to {1}", Count(side), Count(side*side)) }

// NumbersUpTo is the numbers on a board.
func NumbersUpTo(highest game.Number) string { return fill("1 to {0}", Count(highest)) }

// RoundsToWin is the value of RoundsOption.
func RoundsToWin(rounds int) string {
	return plural("{0} round", "{0} rounds", rounds)
}

// The options' values in a summary. The usual ones go without saying.
var (
	SidesInBrief  = [...]Text{game.Pairs: "Pairs", game.Together: "Together"}
	CallsInBrief  = [...]Text{game.Mixed: "Mixed calls", game.Maths: "Maths calls"}
	OrdersInBrief = [...]Text{"", "Reverse", "Daily"}
)

// RoundsInBrief is the rounds in a summary.
func RoundsInBrief(rounds int) string { return fill("First to {0}", Count(rounds)) }

// Summary lists values on one line, and ends in dots if there are more.
func Summary(values []string, hasMore bool) string {
	line := values[0]
	for _, value := range values[1:] {
		line = remember("{0} · {1}", line, value)
	}
	if hasMore {
		return remember("{0} · …", line)
	}
	return line
}
