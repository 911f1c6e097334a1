package words

// OneButton heads the reminder of a player who has no other control.
const OneButton Text = "One button"

// OneKey names a one-key device by its key.
func OneKey(key string) string { return fill("{0} key", key) }

// The signs for one button.
const (
	OneButtonInvitation Text = "Playing with one button? Hold it down for 3 seconds."
	OneButtonIsOn       Text = "One button is on. Let go, then press when what you want lights up."
	OneButtonIsOff      Text = "One button is off."
	KeepHoldingToGoBack Text = "Keep holding to go back"
	KeepHoldingToPause  Text = "Keep holding to pause"
)

// KeepHoldingToSwitch shows while a button is being held on the title.
func KeepHoldingToSwitch(on bool) string {
	if on {
		return fill("Keep holding to play with this one button")
	}
	return fill("Keep holding to switch one button off")
}

// HowOneButtonWorks shows while the focus is stepping.
func HowOneButtonWorks(button string) string {
	return fill("Press {0} to choose. Hold it to go back.", button)
}

// HowOneButtonWorksOnTitle is HowOneButtonWorks where there is no going back.
func HowOneButtonWorksOnTitle(button string) string {
	return fill("Press {0} to choose. Hold it to switch one button off.", button)
}

// HowToWakeOneButton shows while the focus is at rest.
func HowToWakeOneButton(button string) string {
	return fill("Press {0} to step through this screen.", button)
}

// On the One button tab of Settings.
const (
	OneButtonNote Text = "Hold any button on the title to make it the one."
	HopTime       Text = "Time per hop"
	HopTimeNote   Text = "For the focus in menus, and the cursor in a match."
)

// OneButtonGuide is the card on that tab.
var OneButtonGuide = [...]Text{
	"The cursor hops by itself. Press when it is on a right number.",
	"A dotted ring shows where it goes next.",
	"Hold the button for 2 seconds to pause, or to go back in a menu.",
}

// HopLength is the time of one hop.
func HopLength(millis int) string { return fill("{0} ms", Count(millis)) }

// NeedsSwitch is for a line that names no button.
func (l FileLine) NeedsSwitch() string {
	return l.say("{0} line {1}: {2} must be off, or a device and its button such as \"pad1:A\", not {3}")
}
