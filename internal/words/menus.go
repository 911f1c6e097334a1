package words

// On many screens.
const (
	On   Text = "On"
	Off  Text = "Off"
	Back Text = "Back"
	Done Text = "Done"
)

// On the title screen.
const (
	JuiceLab Text = "Juice Lab"
	Records  Text = "Records"
	Settings Text = "Settings"
	Quit     Text = "Quit"
)

// SoundState says whether the sound is on.
func SoundState(on bool) string {
	if on {
		return fill("Sound on")
	}
	return fill("Sound off")
}

// MotionState says whether motion is reduced, and whether the system decided that.
func MotionState(reduced, bySystem bool) string {
	switch {
	case reduced && bySystem:
		return fill("Reduced motion: on (system)")
	case reduced:
		return fill("Reduced motion: on")
	case bySystem:
		return fill("Reduced motion: off (system)")
	}
	return fill("Reduced motion: off")
}

// In setup.
const (
	Start            Text = "Start"
	Alone            Text = "Alone"
	NameAndHandicaps Text = "Name and handicaps"
	AgainstTheClock  Text = "One board, against the clock"
	NotPluggedIn     Text = "Not plugged in"
	CallsOption      Text = "Calls"
	SizeOption       Text = "Size"
	TableOption      Text = "Table"
	RoundsOption     Text = "Rounds to win"
	TwistsOption     Text = "Twists"
	TwistsNote       Text = "With a twist, each round's loser picks the next"
)

// Orders are the kinds of table.
var Orders = List{"Forward", "Reverse", "Daily"}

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
		return fill("To take a seat, press a button on a pad, or click here")
	}
	return fill("To take a seat, press a button on a pad")
}

// On a player's own page.
const (
	TypeAName      Text = "Type a name, or pick letters below"
	SpaceKey       Text = "Space"
	DeleteKey      Text = "Delete"
	LetterMissing  Text = "The game's font has only Latin and Cyrillic letters"
	HeadStart      Text = "Head start"
	ShorterLockout Text = "Shorter lockout"
)

// The lists on a player's own page.
var (
	HeadStarts  = List{"None", "10%", "20%", "30%", "40%", "50%"}
	PlayerNotes = [...]Text{
		"A name goes on your records and your head-to-head totals.",
		"A head start is a share of the board or the sheet.",
		"With a handicap, a match sets no best time or streak.",
	}
)

// NameTooLong gives the limit on a name.
func NameTooLong(most int) string { return fill("A name has at most {0} letters", Count(most)) }
