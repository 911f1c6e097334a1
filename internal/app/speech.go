package app

import (
	"numberhunt/input"
	"numberhunt/internal/narrator"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/notices"
)

// narration is what has been said of the app itself.
type narration struct {
	reader *narrator.Reader
	amount setting.Speech
	notice notices.Serial
}

// stepsSpeech lets a pad do on the title what F4 does anywhere.
func (a *App) stepsSpeech(action input.Action) bool {
	byPad := action.Verb == input.Other && action.Control == input.PadBack && a.traits().IsHome
	return byPad || action.Verb == input.StepSpeech
}

// stepSpeech tells someone who cannot see the screen how to go on.
func (a *App) stepSpeech(action input.Action) {
	a.prefs.StepSpeech()
	a.kit.Feedback.Tick()
	if a.answerSpeech(); a.prefs.Speech == setting.SpeakCalls {
		a.kit.Narrator.Insist(words.HowToHearMenus(a.kit.Devices.Label(action.Device, action.Control)))
	}
}

// answerSpeech says each change of the setting aloud, also the one to off.
func (a *App) answerSpeech() {
	if n := &a.narration; n.amount != a.prefs.Speech {
		n.amount = a.prefs.Speech
		a.kit.Narrator.Insist(a.prefs.SpeechState())
	}
}

// narrate ends a frame's speech. A live match speaks for itself.
func (a *App) narrate() {
	n, t := &a.narration, a.traits()
	a.answerSpeech()
	if text, serial, isWarning := a.notices.Latest(); serial != n.notice {
		if n.notice = serial; isWarning {
			a.kit.Narrator.SayLater(text)
		} else {
			a.kit.Narrator.Say(text)
		}
	}
	if !t.ShowsMatch || t.Board == nil {
		n.reader.Read(a.now, t.Name)
	}
	a.kit.Narrator.Flush()
}
