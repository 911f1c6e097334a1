package words

import "fmt"

// Why a line of pad mappings is skipped. These complete PadLineSkipped.
var (
	PadLineHasNoGUID   = cause("it must start with a GUID of 32 hex digits")
	PadLineIsCutShort  = cause("it needs a name and buttons after the GUID")
	PadLineMapsNothing = cause("it maps no buttons")
)

// PadPartIsNoPair completes PadLineSkipped.
func PadPartIsNoPair(part string) error {
	return cause("{0} should look like a:b0", quotePadPart(part))
}

// PadPartHasNoSource completes PadLineSkipped.
func PadPartHasNoSource(part string) error {
	return cause("{0} names no button, axis or hat", quotePadPart(part))
}

func quotePadPart(part string) string { return fmt.Sprintf("%.30q", part) }

// PadLineSkipped is for one line of a player's file or variable.
func PadLineSkipped(origin string, line int, why error) Notice {
	return warning("{0} line {1} is skipped: {2}", origin, Count(line)).because(2, why)
}

// PadMoreBadLines ends a long run of PadLineSkipped.
func PadMoreBadLines(origin string, lines int) Notice {
	return warning("{0} has {1} more bad lines", origin, Count(lines))
}

// PadSourceSkipped is for a whole file or variable.
func PadSourceSkipped(origin string, why error) Notice {
	return warning("{0} is skipped: {1}", origin).because(1, why)
}

// PadUnknown tells the owner of a pad with no mapping where to go.
func PadUnknown(pad string) Notice {
	return warning("The game does not know the pad “{0}”. Set it up in Settings, under Controls", pad)
}

// PadChatters names a pad that has been muted.
func PadChatters(pad string) Notice {
	return warning("“{0}” is pressing its own buttons, so it is ignored. Close other programs that use it, and connect it again", pad)
}

// PadWithheld names a pad that is listed with no controls.
func PadWithheld(pad string) Notice {
	return warning("The system hides the buttons of “{0}” from the game. Connect it another way, or use another pad", pad)
}

// PadMappingReplaced says that a player's mapping, from a file or a variable, gave way to one that works.
func PadMappingReplaced(origin, pad string) Notice {
	return warning("Your mapping in {0} does not fit “{1}”, so the game uses another", origin, pad)
}

// PadMappingPartlyFits says that a player's mapping is used for want of a better one.
func PadMappingPartlyFits(origin, pad string) Notice {
	return warning("Your mapping in {0} does not fit “{1}”, so some of its controls will not work", origin, pad)
}

// PadMappingSkipped says that a player's mapping is of no use.
func PadMappingSkipped(origin, pad string) Notice {
	return warning("Your mapping in {0} does not fit “{1}”, so it is skipped", origin, pad)
}

// PadMappingNotSaved says why a pad that was just set up will be forgotten.
func PadMappingNotSaved(file string, why error) Notice {
	return warning("The pad works until you quit, but {0} cannot be saved: {1}", file).because(1, why)
}

// On the Controls tab.
const (
	PadSetUpNew Text = "Set up the new pad"
	PadIsSetUp  Text = "The pad is set up, and ready to play."
	PadWentAway Text = "The pad was unplugged, so nothing was changed."
)

// HowToCancel names a pad's Start.
func HowToCancel(start string) string { return fill("To cancel, press Esc or {0}, or wait.", start) }

// PadNeedsSetup stands above PadSetUpNew.
func PadNeedsSetup(pad string) string { return fill("“{0}” needs setting up.", pad) }

// PadSetUpAgain offers a new setup for a device such as "Pad 1".
func PadSetUpAgain(device string) string { return fill("Set up {0} again", device) }

// On the page that sets a pad up.
const (
	PadSetup  Text = "Set up a pad"
	PadLetGo  Text = "Now let go"
	PadReady  Text = "Ready to play!"
	PadTryIt  Text = "Try the directions, and then tap."
	PadCancel Text = "Cancel"
)

// A PadStep is what is said about one control: to ask for it, and to refuse it for a later one.
type PadStep struct{ Prompt, Note, Taken Text }

const directionNote Text = "Use the d-pad or a stick, whichever you want to play with."

// PadSteps are in the order in which they are asked.
var PadSteps = [...]PadStep{
	{"Press up", directionNote, "That one is up already. Press another."},
	{"Press down", directionNote, "That one is down already. Press another."},
	{"Press left", directionNote, "That one is left already. Press another."},
	{"Press right", directionNote, "That one is right already. Press another."},
	{"Press the button to tap with", "Any button or trigger will do.", "That one taps already. Press another."},
	{"Press the button to pause with", "On most pads that is Start.", ""},
}

// PadGivesUp says how long a setup waits.
func PadGivesUp(seconds int) string {
	return fill("Do nothing for {0} seconds to cancel.", Count(seconds))
}
