package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawSoloPanel is a stopwatch, and how the run compares with the best.
func (b sharedBoard) drawSoloPanel() {
	p, panel := b.UI, b.PanelRect(1)
	var text [24]byte
	decimals := 1
	if b.Match.IsOver() {
		decimals = 3
	}
	p.Label(ui.Strip(panel, 136, 30), words.SecondsCaption.String(), 24, p.Tile, draw.AlignCenter)
	p.Counter(ui.Strip(panel, 222, 70), string(words.AppendTime(text[:0], b.rules.Now(), decimals)), 66, p.Tile)
	if b.ToBeat.Splits == nil {
		if b.isLive() {
			p.Paragraph(ui.Strip(panel, 340, 0).Grow(-8), words.SetATime.String(), 18, p.Tile, draw.AlignCenter)
		}
		return
	}
	verdict, color, behind := words.Behind, p.Alert, b.behindBest()
	if behind <= 0 {
		verdict, color = words.Ahead, p.Seats[1].Bright
	}
	if behind != 0 {
		p.Counter(ui.Strip(panel, 356, 50), string(words.AppendGap(text[:0], behind)), 48, color)
		p.Label(ui.Strip(panel, 398, 20), verdict.String(), 16, color, draw.AlignCenter)
	}
	p.Label(ui.Strip(panel, 500, 20), words.TimeToBeat.String(), 15, p.Tile, draw.AlignCenter)
	p.Counter(ui.Strip(panel, 536, 40), string(words.AppendSeconds(text[:0], b.ToBeat.Time(), 3)), 32, p.Tile)
	p.Label(ui.Strip(panel, 572, 20), b.ToBeat.Holder.Shown(), 17, p.Tile, draw.AlignCenter)
}

// behindBest is the gap at the last cell claimed. It grows once the next is overdue.
func (v *View) behindBest() (behind game.Millis) {
	claimed, splits := v.rules.Player(0).Score, v.ToBeat.Splits
	if claimed > 0 {
		behind = v.Match.History.Latest().At - splits[claimed-1]
	}
	if claimed < len(splits) {
		behind = max(behind, v.rules.Now()-splits[claimed])
	}
	return behind
}
