package match

import (
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// drawPartyBanner says which of a party's games is being counted down to.
func (l *Live) drawPartyBanner() {
	if l.PartyGame > 0 && l.match.Stage() == play.Counting {
		billing := words.PartyBilling(l.PartyGame, tournament.Games, l.match.Rules.Config().Mode)
		figures.Banner(l.UI.List, draw.Centered(draw.Vec{X: draw.Width / 2, Y: 250}, 660, 84), billing, l.UI.Accent().Bright, 1)
	}
}

// leaveLabel names what a player gives up by leaving.
func (l *Live) leaveLabel() words.Text {
	if l.PartyGame > 0 {
		return words.PartyLeave
	}
	return words.LeaveMatch
}
