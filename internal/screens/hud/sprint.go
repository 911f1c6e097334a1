package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// sprint is a square table of large tiles, with the next number as its call.
type sprint struct{ sharedBoard }

func newSprint(usual sharedBoard) look { return sprint{usual} }

func (s sprint) layBoard() {
	s.sharedBoard.layBoard()
	a := &s.arena
	side := float32(a.grid.Columns)
	a.gap = 5 + 20/side
	pitch := min((boardRect.H+a.gap)/side, 150)
	a.tileSize, a.reach = draw.Vec{X: pitch - a.gap, Y: pitch - a.gap}, a.gap/2
	a.board = draw.Centered(boardRect.Center(), side*pitch-a.gap, side*pitch-a.gap)
}

func (s sprint) drawCall() {
	p := s.UI
	p.Card(Banner, 20, p.Panel)
	s.drawExactCall(words.NextCaption.String(), p.Quiet)
}

func sprintLesson(p *ui.Painter, corner draw.Vec, lesson Lesson) (call string, lines [3]string) {
	next, order, catch := game.Number(4), words.HowToCountUp(lesson.Stake()), words.HowToLockout
	if lesson.Table.Reverse {
		next, order = 9, words.HowToCountDown(lesson.Stake())
	}
	if lesson.Twist == game.LookAlikes {
		order = words.HowToFollowCalls.String()
	}
	if lesson.Daily {
		catch = words.HowToDailyTable
	}
	drawSampleCells(p, corner, lesson.Config, []sampleCell{{7, 0}, {0, 0}, {5, 0}, {0, 1}, {0, 0}, {8, 0}, {next, 0}, {6, 0}})
	return words.SampleNext(sampleNumber(next, lesson.Twist)), [...]string{order, catch.String(), lesson.goal()}
}
