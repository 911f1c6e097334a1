package words

import "numberhunt/game"

// The lobby's buttons.
const (
	Start      Text = "Start"
	Solo       Text = "Solo"
	Options    Text = "Options"
	More       Text = "More"
	HowToPlay  Text = "How to play"
	JoinIn     Text = "Join in"
	AddABot    Text = "Add a bot"
	Ready      Text = "Ready"
	Leave      Text = "Leave"
	Remove     Text = "Remove"
	NameKey    Text = "Name"
	AssistsKey Text = "Assists"
)

// On a seat's card.
const (
	NotPluggedIn Text = "Not plugged in"
	ClickToJoin  Text = "Click here"
	CursorHops   Text = "The cursor hops by itself"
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

// JoinByMouseOrPad is for when both sets of keys have a seat.
func JoinByMouseOrPad(button string) string { return fill("Click here, or press {0} on a pad", button) }

// JoinByPadOrOneKey is the last suggestion, and explains a one-key seat.
func JoinByPadOrOneKey(button, key string) string {
	return fill("Press {0} on a pad. No pad? Play with {1} alone: your cursor hops by itself.", button, key)
}

// JoinByPad is for when no key is worth suggesting.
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

// Assists names and explains each assist.
var Assists = [...]struct{ Name, Note Text }{
	{"Head start", "You start each round with some points."},
	{"Shorter lockout", "A wrong tap stops you for half as long."},
	{"Hints", "Stuck? Your emblem points out a right number."},
	{"One button", "Your cursor hops by itself. Press when it is on a right number."},
	{"Hold to mark", holdToMarkNote},
}

// On a card's page of assists.
const (
	NoHeadStart        Text = "None"
	AssistsSetNoRecord Text = "With assists, records are solo only"
)

// SeveralAssists counts a player's assists.
func SeveralAssists(count int) string { return plural("{0} assist", "{0} assists", count) }

// What the lobby says above Start.
const (
	LobbyInvites       Text = "Press your button to join in."
	LobbyOneIsReady    Text = "Anyone else? Press a button to join in."
	LobbyWaitsForRival Text = "Waiting for a rival. Press Start again to play a bot."
	LobbyWaitsForAlly  Text = "Waiting for a teammate. Press Start again to team up with a bot."
	LobbyIsReady       Text = "Press your button again to start."
	LobbyIsReadyToHop  Text = "With one button, press when Start lights up."
	LobbyLeavesSomeOut Text = "Only ready players will play."
	LobbyIsFull        Text = "Every seat is taken"
	LobbyTakesAName    Text = "Type a name, then press Enter."
	LobbyPairsNeedFour Text = "Pairs need four players. Add players or bots, or change Teams in Options."
	LobbyPartyIsRivals Text = "A party needs rivals. Change Teams in Options."
	LobbyOneSeatEach   Text = "That device has a seat already. Each player needs their own."
	LobbyCannotStart   Text = "These options don't work with these players."
)

// LobbyWaitsForCard says whose open card holds up the start.
func LobbyWaitsForCard(name string) string { return fill("Close {0}'s card to start.", name) }

// ModeRules is each mode in one line, beside the lobby's heading.
var ModeRules = [...]Text{
	game.RaceMode:   "Tap numbers that fit the call. Take the most tiles!",
	game.DuelMode:   "Call a number, then mark your sheet until your rival finds it!",
	game.SprintMode: "Tap the numbers in order, as fast as you can!",
	game.RushMode:   "Tap numbers that fit the call. Neighbours chain!",
}

// LobbyTooMany explains a mode that has fewer seats than there are players.
func LobbyTooMany(mode game.Mode, most int) string {
	return plural("{1} is for {0} player. The others have to leave their seats.", "{1} is for {0} players. The others have to leave their seats.", most, Modes[mode].Name.String())
}

// LobbyPartyLesson is what a party is about.
var LobbyPartyLesson = List{"Five short games, then a podium.", "You get a point for each rival that you beat.", "Whoever is last picks the next game."}

// Sentences puts two on one line. No space follows 。
func Sentences(first, second string) string { return fill("sentences|{0} {1}", first, second) }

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
