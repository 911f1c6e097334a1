package words

import "numberhunt/game"

// A phone's screen reader says these.
const (
	PageName         Text = "Your name"
	PageNextFace     Text = "Next face"
	PagePreviousFace Text = "Previous face"
	PageHiddenTile   Text = "Hidden number"
)

// On a phone that has no game to show.
const (
	PageLost         Text = "Looking for the game…"
	PageLostAdvice   Text = "Stay on the same Wi-Fi as the computer. Your seat is waiting."
	PageRemoved      Text = "You've left the game"
	PageJoinAgain    Text = "Join again"
	PageReplaced     Text = "You're playing in another tab"
	PagePlayHere     Text = "Play here"
	PageClosed       Text = "The game has closed"
	PageClosedAdvice Text = "Thanks for playing! To play again, scan the new code."
)

// Clock is AppendClock for a phone, which is sent each second once.
func Clock(seconds int) string {
	var text [24]byte
	return remember("{0}", string(AppendClock(text[:0], seconds)))
}

// ToGo counts down the points that are still needed.
func ToGo(points int) string { return fill("{0} to go!", Count(points)) }

// TierAndStreak is a tier's word and the streak that has reached it, such as "HOT 23".
func TierAndStreak(tier string, streak int) string { return remember("{0} {1}", tier, Count(streak)) }

// Place is where a player stands, from 0 for the lead. It is very short.
func Place(place int) string { return [...]Text{"1st", "2nd", "3rd", "4th"}[place].String() }

// FrozenBy is stamped on a player whom a rival's ice holds.
func FrozenBy(name string) string { return fill("FROZEN by {0}", name) }

// OutOfGoal follows a score.
func OutOfGoal(goal int) string { return remember("/ {0}", Count(goal)) }

// TileBonus has room for one sign, so a multiplier goes before an addition.
func TileBonus(bonus game.Bonus) string {
	switch {
	case bonus.Times > 1:
		return Times(bonus.Times)
	case bonus.Plus > 0:
		return Plus(bonus.Plus)
	}
	return ""
}
