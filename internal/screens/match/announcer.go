package match

import (
	"numberhunt/game"
	"numberhunt/internal/play"
)

// announced is what has been said aloud of a live match.
type announced struct {
	call                   game.Call
	prompt, detail, stakes string
}

// announce says what has changed: the call, and for someone who hears everything, what else the screen asks or tells.
func (l *Live) announce() {
	was, now := l.announced, announced{}
	if l.match.Stage() == play.Playing { // so the call comes again after a pause
		now.call = l.match.Rules.Call()
	}
	if now.call != was.call && now.call.Kind != game.NoCall {
		l.Narrator.Call(l.view.SpokenCall())
	}
	if l.Narrator.ReadsAll() {
		heading, detail := l.view.SpokenPrompt()
		if l.Party != nil && l.match.Stage() == play.Counting {
			heading = l.partyBilling()
		}
		if now.prompt = heading; heading != was.prompt {
			l.Narrator.Say(heading)
		}
		if now.detail = detail; detail != was.detail {
			l.Narrator.Say(detail)
		}
		if now.stakes = was.stakes; l.Narrator.IsQuiet() && l.view.SpokenStakes() != was.stakes {
			now.stakes = l.view.SpokenStakes()
			l.Narrator.Say(now.stakes)
		}
	}
	l.announced = now
}
