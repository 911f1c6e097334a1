package match

import (
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/devices"
)

func (l *Live) asksAgain(action input.Action) bool {
	return l.view.MayRestart && l.Devices.PressesLetter(action, devices.AgainLetter)
}

// again starts a solo game afresh. A run that was not finished leaves nothing behind.
func (l *Live) again() screens.Reply { return screens.Play(l.match.Plan()) }

func (p *pause) offerAgain() {
	if p.UI.KeyedButton("again", secondButton, p.Devices.LetterHint(devices.AgainLetter), words.StartAgain.String()) {
		p.Next = p.live.again()
	}
}
