package results

import (
	"time"

	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// A solo game's result has its grade over a lower chart.
var (
	gradeCard  = draw.Rect{X: 316, Y: 176, W: 648, H: 172}
	soloChart  = draw.Rect{X: 316, Y: 360, W: 648, H: 162}
	comboStamp = draw.Rect{X: 650, Y: 204, W: 260, H: 44}
)

// starGap is the time from one star to the next, and from the last to the stamp of a full combo.
const starGap = 280 * time.Millisecond

// grade is how far a solo result's prizes have come in.
type grade struct {
	stars     play.Stars
	isStamped bool
	next      time.Duration
}

func starRect(star play.Stars) draw.Rect {
	center, size := gradeCard.At(0, 0).Add(draw.Vec{X: 66 + 88*float32(star), Y: 82}), float32(72)
	if star == 1 {
		center.Y, size = center.Y-8, 84
	}
	return draw.Centered(center, size, size)
}

// awardStars brings them in one at a time once the figures have counted up, and reports whether it is done.
func (r *results) awardStars(now time.Duration) (done bool) {
	g := &r.grade
	for r.Feedback.CountUp() == 1 && now >= g.next {
		switch {
		case g.stars < r.match.Stars():
			r.Feedback.Prize(int(g.stars), starRect(g.stars))
			g.stars++
		case !g.isStamped && r.match.IsFullCombo():
			r.Feedback.Prize(len(play.Goals{}), comboStamp)
			g.isStamped = true
		default:
			return true
		}
		if r.Effects.Liveliness() > 0 {
			g.next = now + starGap
		}
	}
	return false
}

func (r *results) drawGrade() {
	p := r.UI
	p.Card(gradeCard, cardRadius, p.Panel)
	p.Tell(starRect(0), words.StarsWon(int(r.match.Stars())), 0)
	script := p.Unspoken()
	for i, goal := range r.match.Goals() {
		place, isEarned := starRect(play.Stars(i)), play.Stars(i) < r.grade.stars
		p.Pose = r.Feedback.PrizePose(i, place)
		hud.DrawStar(&p.Painter, place.Center(), place.W/2, isEarned)
		p.Pose = draw.Pose{}
		p.Label(draw.Rect{X: place.Center().X - 42, Y: gradeCard.Y + 130, W: 84, H: 24}, hud.GoalFigure(goal), 19, p.Quiet, draw.AlignCenter)
	}
	p.Respeak(script)
	column := draw.Rect{X: 612, Y: comboStamp.Y, W: 336, H: comboStamp.H}
	if r.grade.isStamped {
		p.Pose = r.Feedback.PrizePose(len(play.Goals{}), comboStamp)
		p.Tell(comboStamp, words.FullCombo.String(), 0)
		figures.Stamp(p.List, comboStamp, words.FullCombo.String(), figures.Golden)
		p.Pose = draw.Pose{}
	} else if r.grade.stars == r.match.Stars() {
		p.Label(column, words.SoloStars[r.grade.stars].String(), 30, p.Tile, draw.AlignCenter)
	}
	p.Label(ui.Strip(column, 270, 18), words.NextGoal.String(), 14, p.Quiet, draw.AlignCenter)
	column.Y, column.H = 280, 56
	p.Caption(column, r.goal, 26, ui.Gold)
}

// nextGoal is the nearest thing that a solo run left to do.
func (r *results) nextGoal() string {
	m, toBeat := r.match, r.view.ToBeat
	isAhead := toBeat.Pace == nil || m.LeadOver(toBeat.Result()) > 0
	switch goals, stars := m.Goals(), int(m.Stars()); {
	case toBeat.IsFriend && !isAhead:
		return words.GoalFriend(r.figure(toBeat.Result()))
	case stars < len(goals):
		return words.NextStar(goals[stars].Score, goals[stars].Time)
	case !m.IsFullCombo():
		return words.GoalFullCombo.String()
	case !isAhead:
		return words.GoalBest(r.figure(toBeat.Result()))
	}
	return words.GoalBest(r.figure(r.result()))
}

func (r *results) result() play.Checkpoint {
	return play.Checkpoint{At: r.match.Rules.Now(), Points: r.match.Rules.SideScore(0)}
}

// figure is the half of a result that counts in this game.
func (r *results) figure(result play.Checkpoint) string {
	if r.outcome.Course.IsScored() {
		return words.Points(result.Points)
	}
	return words.Seconds(result.At)
}
