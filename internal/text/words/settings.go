package words

// The choices in Settings.
var (
	SettingsTabs  = List{"Motion", "Sound", "Controls", "Display", "One button", "Language"}
	MotionChoices = List{"System", On, Off}
)

// On every tab.
const (
	SavedAsYouGo Text = "Changes are saved as you make them."
	TryIt        Text = "Try it"
)

// On the Motion tab.
const (
	ReducedMotion     Text = "Reduced motion"
	ReducedMotionNote Text = "On: no shake, flash, squash or particles. Same game."
	SystemAsksForLess Text = "Your system asks for less motion, so it is on."
	SystemAsksForFull Text = "Your system does not ask for less motion, so it is off."
	StrengthsUnused   Text = "These five do nothing while motion is reduced."
	ScreenShake       Text = "Screen shake"
	Flash             Text = "Flash"
	Particles         Text = "Particles"
	Squash            Text = "Squash"
	Hitstop           Text = "Hitstop"
)

// On the Sound tab.
const (
	Sound           Text = "Sound"
	Volume          Text = "Volume"
	Music           Text = "Music"
	Mono            Text = "Mono"
	MonoNote        Text = "Every player in both ears."
	SoundSampleNote Text = "Each player sounds different, and a streak makes the pitch climb."
	Output          Text = "Output"
	OutputDefault   Text = "System default"
	OutputNote      Text = "Devices appear here as you plug them in."
	OutputMissing   Text = "Not connected. Using the system default."
	OutputNone      Text = "No sound device was found. The game is silent."
)

// MuteNote names the key that mutes.
func MuteNote(key string) string { return fill("Or press {0} at any time.", key) }

// On the Display tab.
const (
	Fullscreen        Text = "Fullscreen"
	FullscreenNote    Text = "Or press F11 or Alt+Enter at any time."
	MacFullscreenNote Text = "Or use Ctrl+Cmd+F or the green button at any time."
	Vsync             Text = "Vsync"
	FrameCap          Text = "Frame cap"
	ScreenRate        Text = "Screen's rate"
	LargerText        Text = "Larger text"
	HighContrast      Text = "High contrast"
	Preview           Text = "Preview"
	FrameRateNote     Text = "The frame rate never changes who gets a tile."
)

// FrameRate is a number of frames a second.
func FrameRate(fps int) string { return fill("{0} fps", Count(fps)) }

// TranslationsNote is on the Language tab. The model is an AI, so say that.
const TranslationsNote Text = "The translations are model-written. Native speakers have not checked them."

// FollowTheSystem is the first choice of language; {0} is the one that it leads to.
func FollowTheSystem(nearest Language) string {
	return fill("Same as the system: {0}", nearest.OwnName())
}

// On the Controls tab.
const (
	Device         Text = "Device"
	DeadZone       Text = "Stick dead zone"
	ResetControls  Text = "Reset all controls"
	ControlsReset  Text = "Every device has its usual controls again."
	DeviceMissing  Text = "Not plugged in."
	PlugInToRebind Text = "Plug this pad in to change its buttons."
	NothingChanged Text = "Nothing was changed."
)

// Prompts are what the Controls tab says about one kind of control.
type Prompts struct{ Invitation, Prompt, Waiting Text }

// The prompts for each kind.
var (
	KeyPrompts    = Prompts{"Pick an action, then press the key you want for it.", "Press a key…", "Waiting for the new key."}
	ButtonPrompts = Prompts{"Pick an action, then press the button you want for it.", "Press a button…", "Waiting for the new button."}
)

// WrongPad refuses a button on a pad that is not being rebound.
func WrongPad(wanted string) string {
	return fill("That was another pad. Press a button on {0}.", wanted)
}

// Purpose is what a control that cannot be bound is kept for.
type Purpose int

// The purposes.
const (
	ForTheSystem Purpose = iota
	ForMuting
	ForMotion
	ForFullscreen
	ForFigures
)

// Reserved refuses a control that has a use of its own.
func Reserved(control string, purpose Purpose) string {
	return fill([...]Text{
		ForTheSystem:  "{0} belongs to the system. Press another.",
		ForMuting:     "{0} mutes the sound. Press another.",
		ForMotion:     "{0} toggles reduced motion. Press another.",
		ForFullscreen: "{0} toggles fullscreen. Press another.",
		ForFigures:    "{0} shows the frame rate. Press another.",
	}[purpose], control)
}

// KeyTaken refuses a key that the other half of the keyboard uses.
func KeyTaken(verb, keys string) string {
	return fill("That key is taken: it is {0} for the {1}. Press another, or change that one first.", verb, keys)
}

// Bound confirms a new control.
func Bound(verb, control string) string { return fill("{0} is now {1}.", verb, control) }

// BoundBySwap confirms a new control that another verb had.
func BoundBySwap(verb, control, otherVerb, otherControl string) string {
	return fill("{0} is now {1}. That was {2}, so {2} is now {3}.", verb, control, otherVerb, otherControl)
}
