package words

// Along the foot of the Juice Lab.
const (
	SlowMotionOn  Text = "Slow motion: on"
	SlowMotionOff Text = "Slow motion: off"
	ResetFeel     Text = "Reset all"
	SaveFeel      Text = "Save as my feel"
	FeelChanged   Text = "Changed, not saved"
	FeelOfTheGame Text = "The game's own feel"
	FeelOfMine    Text = "My feel, as in matches"
	FeelNotSaved  Text = "Not saved, so matches stay as they were. The Lab keeps it until you quit"
	FeelSaved     Text = "Every match now uses this feel"
)
