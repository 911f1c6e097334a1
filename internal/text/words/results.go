package words

import (
	"numberhunt/game"
)

// On the results screen.
const (
	WatchReplay    Text = "Watch replay"
	ChangeSetup    Text = "Change setup"
	TitleScreen    Text = "Title screen"
	Tiles          Text = "TILES"
	Finds          Text = "FINDS"
	BestStreak     Text = "BEST STREAK"
	Accuracy       Text = "ACCURACY"
	NoFigure            = "–"
	LeadOverTime   Text = "THE LEAD, OVER TIME"
	PointsOverTime Text = "POINTS, OVER TIME"
	RunToBeat      Text = "The run to beat"
	NoBestPaused   Text = "You paused, so this time can't be a record"
)

// How close a match was.
const (
	PhotoFinish     Text = "A photo finish!"
	WentTheDistance Text = "Down to the last round!"
	CloseOne        Text = "A close one."
	ClearWin        Text = "A clear win."
	Runaway         Text = "A landslide!"
)

// ClearedIn is the headline of a run against the clock.
func ClearedIn(t game.Millis) string { return fill("Cleared in {0}", Seconds(t)) }

// CellRate says how fast a course was cleared.
func CellRate(course string, perSecond float64) string {
	return fill("{0} · {1} tiles a second", course, decimal(perSecond, 1))
}

// AgainstBestTime compares a run with the best before it.
func AgainstBestTime(took, best game.Millis) string {
	if took < best {
		return fill("{0} faster than the record", Seconds(best-took))
	}
	return fill("{0} slower than the record", Seconds(took-best))
}

// BestTonight is the best result since the game started.
func BestTonight(result string) string { return fill("Best tonight: {0}", result) }

// Margin is the score of a match of one round.
func Margin(won, lost int) string {
	return fill("{0}–{1}, won by {2}", Count(won), Count(lost), Count(won-lost))
}

// WonInRounds is the rounds that each side won, most first.
func WonInRounds(rounds []int) string { return fill("Won {0}", RoundsOfSides(rounds)) }

// Again is the button that repeats a match.
func Again(againstRivals bool) string {
	if againstRivals {
		return fill("Rematch")
	}
	return fill("Play again")
}

// NewRecord announces a best time or score, which the headline gives.
func NewRecord(name string) string { return fill("New record for {0}!", name) }

// NewBestStreak announces a record streak, with its length.
func NewBestStreak(name string, streak game.Streak) string {
	return fill("New record for {0}: {1} in a row!", name, Count(streak))
}

// TeamStars says what each number of stars means.
var TeamStars = [...]Text{
	"No star yet. Have another go!",
	"As good as a team of easy bots!",
	"As good as a team of normal bots!",
	"As good as a team of hard bots!",
}

// NextStar is what one more star would take: a score, or if that is 0, a time.
func NextStar(score int, within game.Millis) string {
	if score > 0 {
		return fill("The next star takes {0} points", Count(score))
	}
	return fill("The next star takes {0} or less", Seconds(within))
}

// Story is a sentence on how close a match was, and then one on its lead.
func Story(closeness string, leadChanges int) string {
	switch leadChanges {
	case 0:
		return fill("{0} The lead never changed hands.", closeness)
	case 1:
		return fill("{0} The lead changed hands once.", closeness)
	}
	return fill("{0} The lead changed hands {1} times.", closeness, Count(leadChanges))
}

// PowerStory says what one power did, and to whom.
func PowerStory(power game.Power, name string, victims []string, effect int) string {
	switch power {
	case game.Bomb:
		return fill("{0} blew up {1} with one bomb", name, Count(effect))
	case game.Magnet:
		return fill("{0} stole {1} from {2}", name, Points(effect), Team(victims))
	default:
		return fill("{0} froze {1}", name, Team(victims))
	}
}

// Tallies is how many matches each of two rivals has won.
func Tallies(tonight, ever [2]int) string {
	return fill("Matches won tonight: {0}–{1}  ·  all time: {2}–{3}", Count(tonight[0]), Count(tonight[1]), Count(ever[0]), Count(ever[1]))
}
