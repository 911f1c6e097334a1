// Package speech speaks with the system's own voice.
package speech

// A Phrase is something to say. Its text is never read as markup or as a command.
type Phrase struct {
	Text     string
	Language string  // a BCP 47 tag
	Volume   float32 // from 0 to 1
}
