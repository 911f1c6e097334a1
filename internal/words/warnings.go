package words

// A warning goes to standard error and the log as well as to the screen, and its cause may be any
// error. So both travel as English text, and Notice translates them at the last moment.
type (
	warningText string
	causeText   string
)

// warning is fill for a warning, which stays English.
func warning(template warningText, values ...string) string {
	return string(appendValues(nil, string(template), values, false))
}

// cause is fill for the part of a warning that says why, which stays English.
func cause(template causeText, values ...string) string {
	return warning(warningText(template), values...)
}

// Notice is a warning in the player's language.
func Notice(english string) string { return english }
