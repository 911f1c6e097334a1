package words

import (
	"numberhunt/game"
)

// Over the board.
const (
	FindCaption    Text = "FIND"
	FoundCaption   Text = "FOUND"
	NextCaption    Text = "NEXT"
	Draw           Text = "A draw!"
	NumbersMoved   Text = "The numbers have moved"
	NumbersAreBack Text = "Every number is back"
	ToTakeTwist    Text = "Pick this twist"
)

// SoloVerdict ends a round that was played alone.
func SoloVerdict(mode game.Mode) string {
	if mode == game.LittleMode {
		return LittleHooray.String()
	}
	if mode.TimeLimit() > 0 {
		return fill("Time's up!")
	}
	return fill("Board cleared!")
}

// Round names a round before it opens.
func Round(round int) string { return fill("Round {0}", Count(round)) }

// RoundTo announces a round's winner.
func RoundTo(name string) string { return fill("{0} takes the round", name) }

// PicksNextTwist stands under the name of the player who does.
func PicksNextTwist(sides game.Seat) string {
	if sides > 2 {
		return fill("Last place picks the next twist")
	}
	return fill("The round's loser picks the next twist")
}

// NeverFound is the number that a hunter was still looking for.
func NeverFound(number string) string { return fill("Never found: {0}", number) }

// PairOf names a side of two.
func PairOf(first, second string) string { return fill("{0} and {1}", first, second) }

// PairWins announces a match's winning pair.
func PairWins(pair string) string { return fill("{0} win!", pair) }

// TeamScore stands over the points of players who are all on one side.
const TeamScore Text = "Team score"

// AppendTeamScore is the points of a side of several players.
func AppendTeamScore(text []byte, points int) []byte { return appendAround(text, "Team: {0}", points) }

// Wins announces a match's winner.
func Wins(name string) string { return fill("{0} wins!", name) }

// On the ribbon, when the stakes rise.
const (
	DoublePoints Text = "DOUBLE POINTS!"
	SuddenDeath  Text = "TIED: NEXT HIT WINS!"
	FinalRound   Text = "FINAL ROUND!"
)

// MatchPoint names the player who needs one more round.
func MatchPoint(name string) string { return fill("Match point: {0}", name) }

// VictoryLap names the player who can no longer be caught.
func VictoryLap(name string) string { return fill("Victory lap: {0}", name) }

// On a player's panel.
const (
	InARow         Text = "in a row"
	Locked         Text = "LOCKED"
	SecondsCaption Text = "Seconds"
	Ahead          Text = "AHEAD"
	Behind         Text = "BEHIND"
	Beaten         Text = "BEATEN!"
)

// Tier is the word for a streak's tier, which shows even with every effect off.
func Tier(tier game.Tier) string {
	return [...]Text{"STREAK", "WARM", "HOT", "BLAZING", "ON FIRE"}[tier].String()
}

// TierAt says what it takes to reach a tier.
func TierAt(tier game.Tier) string { return fill("{0} at {1}", Tier(tier), Count(tier.Threshold())) }

// Handicaps lists a seat's handicaps, shortly enough for one line of a panel.
func Handicaps(config game.Config, seat game.Seat) (list string) {
	add := func(has bool, item string) {
		switch {
		case has && list == "":
			list = item
		case has:
			list = fill("{0} · {1}", list, item)
		}
	}
	add(config.HeadStart(seat) > 0, fill("+{0} start", Count(config.HeadStart(seat))))
	add(config.Handicap(seat).ShortLockout, fill("short lock"))
	add(config.Handicap(seat).HoldToMark, fill("hold"))
	return list
}

// While players take turns to mark a sheet and to hunt.
const (
	Caller           Text = "Caller"
	Hunter           Text = "Hunter"
	PickThenMark     Text = "You pick, then mark"
	ForCallingSecond Text = "+15 for calling second"
	GetReadyToHunt   Text = "Get ready to hunt"
	PickANumber      Text = "Pick a number"
	MarkMarkMark     Text = "Mark! Mark! Mark!"
	Hunting          Text = "Hunting"
	Hurry            Text = "Hurry!"
	LockedOut        Text = "Locked out"
	Found            Text = "Found!"
	NowYouCall       Text = "Now you call"
	Stop             Text = "STOP!"
	YourTurnToHunt   Text = "Your turn to hunt"
	SheetFull        Text = "Full!"
	RoundIsYours     Text = "The round is yours"
	ItWasHere        Text = "It was here!"
	ToPick           Text = "key hint|Pick"
	ToMark           Text = "key hint|Mark"
	ToGuess          Text = "key hint|Guess"
)

// Picks says whose turn it is to pick a number.
func Picks(name string) string { return fill("{0} picks", name) }

// AppendToGo counts down the points that are still needed.
func AppendToGo(text []byte, points int) []byte { return appendAround(text, "{0} to go!", points) }

// In a pause.
const (
	Paused            Text = "Paused"
	Resume            Text = "Resume"
	LeaveMatch        Text = "Leave the match"
	PressAgainToLeave Text = "Press again to leave"
)

// HowToResume names the control on the device in use.
func HowToResume(control string) string { return fill("Press {0} to carry on", control) }

// HasNoPad explains a pause that cannot end yet.
func HasNoPad(name string) string { return fill("{0} has no pad. Plug one in to carry on.", name) }

// OrUseKeys offers half of the keyboard in place of a lost pad.
func OrUseKeys(key, keys string) string { return fill("Or press {0} to use the {1}", key, keys) }

// In a replay.
const (
	ReplayTag Text = "REPLAY"
	PausedTag Text = "PAUSED"
	Play      Text = "Play"
	Pause     Text = "Pause"
	Restart   Text = "Restart"
)

// Speed is a replay's speed, given in halves of real time.
func Speed(halves int) string {
	if halves == 1 {
		return "½×"
	}
	return fill("{0}×", Count(halves/2))
}
