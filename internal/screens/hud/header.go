package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// Banner is where the call stands.
var Banner = draw.Rect{X: 390, Y: 8, W: 500, H: 58}

// These show for so long. Unlike sounds and bumps, no setting turns them off.
const (
	newCallTime    game.Millis = 800
	relaidNoteTime game.Millis = 1800
)

func (v *View) drawHeader(callShown bool) {
	v.UI.Outlined = true
	v.look.drawStanding()
	v.UI.Outlined = false
	if callShown && v.rules.Now()-v.relaidAt < relaidNoteTime {
		v.drawRelaidNote()
	} else if !v.drawHeadline() {
		v.drawRibbon()
	}
	v.drawHoppingCrown()
	v.look.drawBanner(callShown)
}

func (v *View) drawRelaidNote() {
	p, text := v.UI, v.look.relaidNote()
	plate, line := v.fitHeadline(text, 22, 18, 18)
	p.Box(plate.Grow(3), 15, p.Ink)
	p.Box(plate, 12, p.Tile)
	p.Text(line.Center(), text, draw.Style{Size: 22, Color: p.Ink, Fit: line.W})
}

func (v *View) drawBanner(callShown bool) {
	p, text, winner := v.UI, Banner.Grow(-20), v.Match.Winner()
	p.Pose = v.Effects.Banner.CallPose(Banner)
	switch {
	case v.fellShort():
		p.Card(Banner, 20, p.Panel)
		p.Label(text, v.Verdict(), 36, p.Tile, draw.AlignCenter)
	case v.Match.IsOver() && winner != game.Nobody:
		p.Box(Banner, 20, p.Seats[winner].Bright)
		p.Label(text, v.Verdict(), 36, p.Ink, draw.AlignCenter)
	case v.Match.IsOver():
		p.Card(Banner, 20, p.Panel)
		p.Label(text, words.Draw.String(), 36, p.Tile, draw.AlignCenter)
	case !callShown:
		p.Card(Banner, 20, p.Panel)
		p.Label(text, v.look.heading(), 36, p.Quiet, draw.AlignCenter)
	default:
		v.look.drawCall()
	}
	p.Pose = draw.Pose{}
}

func (b sharedBoard) drawCall() {
	p := b.UI
	p.Card(Banner, 20, p.Panel)
	if b.rules.Now()-b.rules.Call().Since < newCallTime {
		p.Outline(Banner, 20, 4, p.Tile)
	}
	if b.isBlurred() {
		drawCallWords(&p.Painter, Banner, b.rules.Call())
		return
	}
	DrawCall(&p.Painter, Banner, b.rules.Call(), b.rules.Config().Highest())
}
