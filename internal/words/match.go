package words

import (
	"numberhunt/game"
)

// Over the board.
const (
	FindCaption    = "FIND"
	FoundCaption   = "FOUND"
	NextCaption    = "NEXT"
	Draw           = "A draw!"
	NumbersMoved   = "The numbers have moved"
	NumbersAreBack = "Every number is back"
	PicksNextTwist = "lost that round, and picks the next twist"
	ToTakeTwist    = "to take the one that is ringed"
)

// SoloVerdict ends a round that was played alone.
func SoloVerdict(mode game.Mode) string {
	if mode.TimeLimit() > 0 {
		return "Time's up!"
	}
	return "Board cleared!"
}

// Round names a round before it opens.
func Round(round int) string { return fill("Round {0}", Count(round)) }

// RoundTo announces a round's winner.
func RoundTo(name string) string { return fill("Round to {0}", name) }

// Wins announces a match's winner.
func Wins(name string) string { return fill("{0} wins!", name) }

// On the ribbon, when the stakes rise.
const (
	DoublePoints = "DOUBLE POINTS!"
	SuddenDeath  = "TIED: NEXT TAP WINS!"
	FinalRound   = "FINAL ROUND!"
)

// MatchPoint names the player who needs one more round.
func MatchPoint(name string) string { return fill("Match point: {0}", name) }

// VictoryLap names the player who can no longer be caught.
func VictoryLap(name string) string { return fill("Victory lap: {0}", name) }

// On a player's panel.
const (
	InARow         = "in a row"
	Locked         = "LOCKED"
	SecondsCaption = "Seconds"
	SetATime       = "Set a time, and the next run races against it."
	Ahead          = "AHEAD"
	Behind         = "BEHIND"
	SetAScore      = "Set a score, and the next run tries to beat it."
	ScoreToBeat    = "Score to beat"
	Beaten         = "BEATEN!"
	TimeToBeat     = "TIME TO BEAT"
)

// Tier is the word for a streak's tier, which shows even with every effect off.
func Tier(tier game.Tier) string {
	return [...]string{"STREAK", "WARM", "HOT", "BLAZING", "ON FIRE"}[tier]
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
	add(config.Handicap(seat).ShortLockout, "short lock")
	add(config.Handicap(seat).HoldToMark, "hold")
	return list
}

// While players take turns to mark a sheet and to hunt.
const (
	Caller           = "Caller"
	Hunter           = "Hunter"
	PickThenMark     = "You pick, then mark"
	ForCallingSecond = "+15 for calling second"
	GetReadyToHunt   = "Get ready to hunt"
	PickANumber      = "Pick a number"
	MarkMarkMark     = "Mark! Mark! Mark!"
	Hunting          = "Hunting"
	Hurry            = "Hurry!"
	LockedOut        = "Locked out"
	Found            = "Found!"
	NowYouCall       = "Now you call"
	Stop             = "STOP!"
	YourTurnToHunt   = "Your turn to hunt"
	SheetFull        = "Full!"
	RoundIsYours     = "The round is yours"
	GotAway          = "got away"
	ItWasHere        = "It was here!"
	ToPick           = "to pick"
	ToMark           = "to mark"
	ToGuess          = "to guess"
)

// Picks says whose turn it is to pick a number.
func Picks(name string) string { return fill("{0} picks", name) }

// AppendToGo counts down the points that are still needed.
func AppendToGo(text []byte, points int) []byte { return appendAround(text, "{0} to go!", points) }

// In a pause.
const (
	Paused            = "Paused"
	Resume            = "Resume"
	LeaveMatch        = "Leave the match"
	PressAgainToLeave = "Press again to leave"
)

// HowToResume names the control on the device in use.
func HowToResume(onPad bool) string {
	if onPad {
		return "Start resumes, after a countdown"
	}
	return "Esc resumes, after a countdown"
}

// HasNoPad explains a pause that cannot end yet.
func HasNoPad(name string) string { return fill("{0} has no pad. Plug one in to carry on.", name) }

// OrUseKeys offers half of the keyboard in place of a lost pad.
func OrUseKeys(key, keys string) string { return fill("Or press {0} to use the {1}", key, keys) }

// In a replay.
const (
	ReplayTag = "REPLAY"
	PausedTag = "PAUSED"
	Play      = "Play"
	Pause     = "Pause"
	Restart   = "Restart"
)

// Speed is a replay's speed, given in halves of real time.
func Speed(halves int) string {
	if halves == 1 {
		return "½×"
	}
	return fill("{0}×", Count(halves/2))
}
