package words

// What the big screen says of phones.
const (
	Phone              Text = "Phone"
	OnYourPhone        Text = "Tap on your phone"
	UsePhones          Text = "Use phones"
	ScanToJoin         Text = "Scan to join"
	PhonesHowTo        Text = "Point your phone's camera at the code. The phone must be on the same Wi-Fi as this computer."
	PhonesFirewall     Text = "If this computer asks about its firewall, allow Number Hunt."
	PhonesSameWiFi     Text = "Phones need the same Wi-Fi."
	PhonesOptions      Text = "Phone options"
	PhonesTryAgain     Text = "Try again"
	PhonesOtherAddress Text = "Try another address"
	PhonesTurnOff      Text = "Turn phones off"
	PhoneAwaited       Text = "Waiting…"
	PhoneLetBotPlay    Text = "Let a bot take over"
)

// What the lobby says above Start while phones are on.
const (
	LobbyWaitsForPhone  Text = "Pick a face on your phone, and press Ready."
	LobbyPhonesAreReady Text = "Everyone in? Press Start, here or on a phone."
)

// OrJoinByKeyOrPad stands under "Scan to join".
func OrJoinByKeyOrPad(key, button string) string {
	return fill("or press {0}, or {1} on a pad", key, button)
}

// OrJoinByPad stands under "Scan to join".
func OrJoinByPad(button string) string { return fill("or press {0} on a pad", button) }

// A Trouble is what keeps phones from joining, and what to try.
type Trouble struct{ What, Remedy Text }

// The troubles.
var (
	PhonesNoNetwork    = Trouble{"This computer is not on a network.", "Join the same Wi-Fi as the phones. A phone's hotspot works too."}
	PhonesPortInUse    = Trouble{"Another program is using the port.", "Close that program, or start the game with another port."}
	PhonesWrongAddress = Trouble{"That address is not this computer's.", "Start the game without an address, and it will pick one."}
	PhonesBlocked      = Trouble{"This computer won't let phones in.", "Allow Number Hunt in the firewall, or start the game with another port."}
	PhonesUnheard      = Trouble{"No phone has got through yet.", "Use the same Wi-Fi, and not a guest one. Allow Number Hunt in the firewall, and switch off any VPN."}
)

// On a phone, between matches.
const (
	PhoneWelcome      Text = "You're in!"
	PhoneChange       Text = "Change name or face"
	PhoneAwaitsOthers Text = "Waiting for the others."
	PhoneStillJoining Text = "Someone is still joining."
	PhoneFull         Text = "The game is full"
	PhoneNextSeat     Text = "You get the next free seat."
	PhoneWait         Text = "Watch the big screen"
	PhonePickAGame    Text = "Pick a game"
	PhoneOtherGame    Text = "Another game"
	PhoneYouWin       Text = "You win!"
	PhoneCheer        Text = "Cheer!"
)

// PhoneIsLost says why a match has paused.
func PhoneIsLost(name string) string { return fill("Waiting for {0}'s phone to come back.", name) }
