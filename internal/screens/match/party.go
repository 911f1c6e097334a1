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
	if l.Party == nil || l.match.Stage() != play.Counting {
		return
	}
	p, banner, played := l.UI, draw.Centered(draw.Vec{X: draw.Width / 2, Y: 250}, 660, 84), l.Party.Played()
	figures.Banner(p.List, banner, l.partyBilling(), p.Accent().Bright, 1)
	if l.Party.IsDouble(played) {
		figures.Stamp(p.List, draw.Centered(banner.At(0.5, 0), 380, 52).Move(0, -40), words.PartyCountsDouble.String(), figures.Golden)
	}
}

func (l *Live) partyBilling() string {
	return words.PartyBilling(l.Party.Played()+1, tournament.Games, l.Party.Next().Mode)
}

// leaveLabel names what a player gives up by leaving.
func (l *Live) leaveLabel() words.Text {
	if l.LeaveLabel != nil {
		return l.LeaveLabel()
	}
	if l.Party != nil {
		return words.PartyLeave
	}
	return words.LeaveMatch
}
