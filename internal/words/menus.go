package words

// On many screens.
const (
	On   = "On"
	Off  = "Off"
	Back = "Back"
	Done = "Done"
)

// On the title screen. The logo has a tile for each letter.
const (
	LogoTop    = "NUMBER"
	LogoBottom = "HUNT"
	JuiceLab   = "Juice Lab"
	Records    = "Records"
	Settings   = "Settings"
	Quit       = "Quit"
)

// EventLogStopped is the warning for a log that cannot be written.
const EventLogStopped = "The event log cannot be written, so it stops here"

// SoundState says whether the sound is on.
func SoundState(on bool) string {
	if on {
		return "Sound on"
	}
	return "Sound off"
}

// MotionState says whether motion is reduced, and whether the system decided that.
func MotionState(reduced, bySystem bool) string {
	switch {
	case reduced && bySystem:
		return "Reduced motion: on (system)"
	case reduced:
		return "Reduced motion: on"
	case bySystem:
		return "Reduced motion: off (system)"
	}
	return "Reduced motion: off"
}

// In setup.
const (
	Start            = "Start"
	Alone            = "Alone"
	NameAndHandicaps = "Name and handicaps"
	AgainstTheClock  = "One board, against the clock"
	NotPluggedIn     = "Not plugged in"
	CallsOption      = "Calls"
	SizeOption       = "Size"
	TableOption      = "Table"
	RoundsOption     = "Rounds to win"
	TwistsOption     = "Twists"
	TwistsNote       = "With a twist, each round's loser picks the next"
)

// Orders are the kinds of table.
var Orders = []string{"Forward", "Reverse", "Daily"}

// TableSize is a square table's size.
func TableSize(side int) string { return fill("{0} × {0}", Count(side)) }

// HowMouseWorks reminds a player of their controls.
func HowMouseWorks(press string) string { return fill("Point to move; {0} to tap", press) }

// HowPadWorks reminds a player of their controls.
func HowPadWorks(press string) string { return fill("D-pad or stick to move; {0} to tap", press) }

// HowKeysWork reminds a player of their controls.
func HowKeysWork(moves [4]string, press string) string {
	return fill("{0}, {1}, {2}, {3} to move; {4} to tap", moves[0], moves[1], moves[2], moves[3], press)
}

// HowToJoin lists the ways to take a seat. The key is empty if neither half of the keyboard can.
func HowToJoin(key, keys string, mouse bool) string {
	switch {
	case key != "" && mouse:
		return fill("To take a seat, press a button on a pad, or {0} for the {1}, or click here", key, keys)
	case key != "":
		return fill("To take a seat, press a button on a pad, or {0} for the {1}", key, keys)
	case mouse:
		return "To take a seat, press a button on a pad, or click here"
	}
	return "To take a seat, press a button on a pad"
}

// On a player's own page.
const (
	TypeAName      = "Type a name, or pick letters below"
	SpaceKey       = "Space"
	DeleteKey      = "Delete"
	LetterMissing  = "The game's font has only Latin and Cyrillic letters"
	HeadStart      = "Head start"
	ShorterLockout = "Shorter lockout"
)

// The lists on a player's own page.
var (
	LetterRows  = [...]string{"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ"}
	HeadStarts  = []string{"None", "10%", "20%", "30%", "40%", "50%"}
	PlayerNotes = [...]string{
		"A name goes on your records and your head-to-head totals.",
		"A head start is a share of the board or the sheet.",
		"With a handicap, a match sets no best time or streak.",
	}
)

// NameTooLong gives the limit on a name.
func NameTooLong(most int) string { return fill("A name has at most {0} letters", Count(most)) }
