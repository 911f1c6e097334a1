package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
)

// SpokenCall is the call for a voice. In Duel a bare number could be one that is on offer.
func (v *View) SpokenCall() string {
	if v.rules.Config().Mode == game.DuelMode {
		return words.SampleFind(v.rules.Call().Operands[0])
	}
	return words.Call(v.rules.Call())
}

// SpokenPrompt is what the screen says between calls, and any choice that is highlighted. Both may be empty.
func (v *View) SpokenPrompt() (heading, choice string) {
	switch stage := v.Match.Stage(); {
	case stage == play.Counting && v.rules.Twist() != game.NoTwist:
		return v.look.heading(), words.Twists[v.rules.Twist()].Name.String()
	case stage == play.Counting:
		return v.look.heading(), ""
	case stage == play.Choosing:
		chooser, offer := v.rules.TwistChoice()
		twist := words.Twists[offer[v.Match.HighlightedTwist()]]
		return words.Picks(v.name(chooser)), words.Labelled(twist.Name.String(), twist.Note.String())
	case v.Match.IsOver() && v.Match.Winner() == game.Nobody:
		return words.Draw.String(), ""
	case v.Match.IsOver():
		return v.Verdict(), ""
	case v.rules.Config().Mode == game.DuelMode && v.rules.Turn().Stage == game.Picking:
		turn := v.rules.Turn()
		return words.Picks(v.name(turn.Caller)), turn.Offer[turn.Highlighted].Text()
	}
	return "", ""
}

// SpokenStakes is what the ribbon says.
func (v *View) SpokenStakes() string { return v.look.stakes().text }
