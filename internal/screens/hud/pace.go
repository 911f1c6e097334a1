package hud

import (
	"math"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Run is a finished solo round: a record's, or that of a friend who sent a challenge. It is zero if there is none.
type Run struct {
	Holder   seating.Name
	IsFriend bool
	Pace     play.Pace
}

// Result is the run's score and time, which are zero if there is no run.
func (r Run) Result() play.Checkpoint {
	if r.Pace == nil {
		return play.Checkpoint{}
	}
	return r.Pace.End()
}

// paceToBeat is that of the run to beat, or failing that the next star's, which it builds in the room that it is given.
func (v *View) paceToBeat(room play.Pace) play.Pace {
	goals := v.Match.Goals()
	if v.ToBeat.Pace != nil || goals == (play.Goals{}) {
		return v.ToBeat.Pace
	}
	var next play.Stars // against the clock, the first stays the next until the end
	if v.isForScore() {
		next = min(v.Match.Stars(), play.Stars(len(goals)-1))
	}
	return goals[next].AppendPace(room, v.rules.Config())
}

func (v *View) isForScore() bool { return v.rules.Config().Mode.TimeLimit() > 0 }

// drawSoloPanel is whom the player is up against, how the two stand, and what each star takes.
func (b sharedBoard) drawSoloPanel() {
	p, panel := b.UI, b.PanelRect(1)
	var text [24]byte
	if !b.isForScore() {
		decimals := 1
		if b.Match.IsOver() {
			decimals = 3
		}
		p.Counter(ui.Strip(panel, 84, 64), string(words.AppendTime(text[:0], b.rules.Now(), decimals)), 60, p.Tile)
		p.Label(ui.Strip(panel, 130, 22), words.SecondsCaption.String(), 17, p.Quiet, draw.AlignCenter)
	}
	var room [2]play.Checkpoint
	if pace := b.paceToBeat(room[:0]); pace != nil {
		b.drawTarget(panel, pace.End())
		b.drawLanes(panel, pace)
		b.drawGap(panel, pace)
	}
	b.drawStarLadder(panel)
	if key := b.Devices.LetterHint(devices.AgainLetter); b.MayRestart && key != input.NoControl {
		plate := draw.Rect{X: panel.X + 16, Y: 642, W: panel.W - 32, H: 44} // for it to be read over flames
		p.Box(plate, 16, p.Ink)
		p.HintIn(plate.Grow(-8), key, words.StartAgain.String())
	}
}

func (v *View) drawTarget(panel draw.Rect, result play.Checkpoint) {
	p, whose := v.UI, words.NextStarIs.String()
	if v.ToBeat.IsFriend {
		whose = words.YourFriend.String()
	} else if v.ToBeat.Pace != nil {
		whose = words.BestOf(v.ToBeat.Holder.Shown())
	}
	if v.isForScore() {
		p.Caption(ui.Strip(panel, 116, 56), whose, 24, p.Tile)
		p.Counter(ui.Strip(panel, 196, 70), words.Count(result.Points), 84, p.Tile)
		return
	}
	var text [24]byte
	p.Caption(ui.Strip(panel, 188, 44), whose, 20, p.Tile)
	p.Counter(ui.Strip(panel, 228, 40), string(words.AppendSeconds(text[:0], result.At, 3)), 32, p.Tile)
}

// drawLanes is a little race between the player and the pace.
func (v *View) drawLanes(panel draw.Rect, pace play.Pace) {
	p, score := v.UI, float32(v.rules.Player(0).Score)
	finish := max(float32(pace.End().Points), score, 1)
	lane := func(y, points float32, color draw.Color) (head draw.Vec) {
		track := draw.Centered(ui.Strip(panel, y, 0).Center(), panel.W-60, 8)
		p.Box(track.Grow(2), 6, p.Ink)
		p.Box(track, 4, p.Track)
		track.W *= points / finish
		p.Box(track, 4, color)
		return track.At(1, 0.5)
	}
	p.Badge(0, lane(286, score, p.Seats[0].Bright), 14)
	rival := lane(322, pace.PointsBy(v.rules.Now()), p.Quiet)
	switch {
	case v.ToBeat.IsFriend:
		figures.Face{Look: p.Looks[1], Grin: 0.6}.Draw(p.List, rival, 26)
	case v.ToBeat.Pace != nil:
		figures.Crown(p.List, rival.Add(draw.Vec{Y: 9}), 28, 0)
	default:
		DrawStar(&p.Painter, rival, 13, true)
	}
}

func (v *View) drawGap(panel draw.Rect, pace play.Pace) {
	p, score := v.UI, v.rules.Player(0).Score
	var text [32]byte
	behind := int(v.timeBehind(pace))
	gap := words.AppendGap(text[:0], game.Millis(behind))
	if v.isForScore() {
		if score > pace.End().Points {
			figures.Stamp(p.List, draw.Centered(ui.Strip(panel, 404, 0).Center(), 184, 46), words.Beaten.String(), p.Looks[0])
			return
		}
		behind = int(math.Round(float64(pace.PointsBy(v.rules.Now())))) - score
		gap = words.AppendLead(text[:0], -behind)
	}
	verdict, color := words.Behind, p.Alert
	if behind < 0 {
		verdict, color = words.Ahead, p.Seats[1].Bright
	}
	if behind != 0 {
		p.Counter(ui.Strip(panel, 392, 50), string(gap), 48, color)
		p.Label(ui.Strip(panel, 432, 20), verdict.String(), 16, color, draw.AlignCenter)
	}
}

// timeBehind is the gap at the last tile taken. It grows once the next is overdue.
func (v *View) timeBehind(pace play.Pace) (behind game.Millis) {
	taken := v.rules.Player(0).Score
	if taken > 0 {
		behind = v.Match.History.Latest().At - pace.TimeOf(taken)
	}
	if taken < pace.End().Points {
		behind = max(behind, v.rules.Now()-pace.TimeOf(taken+1))
	}
	return behind
}

// drawStarLadder lights the scores that have been reached, and the times that can still be met.
func (v *View) drawStarLadder(panel draw.Rect) {
	p, goals := v.UI, v.Match.Goals()
	if goals == (play.Goals{}) {
		return
	}
	plate := draw.Rect{X: panel.X + 16, Y: 488, W: panel.W - 32, H: 124}
	p.Box(plate, 16, p.Ink)
	for i, goal := range goals {
		row := ui.Strip(plate, plate.Y+plate.H-26-36*float32(i), 28)
		isLit := v.isForScore() && v.rules.Player(0).Score >= goal.Score || v.rules.Now() <= goal.Time
		for star := range i + 1 {
			DrawStar(&p.Painter, row.At(0, 0.5).Add(draw.Vec{X: 12 + 24*float32(star)}), 11, isLit)
		}
		row.X, row.W = row.X+78, row.W-80
		p.Label(row, GoalFigure(goal), 21, p.Tile, draw.AlignRight)
	}
}

// GoalFigure is what a star takes, in few signs. Whoever meets the figure has met the goal.
func GoalFigure(goal play.Goal) string {
	if goal.Time > 0 {
		return words.WholeSeconds(goal.Time - 500)
	}
	return words.Count(goal.Score)
}

// drawPaceMark shows on the share bar where the pace is by now.
func (v *View) drawPaceMark(points float32) {
	var room [2]play.Checkpoint
	if pace := v.paceToBeat(room[:0]); pace != nil {
		v.drawShareMark(pace.PointsBy(v.rules.Now()) / points)
	}
}
