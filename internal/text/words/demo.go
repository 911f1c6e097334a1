package words

// The signs on the title's demonstration match.
const (
	DemoTag    Text = "DEMO"
	DemoPrompt Text = "PRESS ANY KEY"
)
