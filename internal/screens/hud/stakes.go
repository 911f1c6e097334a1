package hud

import (
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var (
	ribbonRect = draw.Rect{X: 380, Y: 64, W: 520, H: 40}
	gold       = ui.Gold
	tenseSky   = draw.Hex(0x47123F)
)

// stakes are why this part of the match matters more. They have no text in ordinary play.
type stakes struct {
	text  string
	color draw.Color
}

func (b sharedBoard) stakes() stakes {
	switch contender, count := b.Match.AtMatchPoint(); {
	case b.Match.IsOver():
	case b.rules.IsSuddenDeath():
		return stakes{words.SuddenDeath.String(), gold}
	case b.rules.IsDoubled():
		return stakes{words.DoublePoints.String(), gold}
	case b.rules.IsVictoryLap():
		leader := b.Match.History.Latest().Leader()
		return stakes{words.VictoryLap(b.SideName(leader)), b.UI.Seats[leader].Bright}
	case count > 1:
		return stakes{words.FinalRound.String(), b.UI.Tile}
	case count == 1:
		return stakes{words.MatchPoint(b.SideName(contender)), b.UI.Seats[contender].Bright}
	}
	return stakes{}
}

// isTense reports the last seconds of a timed round, and what follows a tie.
func (v *View) isTense() bool {
	return !v.Match.IsOver() && (v.rules.IsDoubled() || v.rules.IsSuddenDeath())
}

func (v *View) drawRibbon() {
	if stakes := v.look.stakes(); stakes.text != "" {
		v.UI.Pose = v.Effects.Moments.RibbonPose(ribbonRect)
		figures.Banner(v.UI.List, ribbonRect, stakes.text, stakes.color, v.Effects.Moments.Ribbon())
		v.UI.Pose = draw.Pose{}
	}
}
