package words

// OneButton heads the reminder of a player who has no other control.
const OneButton Text = "One button"

// OneKey names a one-key device by its key.
func OneKey(key string) string { return fill("{0} key", key) }

// The signs for one button.
const (
	OneButtonInvitation Text = "Playing with one button? Hold it down for 3 seconds."
	OneButtonIsOn       Text = "One-button mode is on. Let go, then press when what you want lights up."
	OneButtonIsOff      Text = "One-button mode is off."
	KeepHoldingToGoBack Text = "Keep holding to go back"
	KeepHoldingToPause  Text = "Keep holding to pause"
)

// KeepHoldingToSwitch shows while a button is being held on the title.
func KeepHoldingToSwitch(on bool) string {
	if on {
		return fill("Keep holding to play with this one button")
	}
	return fill("Keep holding to leave one-button mode")
}

// HowOneButtonWorks shows while the focus is stepping.
func HowOneButtonWorks(button string) string {
	return fill("Press {0} to choose. Hold it to go back.", button)
}

// HowOneButtonWorksOnTitle is HowOneButtonWorks where there is no going back.
func HowOneButtonWorksOnTitle(button string, isOn bool) string {
	if isOn {
		return fill("Press {0} to choose. Hold it to leave one-button mode.", button)
	}
	return fill("Press {0} to choose. Hold it to keep playing with one button.", button)
}

// HowToWakeOneButton shows while the focus is at rest.
func HowToWakeOneButton(button string) string {
	return fill("Press {0} to step through this screen.", button)
}

// On the One button tab of Settings.
const (
	HopTime                Text = "Time per hop"
	HopTimeNote            Text = "How long you get to press, in matches and menus."
	NoOneButtonYet         Text = "Only one button to play with?"
	HowToSwitchOneButtonOn Text = "Hold it down for 3 seconds on the title screen. Any key, mouse button or pad button will do."
	WhatOneButtonDoes      Text = "Use it in every menu. In a match, your cursor hops by itself."
	SwitchOneButtonOff     Text = "Leave one-button mode"
	PressAgainToSwitchOff  Text = "Press again to switch it off"
)

// OneButtonGuide is the card on that tab.
var OneButtonGuide = [...]Text{
	"Press when the cursor is on a right number.",
	"The dots show where it hops next.",
	"Hold for 2 seconds to pause.",
}

// OneKeySeat is the row that rebinds the first or the second one-key device.
func OneKeySeat(number int) string { return fill("One-key player {0}", Count(number)) }

// OneButtonIs names the key or button that has been switched on.
func OneButtonIs(button string) string { return fill("Your one button is {0}.", button) }
