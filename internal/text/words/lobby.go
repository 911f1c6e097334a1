package words

import "numberhunt/game"

// The lobby's buttons.
const (
	Start     Text = "Start"
	Alone     Text = "Alone"
	HowToPlay Text = "How to play"
	JoinIn    Text = "Join in"
	AddABot   Text = "Add a bot"
	Ready     Text = "Ready"
	Leave     Text = "Leave"
	Remove    Text = "Remove"
	NameKey   Text = "Name"
	HelpKey   Text = "Help"
)

// On a seat's card.
const (
	NotPluggedIn Text = "Not plugged in"
	ClickToJoin  Text = "Click here"
	NoHelp       Text = "No help"
)

// The labels of two controls on a card, which show only their values.
const (
	Face     Text = "Face"
	BotLevel Text = "Bot level"
)

// PressToJoin names the control that takes up an invitation.
func PressToJoin(control string) string { return fill("Press {0}", control) }

// JoinByKeyOrPad names a key that has no seat yet.
func JoinByKeyOrPad(key, button string) string {
	return fill("Press {0}, or {1} on a pad", key, button)
}

// JoinByPad is for when every key has a seat.
func JoinByPad(button string) string { return fill("Press {0} on a pad", button) }

// SeatsInMode is on a seat that the mode has no use for.
func SeatsInMode(mode game.Mode, most int) string {
	return plural("{1} is for {0} player", "{1} is for {0} players", most, Modes[mode].Name.String())
}

// Career is a player's wins and losses against each rival, and the records that they hold.
func Career(wins, losses, bests int) string {
	switch {
	case bests > 0:
		return fill("Head to head {0}–{1} · Records {2}", Count(wins), Count(losses), Count(bests))
	case wins+losses > 0:
		return fill("Head to head {0}–{1}", Count(wins), Count(losses))
	}
	return ""
}

// Nicknames are for a newcomer whose seat's usual name is somebody else's. There are enough for a full roster and a full lobby.
var Nicknames = [...]string{
	"Pip", "Ziggy", "Mango", "Comet", "Biscuit", "Echo", "Noodle", "Pixel", "Maple", "Turbo",
	"Pepper", "Bongo", "Clover", "Waffle", "Nova", "Pickle", "Dash", "Marble", "Sunny", "Tango",
}

// While a name is being given.
const (
	TypeAName     Text = "Type, or pick letters"
	PickLetters   Text = "Pick letters"
	SpaceKey      Text = "Space"
	DeleteKey     Text = "Delete"
	BotsHaveNames Text = "A bot is named after its level"
)

// NothingToPaste is shown when the clipboard holds no text for a name.
const NothingToPaste Text = "There is no text to paste"

// NameTooLong gives the limit on a name.
func NameTooLong(most int) string {
	return plural("A name has at most {0} letter", "A name has at most {0} letters", most)
}

// Helps are the kinds of help: as a row, in a card's summary, and explained.
var Helps = [...]struct{ Name, Summary, Note Text }{
	{"Head start", "Help: a head start", "A head start is a share of the points, before the round begins."},
	{"Shorter lockout", "Help: shorter lockout", "A wrong tap stops you for half as long."},
	{"Hints", "Help: hints", "When you are stuck, a right number shows your emblem."},
	{"One button", "Help: one button", "Your cursor hops by itself. Press when it is on a right number."},
	{"Hold to mark", "Help: hold to mark", holdToMarkNote},
}

// On a card's page of help.
const (
	NoHeadStart     Text = "None"
	HelpSetsNoBests Text = "With help, no record is set"
)

// SeveralHelps counts a player's kinds of help.
func SeveralHelps(count int) string { return plural("Help: {0} kind", "Help: {0} kinds", count) }

// The options' names.
const (
	SidesOption   Text = "Sides"
	NumbersOption Text = "Numbers"
	CallsOption   Text = "Calls"
	SizeOption    Text = "Size"
	TableOption   Text = "Table"
	RoundsOption  Text = "First to"
	TwistsOption  Text = "Twists"
	BoardOption   Text = "Board"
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
		game.AnyTwist:   "Surprise me: any twist",
	}
)

// The kinds of board and table.
const (
	NewBoard     Text = "A new one each match"
	DailyBoard   Text = "Daily: everyone has it today"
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

// OneRoundTogether goes under RoundsOption when the rounds do not apply.
const OneRoundTogether Text = "Together, it is one round"

// RoundsToWin goes under RoundsOption.
func RoundsToWin(rounds int) string {
	return plural("{0} round", "{0} rounds", rounds)
}

// What the lobby says above Start.
const (
	LobbyInvites       Text = "Press your button to join in."
	LobbyOneIsReady    Text = "Anyone else? Press a button to join in."
	LobbyWaitsForRival Text = "Waiting for a rival. Press Start again to play a bot."
	LobbyWaitsForAlly  Text = "Waiting for a teammate. Press Start again to team up with a bot."
	LobbyIsReady       Text = "Press your button again to start."
	LobbyIsReadyToHop  Text = "With one button, press when Start lights up."
	LobbyLeavesSomeOut Text = "Start plays with those who are ready."
	LobbyIsFull        Text = "Every seat is taken"
	LobbyTakesAName    Text = "Type a name, then press Enter."
	LobbyPairsNeedFour Text = "Pairs need four players. Add players or bots, or change Sides."
	LobbyPartyIsRivals Text = "A party needs rivals, so it cannot be played together. Change Sides."
	LobbyOneSeatEach   Text = "That device has a seat already. Each player needs their own."
	LobbyCannotStart   Text = "These players cannot play this game as it is set up."
)

// LobbyTooMany explains a mode that has fewer seats than there are players.
func LobbyTooMany(mode game.Mode, most int) string {
	return plural("{1} is for {0} player. The others have to leave their seats.", "{1} is for {0} players. The others have to leave their seats.", most, Modes[mode].Name.String())
}

// LobbyPartyLesson is what a party is about.
var LobbyPartyLesson = List{"Five short games, then a podium.", "You get a point for each rival that you beat.", "Whoever is last picks the next game."}

// Sentences puts two on one line.
func Sentences(first, second string) string { return fill("{0} {1}", first, second) }

// HowMouseWorks reminds a player of their controls.
func HowMouseWorks(press string) string { return fill("Point to move; {0} to tap", press) }

// HowPadWorks reminds a player of their controls.
func HowPadWorks(press string) string { return fill("D-pad or stick to move; {0} to tap", press) }

// HowKeysWork reminds a player of their controls.
func HowKeysWork(moves [4]string, press string) string {
	return fill("{0}, {1}, {2}, {3} to move; {4} to tap", moves[0], moves[1], moves[2], moves[3], press)
}

// HowHoppingWorks reminds a one-button player of their control.
func HowHoppingWorks(press string) string {
	return fill("The cursor hops by itself; {0} to tap", press)
}
