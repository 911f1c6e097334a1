package words

// The buttons around the Juice Lab's stage and along its foot.
const (
	LabBefore     Text = "Hold: no juice"
	LabLatch      Text = "No juice"
	SlowMotionOn  Text = "Slow motion: on"
	SlowMotionOff Text = "Slow motion: off"
	LabTour       Text = "Two-minute tour"
	SaveFeel      Text = "Save as my feel"
	FeelChanged   Text = "Changed, not saved"
	FeelInUse     Text = "As in matches"
	FeelNotSaved  Text = "Not saved, so matches stay as they were. The Lab keeps it until you quit"
	FeelSaved     Text = "Every match now uses this feel"
)

// The presets, from no effects at all to far too many. "Ours" is the game's own feel.
const (
	LabDry     Text = "Dry"
	LabSubtle  Text = "Subtle"
	LabOurs    Text = "Ours"
	LabTooMuch Text = "Too much"
)

// The buttons that copy the Lab's code, and what it says when they have.
const (
	LabCopyGo         Text = "Copy Go program"
	LabCopyCSS        Text = "Copy CSS"
	LabCopyWebAudio   Text = "Copy Web Audio"
	LabCopiedCSS      Text = "Copied as CSS keyframes"
	LabCopiedWebAudio Text = "Copied as Web Audio calls"
)

// Comments in the code on show, over the lines that run at those times.
const (
	LabAtThePress  Text = "At the press"
	LabInEachFrame Text = "In each frame"
)

// LabCopiedGo says how to run the program that is on the clipboard. Keep "go run" as it is.
func LabCopiedGo(file string) string {
	return fill("Copied. Save it as {0} in a checkout, and type: go run {0}", file)
}
