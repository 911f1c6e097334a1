package speech

import (
	"fmt"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
	"golang.org/x/text/language"
)

type synthesizer struct{ objc.ID }

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func send(to objc.ID, selector string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(selector), args...)
}

func nsString(text string) objc.ID {
	return send(class("NSString"), "stringWithUTF8String:", text+"\x00")
}

func openEngine() (engine, error) {
	if _, err := purego.Dlopen("/System/Library/Frameworks/AVFoundation.framework/AVFoundation", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err != nil {
		return nil, err
	}
	defer send(send(class("NSAutoreleasePool"), "new"), "drain")
	if send(send(class("AVSpeechSynthesisVoice"), "speechVoices"), "firstObject") == 0 {
		return nil, fmt.Errorf("%w: AVSpeechSynthesizer lists none", ErrNoVoice)
	}
	return synthesizer{send(class("AVSpeechSynthesizer"), "new")}, nil
}

func (s synthesizer) say(phrase Phrase) error {
	const immediately = 0
	defer send(send(class("NSAutoreleasePool"), "new"), "drain")
	send(s.ID, "stopSpeakingAtBoundary:", immediately)
	if phrase.Text == "" {
		return nil
	}
	utterance := send(class("AVSpeechUtterance"), "speechUtteranceWithString:", nsString(phrase.Text))
	// With no voice for the language, this is nil, which is the system's default.
	send(utterance, "setVoice:", send(class("AVSpeechSynthesisVoice"), "voiceWithLanguage:", nsString(locale(phrase.Language))))
	send(utterance, "setVolume:", phrase.Volume)
	send(s.ID, "speakUtterance:", utterance)
	return nil
}

// locale is a language with its likeliest region, as Apple's voices are listed: zh-CN for zh-Hans.
func locale(code string) string {
	base, _ := language.Make(code).Base()
	region, _ := language.Make(code).Region()
	return base.String() + "-" + region.String()
}

func (s synthesizer) isSpeaking() bool { return objc.Send[bool](s.ID, objc.RegisterName("isSpeaking")) }

func (synthesizer) name() string { return "AVSpeechSynthesizer" }

func (s synthesizer) close() { send(s.ID, "release") }
