package hud

import (
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var (
	ribbonRect = draw.Rect{X: 380, Y: 64, W: 520, H: 40}
	gold       = draw.Hex(0xFFE36E)
	tenseSky   = draw.Hex(0x47123F)
)

// stakes are why this part of the match matters more. They have no text in ordinary play.
type stakes struct {
	text  string
	color draw.Color
}

func (v *View) stakes() stakes {
	switch contender, count := v.Match.AtMatchPoint(); {
	case v.Match.IsOver():
	case v.rules.IsSuddenDeath():
		return stakes{words.SuddenDeath.String(), gold}
	case v.rules.IsDoubled():
		return stakes{words.DoublePoints.String(), gold}
	case v.rules.IsVictoryLap():
		leader := v.Match.History.Latest().Leader()
		return stakes{words.VictoryLap(v.SideName(leader)), v.UI.Seats[leader].Bright}
	case count > 1:
		return stakes{words.FinalRound.String(), v.UI.Tile}
	case count == 1:
		return stakes{words.MatchPoint(v.SideName(contender)), v.UI.Seats[contender].Bright}
	}
	return stakes{}
}

func (v *View) drawRibbon() {
	if stakes := v.stakes(); stakes.text != "" {
		v.UI.Pose = v.Effects.Moments.RibbonPose(ribbonRect)
		figures.Banner(v.UI.List, ribbonRect, stakes.text, stakes.color, v.Effects.Moments.Ribbon())
		v.UI.Pose = draw.Pose{}
	}
}
