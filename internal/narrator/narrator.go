// Package narrator decides what the game says aloud. Whatever is said in one frame becomes one phrase, which cuts off the last.
package narrator

import (
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

// A Voice speaks without blocking. A phrase with no text only cuts off the last.
type Voice interface{ Speak(speech.Phrase) }

// Narrator gathers a frame's words. Screens call it when they act, and never when they draw.
type Narrator struct {
	voice    Voice
	settings *setting.Settings

	insisted, called, said []string
	maySound               bool // a phrase has gone out since the voice was last hushed
}

// New returns a narrator that follows the settings as they change.
func New(voice Voice, settings *setting.Settings) *Narrator {
	return &Narrator{voice: voice, settings: settings}
}

// Say is for what a player hears with the setting at "all".
func (n *Narrator) Say(parts ...string) {
	if n.ReadsAll() {
		n.said = append(n.said, parts...)
	}
}

// Call is for what a player hears with the setting at "calls" too. The frame's last call is the one that stands.
func (n *Narrator) Call(parts ...string) {
	if n.settings.Speech != setting.NoSpeech {
		n.called = append(n.called[:0], parts...)
	}
}

// Insist speaks whatever the setting, so long as the sound is on. It takes the place of the frame's call.
func (n *Narrator) Insist(parts ...string) { n.insisted = append(n.insisted, parts...) }

// ReadsAll reports whether the setting is at "all".
func (n *Narrator) ReadsAll() bool { return n.settings.Speech == setting.SpeakAll }

// Flush ends a frame.
func (n *Narrator) Flush() {
	if len(n.insisted) > 0 {
		n.called = n.called[:0]
	}
	isAudible := !n.settings.Muted && n.settings.Volume > 0
	switch text := words.Aloud(n.insisted, n.said, n.called); {
	case isAudible && text != "":
		n.voice.Speak(speech.Phrase{Text: text, Language: words.Current().Code(), Volume: n.settings.Volume.Share()})
		n.maySound = true
	case !isAudible && n.maySound:
		n.voice.Speak(speech.Phrase{})
		n.maySound = false
	}
	n.insisted, n.called, n.said = n.insisted[:0], n.called[:0], n.said[:0]
}
