package app

import (
	"cmp"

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
	a.answerSpeech()
	switch devices := a.kit.Devices; {
	case a.prefs.Speech == setting.SpeakCalls:
		a.kit.Narrator.Insist(words.HowToHearMenus(devices.Label(action.Device, action.Control)))
	case a.prefs.Speech == setting.NoSpeech, !a.traits().IsHome:
	case action.Device.IsPad():
		a.kit.Narrator.Insist(words.HowPadWorks(devices.PressLabel(action.Device)))
	default:
		a.kit.Narrator.Insist(words.HowKeysWork(devices.MoveLabels(input.Arrows), devices.PressLabel(input.Arrows)))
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
		n.reader.Read(a.now, cmp.Or(t.Spoken, words.ScreenName(t.Name)))
	}
	a.kit.Narrator.Flush()
}
