package words

// Speech is the setting for what the game says aloud.
const Speech Text = "Speech"

// SpeechChoices are nothing, only what to find, and the menus too.
var SpeechChoices = List{Off, "Calls", "speech|All"}

// SpeechState says which of them is chosen.
func SpeechState(choice int) string {
	return [...]Text{"Speech: off", "Speech: calls", "Speech: calls and menus"}[choice].String()
}

// HowToHearMenus is spoken after the first press of the key or button {0}.
func HowToHearMenus(control string) string {
	return fill("Press {0} again to hear the menus too.", control)
}

// NoVoice says what to install on a system, given its GOOS.
func NoVoice(system string) Notice {
	switch system {
	case "windows":
		return warning("No voice is installed. Add one in the Windows settings, under Time & language, then Speech")
	case "darwin":
		return warning("No voice is installed. Add one in System Settings, under Accessibility, then Spoken Content")
	}
	return warning("No voice is installed. For speech, install speech-dispatcher and espeak-ng")
}

// VoiceFailed is for a voice that is installed and does not work.
var VoiceFailed = warning("The system's voice does not answer, so the game plays on without speech")

// The rest is only spoken.

// ScreenName is what a screen is called, given its name in the event log. It is empty for one whose heading says it.
func ScreenName(logged string) string {
	switch logged {
	case "title":
		return "Number Hunt"
	case "setup":
		return fill("screen|Who is playing?")
	case "results":
		return fill("screen|Results")
	case "standings":
		return fill("screen|Standings")
	case "podium":
		return fill("screen|Podium")
	case "replay":
		return fill("screen|Replay")
	case "perks", "summary":
		return Expedition.String()
	case "lab":
		return JuiceLab.String()
	}
	return ""
}

// SidewaysChanges follows a control that has several values.
const SidewaysChanges Text = "Left or right changes it."

// A replay's buttons, whose signs say less than this.
const (
	ReplaySpeed Text = "replay|Speed"
	FrameBack   Text = "One frame back"
	FrameOn     Text = "One frame forward"
)

// FreeSeatAloud names a card of the lobby that has no player.
func FreeSeatAloud(seat int) string { return fill("Seat {0} is free", Count(seat)) }

// StarsWon is the stars that a result shows.
func StarsWon(stars int) string { return plural("{0} star", "{0} stars", stars) }

// Labelled is a control's label and its value.
func Labelled(label, value string) string { return fill("label and value|{0}: {1}", label, value) }

// Chosen is the one of several options that is in use.
func Chosen(option string) string { return fill("{0}, chosen", option) }

// signNames are for the keys that have only a sign on them, which a voice would pass over.
var signNames = map[string]Text{
	"'": "sign|apostrophe", ",": "sign|comma", "-": "sign|minus", "−": "sign|minus", "+": "sign|plus", ".": "sign|full stop", "/": "sign|slash",
	";": "sign|semicolon", "=": "sign|equals", "[": "sign|left bracket", "]": "sign|right bracket", `\`: "sign|backslash", "`": "sign|backtick",
}

// SignName spells out a text that is one sign, and leaves any other as it is.
func SignName(text string) string {
	if name, isSign := signNames[text]; isSign {
		return name.String()
	}
	return text
}

// OutOf is the place of a control's value among its options.
func OutOf(place, count int) string { return fill(outOfAloud, Count(place), Count(count)) }

// TabOf is the place of a tab.
func TabOf(place, count int) string { return fill("Tab {0} of {1}", Count(place), Count(count)) }

// Shortcut names the key or button that also works a control.
func Shortcut(control string) string { return fill("Shortcut: {0}", control) }

// Leaning is the end of a slider or a list that a one-button player's press would go to. It is empty for 0.
func Leaning(direction int) string {
	return [...]Text{"slider|Less", "", "slider|More"}[direction+1].String()
}
