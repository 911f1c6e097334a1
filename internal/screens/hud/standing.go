package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var shareBar = draw.Rect{X: boardRect.X, Y: 96, W: boardRect.W, H: 10}

// totalRect is over one end of the share bar, beside the ribbon.
func totalRect(end game.Seat) draw.Rect {
	return draw.Rect{X: shareBar.X + (shareBar.W-116)*float32(end), Y: 66, W: 116, H: 26}
}

// drawStanding is a bar of each side's points. Between two sides, whoever passes
// the mark has the round. Alone, the mark is where the pace to beat is by now.
func (b sharedBoard) drawStanding() {
	config := b.rules.Config()
	points := float32(config.Stake())
	for seat := range b.rules.Seats() {
		points += float32(config.HeadStart(seat))
	}
	b.drawShares(points)
	switch {
	case b.isTeam():
		b.drawTimeGoal()
	case b.Match.IsSolo():
		b.drawPaceMark(points)
	}
}

// isTeam reports whether several players are all on one side.
func (v *View) isTeam() bool { return !v.Match.IsSolo() && !v.Match.HasRivals() }

func (v *View) totalScore() (total int) {
	for seat := range v.rules.Seats() {
		total += v.rules.Player(seat).Score
	}
	return total
}

// drawShares draws each score as a share of so many points. Two sides fill the bar
// from their own ends, and any other number of them from the left.
func (v *View) drawShares(points float32) {
	p, bar, facing := v.UI, shareBar, v.rules.Sides() == 2
	bar.X = v.PanelRect(0).At(1, 0).X + 23
	bar.W = draw.Width - 2*bar.X
	p.Box(bar.Grow(2), 7, p.Ink)
	p.Box(bar, 5, p.Track)
	var fromLeft, fromRight float32
	for seat := range v.rules.Seats() {
		share := bar
		share.W *= float32(v.rules.Player(seat).Score) / points
		if facing && v.rules.Side(seat) == 1 {
			fromRight += share.W
			share.X += bar.W - fromRight
		} else {
			share.X += fromLeft
			fromLeft += share.W
		}
		p.Box(share, 5, p.Seats[seat].Bright)
	}
	if facing {
		v.drawShareMark(0.5)
	}
	if facing && v.rules.Seats() > 2 {
		v.drawTotal(0, v.rules.SideScore(0))
		v.drawTotal(1, v.rules.SideScore(1))
	}
}

func (v *View) drawShareMark(at float32) {
	v.UI.Box(draw.Centered(shareBar.At(at, 0.5), 3, 16), 1.5, v.UI.Tile)
}

func (v *View) drawTotal(end game.Seat, total int) {
	var text [32]byte
	v.UI.Counter(totalRect(end), string(words.AppendTeamScore(text[:0], total)), 22, v.UI.Tile)
}

// drawTimeGoal is a team's time, and the most stars that it can still earn.
func (v *View) drawTimeGoal() {
	var text [32]byte
	v.UI.Counter(totalRect(0), string(words.AppendSeconds(text[:0], v.rules.Now(), 1)), 22, v.UI.Tile)
	var within play.Stars
	for _, goal := range v.Match.Goals() {
		if v.rules.Now() <= goal.Time {
			within++
		}
	}
	if within == 0 {
		return
	}
	p, r := v.UI, totalRect(1)
	DrawStars(&p.Painter, r.At(0.25, 0.5), 9, within)
	p.Label(draw.Rect{X: r.X + 62, Y: r.Y, W: r.W - 62, H: r.H}, words.WholeSeconds(v.Match.Goals()[within-1].Time-500), 20, p.Tile, draw.AlignRight)
}

// drawScoreGoals fills the bar towards the third star, with a star at each goal.
func (v *View) drawScoreGoals() {
	p, goals, total := v.UI, v.Match.Goals(), v.totalScore()
	points := float32(max(goals[len(goals)-1].Score*21/20, v.ToBeat.Result().Points, total, 1))
	v.drawShares(points)
	if v.Match.IsSolo() {
		v.drawPaceMark(points)
	} else {
		v.drawTotal(0, total)
	}
	for _, goal := range goals {
		if goal.Score > 0 {
			DrawStar(&p.Painter, shareBar.At(float32(goal.Score)/points, 0.5), 11, total >= goal.Score)
		}
	}
}

// DrawStars is a row of three stars, of which so many have been earned.
func DrawStars(p *ui.Painter, center draw.Vec, radius float32, earned play.Stars) {
	for star := range play.Stars(len(play.Goals{})) {
		DrawStar(p, center.Add(draw.Vec{X: 2.2 * radius * float32(star-1)}), radius, star < earned)
	}
}

// DrawStar is gold once it has been earned.
func DrawStar(p *ui.Painter, center draw.Vec, radius float32, earned bool) {
	color := p.Track.Mix(p.Quiet, 0.3)
	if earned {
		color = gold
	}
	figures.Star.Draw(p.List, center, 1.35*radius, p.Ink)
	figures.Star.Draw(p.List, center, radius, color)
}
