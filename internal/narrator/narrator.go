// Package narrator decides what the game says aloud. Whatever is said in one frame becomes one phrase, which cuts off the last.
package narrator

import (
	"slices"

	"numberhunt/internal/platform/speech"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

// A Voice speaks without blocking. A phrase with no text only cuts off the last.
type Voice interface {
	Speak(speech.Phrase)
	IsSpeaking() bool
}

// Narrator gathers a frame's words. Screens call it when they act, and never when they draw.
type Narrator struct {
	voice    Voice
	settings *setting.Settings

	insisted, said, called, waiting []string
}

// New returns a narrator that follows the settings as they change.
func New(voice Voice, settings *setting.Settings) *Narrator {
	return &Narrator{voice: voice, settings: settings}
}

// Say is for what a player hears with the setting at "all". A phrase has no part twice.
func (n *Narrator) Say(parts ...string) {
	for _, part := range parts {
		if n.ReadsAll() && part != "" && !slices.Contains(n.said, part) && !slices.Contains(n.insisted, part) {
			n.said = append(n.said, part)
		}
	}
}

// SayLater is Say for news that waits until the voice is quiet.
func (n *Narrator) SayLater(news string) {
	if n.ReadsAll() && news != "" {
		n.waiting = append(n.waiting, news)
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

// IsQuiet reports whether words would cut nothing off.
func (n *Narrator) IsQuiet() bool {
	return len(n.insisted)+len(n.said)+len(n.called) == 0 && !n.voice.IsSpeaking()
}

// Flush ends a frame.
func (n *Narrator) Flush() {
	if len(n.waiting) > 0 && n.IsQuiet() {
		n.Say(n.waiting...)
		n.waiting = n.waiting[:0]
	}
	if len(n.insisted) > 0 {
		n.called = n.called[:0]
	}
	switch {
	case n.settings.Muted || n.settings.Volume == 0:
		if n.voice.IsSpeaking() {
			n.voice.Speak(speech.Phrase{})
		}
	case len(n.insisted)+len(n.said)+len(n.called) > 0:
		text := words.Aloud(slices.Concat(n.insisted, n.said, n.called)...)
		n.voice.Speak(speech.Phrase{Text: text, Language: words.Current().Code(), Volume: n.settings.Volume.Share()})
	}
	n.insisted, n.said, n.called = n.insisted[:0], n.said[:0], n.called[:0]
}
