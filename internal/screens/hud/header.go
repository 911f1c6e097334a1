package hud

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

var (
	// Banner is where the call stands.
	Banner   = draw.Rect{X: 390, Y: 8, W: 500, H: 58}
	shareBar = draw.Rect{X: boardRect.X, Y: 96, W: boardRect.W, H: 10}
)

// These show for so long. Unlike sounds and bumps, no setting turns them off.
const (
	newCallTime    game.Millis = 800
	relaidNoteTime game.Millis = 1800
)

func (v *View) drawHeader(callShown bool) {
	v.look.drawStanding()
	v.drawRibbon()
	v.drawHoppingCrown()
	v.drawBanner(callShown)
	if p := v.UI; callShown && v.rules.Now()-v.relaidAt < relaidNoteTime {
		note := draw.Centered(shareBar.Center(), 280, 22).Move(0, 4)
		p.Box(note, 13, p.Tile)
		p.Label(note, v.look.relaidNote(), 16, p.Ink, draw.AlignCenter)
	}
}

func (v *View) drawBanner(callShown bool) {
	p, text, winner := v.UI, Banner.Grow(-20), v.Match.Winner()
	p.Pose = v.Effects.Banner.CallPose(Banner)
	switch {
	case v.Match.IsOver() && winner != game.Nobody:
		p.Box(Banner, 20, p.Seats[winner].Bright)
		p.Label(text, v.Verdict(), 36, p.Ink, draw.AlignCenter)
	case v.Match.IsOver():
		p.Card(Banner, 20, p.Panel)
		p.Label(text, words.Draw.String(), 36, p.Tile, draw.AlignCenter)
	case !callShown:
		p.Card(Banner, 20, p.Panel)
		p.Label(text, words.Round(v.rules.Round()), 36, p.Quiet, draw.AlignCenter)
	default:
		v.look.drawCall()
	}
	p.Pose = draw.Pose{}
}

func (c claims) drawCall() {
	p := c.UI
	p.Card(Banner, 20, p.Panel)
	if c.rules.Now()-c.rules.Call().Since < newCallTime {
		p.Outline(Banner, 20, 4, p.Tile)
	}
	DrawCall(&p.Painter, Banner, c.rules.Call(), c.rules.Config().Highest())
}

// drawStanding is a bar that fills from each player's end. Whoever passes the mark has the
// round. Alone, the mark is where the best run was by now.
func (c claims) drawStanding() {
	config := c.rules.Config()
	points := float32(config.Stake())
	for seat := range c.rules.Seats() {
		points += float32(config.HeadStart(seat))
	}
	c.drawShares(points)
	switch {
	case !c.Match.IsSolo():
		c.drawShareMark(0.5)
	case c.ToBeat.Splits != nil:
		claimed, _ := slices.BinarySearch(c.ToBeat.Splits, c.rules.Now())
		c.drawShareMark(float32(claimed) / points)
	}
}

// drawShares draws each score as a share of so many points.
func (v *View) drawShares(points float32) {
	p, shareBar := v.UI, shareBar
	shareBar.X = v.PanelRect(0).At(1, 0).X + 23
	shareBar.W = draw.Width - 2*shareBar.X
	p.Box(shareBar.Grow(2), 7, p.Ink)
	p.Box(shareBar, 5, p.Track)
	for seat := range v.rules.Seats() {
		share := shareBar
		share.W *= float32(v.rules.Player(seat).Score) / points
		p.Box(share.Move(float32(seat)*(shareBar.W-share.W), 0), 5, p.Seats[seat].Bright)
	}
}

func (v *View) drawShareMark(at float32) {
	v.UI.Box(draw.Centered(shareBar.At(at, 0.5), 3, 16), 1.5, v.UI.Tile)
}
