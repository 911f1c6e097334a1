package playtest

import (
	"numberhunt/internal/app"
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/save/setting"
)

// Speak implements app.Desktop.
func (d *Desktop) Speak(phrase speech.Phrase) { d.Spoken = append(d.Spoken, phrase) }

// IsSpeaking implements app.Desktop.
func (d *Desktop) IsSpeaking() bool { return d.Speaking }

// Heard is the text of each phrase since it was last asked. An empty one hushed the voice.
func (d *Desktop) Heard() (texts []string) {
	for _, phrase := range d.Spoken {
		texts = append(texts, phrase.Text)
	}
	d.Spoken = nil
	return texts
}

// Speech is the option for how much the game says.
func Speech(amount setting.Speech) Option {
	return func(c *app.Config) { c.Settings.Speech = amount }
}
