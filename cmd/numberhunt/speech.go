package main

import (
	"errors"
	"fmt"
	"runtime"

	"numberhunt/internal/platform/speech"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

func (d *desktop) Speak(phrase speech.Phrase) { d.voice.Speak(phrase) }

func (d *desktop) IsSpeaking() bool { return d.voice.IsSpeaking() }

func speechWarning(err error) words.Notice {
	if errors.Is(err, speech.ErrNoVoice) {
		return words.NoVoice(runtime.GOOS)
	}
	return words.VoiceFailed
}

func examineSpeech(amount setting.Speech) {
	chosen := fmt.Sprintf("speech = %q", setting.SpeechNames[amount])
	if name, err := speech.Describe(); err != nil {
		finding("Speech", speechWarning(err).Error(), err.Error(), chosen)
	} else {
		finding("Speech", name, chosen)
	}
}
