package words

import (
	"time"

	"numberhunt/game"
)

// The Daily's card on the title. The Daily is today's solo Rush, on a board that everyone has. Each line has room for about 24 letters.
const (
	Daily         Text = "card|Daily"
	DailyBlurb    Text = "One Rush a day,\nthe same for everyone"
	dailyIsNew    Text = "New today!"
	dailyIsShared Text = "Everyone gets this board"
)

// DailyState is two short lines on how the Daily stands.
func DailyState(isPlayed bool, score, days int) string {
	today, run := dailyIsNew.String(), dailyIsShared.String()
	if isPlayed {
		today = fill("Today: {0}", Points(score))
	}
	if days > 0 {
		run = daysInARow(days)
	}
	return remember("{0}\n{1}", today, run)
}

func daysInARow(days int) string { return plural("{0} day in a row", "{0} days in a row", days) }

// ComeBack follows the Daily. {0} is such as "4 days in a row".
func ComeBack(days int) string { return fill("{0} · a new board tomorrow", daysInARow(days)) }

// OnDate adds a date to a game's name.
func OnDate(what string, t time.Time) string {
	return fill("{0} · {1}", what, fill(date, Count(t.Day()), months[t.Month()-1].String(), Count(t.Year())))
}

// Above the pace that someone alone plays against, and on the key that starts their game again.
const (
	YourFriend Text = "Your friend"
	NextStarIs Text = "Next star"
	StartAgain Text = "restart|Again"
)

// BestOf names a record by its holder.
func BestOf(name string) string { return fill("{0}'s best", name) }

// AppendLead is how many points ahead of a pace a player is, with its sign.
func AppendLead(text []byte, points int) []byte {
	if points < 0 {
		return AppendCount(append(text, "−"...), -points)
	}
	return AppendCount(append(text, '+'), points)
}

// SoloStars is the praise for each number of stars.
var SoloStars = [...]Text{"No star yet. Try again!", "Nice run!", "Great run!", "Brilliant!"}

// On a solo result. A full combo is a run with no miss and one unbroken streak.
const (
	FullCombo     Text = "Full combo"
	NextGoal      Text = "NEXT GOAL"
	GoalFullCombo Text = "Full combo: no misses, one unbroken streak"
)

// GoalFriend is the goal of someone who has not won a challenge yet. {0} is such as "87 points" or "31.204 s".
func GoalFriend(result string) string { return fill("Beat your friend's {0}", result) }

// GoalBest is the goal of someone who has met every other. {0} is such as "87 points" or "31.204 s".
func GoalBest(result string) string { return fill("Do better than {0}", result) }

// The headline after a challenge, which is a game that a friend sent along with their result.
const (
	ChallengeWon  Text = "You beat your friend!"
	ChallengeTied Text = "A tie with your friend!"
	ChallengeLost Text = "Your friend wins"
)

// Under that headline.
const (
	NoRecordChallenge Text = "Challenges don't count for records"
	NoRecordTwisted   Text = "Twists don't count for records"
)

// AgainstFriend is the two results of a challenge, such as "87 points".
func AgainstFriend(own, friends string) string {
	return fill("You: {0}  ·  your friend: {1}", own, friends)
}

// AsChallenge marks a match in the list of replays.
func AsChallenge(remark string) string { return fill("{0} · challenge", remark) }

// The card that sends a result to a friend.
const (
	SendHeading  Text = "Challenge a friend"
	SendHowTo    Text = "They get your board, and try to beat you."
	SendCopied   Text = "Send it! They paste it on their title screen."
	CopyResult   Text = "Copy result"
	ResultCopied Text = "Copied!"
)

// Message is the three lines that Copy result gives.
func Message(heading, result, signs, code string) string {
	return remember("Number Hunt · {0}\n{1} {2}\n{3}", heading, result, signs, code)
}

// Joined is two remarks on one line.
func Joined(first, second string) string { return fill("{0} · {1}", first, second) }

// PasteChallenge is on the title, beside the keys that paste.
const PasteChallenge Text = "Paste a challenge"

// PasteKeys names those keys.
func PasteKeys(isMac bool) string {
	if isMac {
		return "Cmd+V"
	}
	return fill("Ctrl+V")
}

// Why a paste on the title starts no challenge.
const (
	PasteHasNoCode Text = "No challenge code there. Copy your friend's message, then paste it here."
	PasteTooLong   Text = "That's too much text. Copy just the message with the code."
	PasteDamaged   Text = "That code is damaged. Ask your friend to send it again."
	PasteNewer     Text = "That code is from a newer Number Hunt. Update the game to play it."
)

// DropDuringMatch answers a file that is dropped on the window during a match.
const DropDuringMatch Text = "Finish or leave this match, then drop the replay again"

// RunAssists are those that a record was set with.
type RunAssists struct {
	Hop                 game.Millis // of a one-button player
	Hints, ShortLockout bool
}

// After adds the assists to a game's name.
func (a RunAssists) After(name string) string {
	if a.Hop > 0 {
		name = fill("{0} · one button, {1}", name, Millis(int(a.Hop)))
	}
	if a.Hints {
		name = fill("{0} · hints", name)
	}
	if a.ShortLockout {
		name = Joined(name, fill("short lock"))
	}
	return name
}
