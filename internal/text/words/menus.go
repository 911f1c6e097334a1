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

// RushBlurb is a line under Rush on the title screen. It names what the powers do.
const RushBlurb Text = "Chain, bomb and freeze your friends"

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

// The signs on the title's demonstration match.
const (
	DemoTag    Text = "DEMO"
	DemoPrompt Text = "PRESS ANY KEY"
)
