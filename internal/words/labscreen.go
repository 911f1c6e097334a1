package words

// Along the foot of the Juice Lab.
const (
	SlowMotionOn  = "Slow motion: on"
	SlowMotionOff = "Slow motion: off"
	ResetFeel     = "Reset all"
	SaveFeel      = "Save as my feel"
	FeelChanged   = "Changed, not saved"
	FeelOfTheGame = "The game's own feel"
	FeelOfMine    = "My feel, as in matches"
	FeelNotSaved  = "Not saved, so matches stay as they were. The Lab keeps it until you quit"
	FeelSaved     = "Every match now uses this feel"
)
