package words

import (
	"numberhunt/game"
)

// Medal is an award on the results, and the figure that earned it.
type Medal struct {
	Title  Text
	Reason string
}

// GoodSport is the medal that is true of everyone who finishes a match.
func GoodSport() Medal { return Medal{"Good sport", fill("Stayed to the end")} }

// BestComeback is for winning a round from the furthest behind.
func BestComeback(points int) Medal {
	return Medal{"Best comeback", fill("From {0} behind", Count(points))}
}

// LongestStreak is for the match's longest streak.
func LongestStreak(streak int) Medal {
	return Medal{"Longest streak", fill("{0} in a row", Count(streak))}
}

// OnARoll is for a streak that was not the longest.
func OnARoll(streak int) Medal { return Medal{"On a roll", LongestStreak(streak).Reason} }

// LongestChain is for the match's longest chain.
func LongestChain(tiles int) Medal {
	return Medal{"Longest chain", fill("{0} with one tap", Count(tiles))}
}

// ChainMaker is for a chain that was not the longest.
func ChainMaker(tiles int) Medal { return Medal{"Chain maker", LongestChain(tiles).Reason} }

// NoMisses is for a match without a wrong tap.
func NoMisses(good int) Medal { return Medal{"No misses", fill("{0} out of {0}", Count(good))} }

// FastestBurst is for the most marks in a short time.
func FastestBurst(marks int, within game.Millis) Medal {
	return Medal{"Fastest burst", fill("{0} in {1} seconds", Count(marks), Count(within/1000))}
}

// SharpestEye is for the best accuracy.
func SharpestEye(percent int) Medal { return Medal{"Sharpest eye", fill("{0}% right", Count(percent))} }

// MostTaken is for the most good presses.
func MostTaken(good int) Medal { return Medal{"Most found", fill("{0} in all", Count(good))} }

// LedTheWay is for time spent in the lead.
func LedTheWay(led game.Millis) Medal {
	return Medal{"Led the way", fill("Ahead for {0} s", Count(led/1000))}
}

// BigBang is for the tiles that a player's bombs took.
func BigBang(tiles int) Medal {
	return Medal{"Big bang", plural("Blew up {0} tile", "Blew up {0} tiles", tiles)}
}

// IceCold is for the time for which a player froze rivals.
func IceCold(seconds int) Medal {
	return Medal{"Ice cold", fill("Froze rivals for {0} s", Count(seconds))}
}

// Pickpocket is for the points that a player's magnets drew.
func Pickpocket(points int) Medal {
	return Medal{"Pickpocket", plural("Stole {0} point", "Stole {0} points", points)}
}
