package hud

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var (
	ribbonRect = draw.Rect{X: 380, Y: 62, W: 520, H: 40}
	gold       = draw.Hex(0xFFE36E)
	tenseSky   = draw.Hex(0x47123F)
)

// stakes are why this part of the match matters more. They have no text in ordinary play.
type stakes struct {
	text  string
	color draw.Color
	music audio.Stakes
}

func (v *View) stakes() stakes {
	switch contender, count := v.atMatchPoint(); {
	case v.Match.IsOver():
	case v.rules.IsSuddenDeath():
		return stakes{words.SuddenDeath.String(), gold, audio.InLastSeconds}
	case v.rules.IsDoubled():
		return stakes{words.DoublePoints.String(), gold, audio.InLastSeconds}
	case v.rules.IsVictoryLap():
		leader := v.Match.History.Latest().Leader()
		return stakes{words.VictoryLap(v.SideName(leader)), v.UI.Seats[leader].Bright, audio.OnVictoryLap}
	case count > 1:
		return stakes{words.FinalRound.String(), v.UI.Tile, audio.AtMatchPoint}
	case count == 1:
		return stakes{words.MatchPoint(v.SideName(contender)), v.UI.Seats[contender].Bright, audio.AtMatchPoint}
	}
	return stakes{}
}

// atMatchPoint counts the sides that need one more round, in a match of several, and names one.
func (v *View) atMatchPoint() (contender game.Seat, count int) {
	for seat := range v.rules.Sides() {
		if won := v.rules.Player(seat).RoundsWon; won > 0 && won == v.rules.RoundsToWin()-1 {
			contender, count = seat, count+1
		}
	}
	return contender, count
}

func (v *View) raiseStakes(cue audio.Cue) { v.Effects.Moments.Raise(cue, ribbonRect) }

func (v *View) drawRibbon() {
	if stakes := v.stakes(); stakes.text != "" {
		v.UI.Pose = v.Effects.Moments.RibbonPose(ribbonRect)
		figures.Banner(v.UI.List, ribbonRect, stakes.text, stakes.color, v.Effects.Moments.Ribbon())
		v.UI.Pose = draw.Pose{}
	}
}
