package hud

import (
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Race has the usual look, with nothing added.
func newRace(usual sharedBoard) look { return usual }

func raceLesson(p *ui.Painter, corner draw.Vec, lesson Lesson) (call string, lines [3]string) {
	SampleBoard(p, corner, lesson.Config)
	return "", [...]string{words.HowToTapCalls.String(), words.HowToLockout.String(), lesson.goal()}
}
