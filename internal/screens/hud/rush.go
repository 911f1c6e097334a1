package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// rush is the usual board, with a clock beside the call and a tug of war over it.
type rush struct{ sharedBoard }

// Clock is where the time left stands.
var Clock = draw.Rect{X: 254, Y: 10, W: 124, H: 60}

func newRush(usual sharedBoard) look { return &rush{usual} }

func (r *rush) layBoard() {
	r.sharedBoard.layBoard()
	r.arena.muteBesidePause = true // the clock has its usual place
}

func (*rush) tally(player game.Player) (int, string) { return player.Hits, words.Tiles.String() }

func (r *rush) drawClock() {
	p, color := r.UI, r.UI.Tile
	if r.isTense() {
		color = gold
	}
	var text [24]byte
	p.Pose = r.Effects.Banner.TickPose(Clock)
	p.Counter(Clock, string(words.AppendClock(text[:0], r.Match.SecondsLeft())), 50, color)
	p.Pose = draw.Pose{}
}

func (r *rush) drawStanding() {
	r.drawClock()
	if !r.Match.HasRivals() {
		r.drawScoreGoals()
	} else {
		r.drawShares(float32(max(r.totalScore(), 1)))
	}
}

func rushLesson(p *ui.Painter, corner draw.Vec, lesson Lesson) (call string, lines [3]string) {
	drawSampleCells(p, corner, lesson.Config, []sampleCell{{12, 0}, {0, 0}, {0, 0}, {47, 0}, {63, 0}, {0, 0}, {88, 0}, {6, 0}})
	goal := words.HowToScoreMost(lesson.Mode.TimeLimit(), lesson.Seats == 1)
	first := words.HowToTapCalls
	if lesson.Daily {
		first = words.HowToDailyBoard
	}
	return "", [...]string{first.String(), words.HowToChain.String(), goal}
}
