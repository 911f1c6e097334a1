package words

// The signs on the title's demonstration match.
const (
	DemoTag    = "DEMO"
	DemoPrompt = "PRESS ANY KEY"
)
