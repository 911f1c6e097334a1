package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// modes has a row for each mode. Little hunters has no lobby, and so no lesson.
var modes = [...]struct {
	look   func(sharedBoard) look
	lesson func(*ui.Painter, draw.Vec, Lesson) (call string, lines [3]string) // no call in a mode that UsesCalls
}{
	game.RaceMode:   {newRace, raceLesson},
	game.DuelMode:   {newDuel, duelLesson},
	game.SprintMode: {newSprint, sprintLesson},
	game.RushMode:   {newRush, rushLesson},

	game.LittleMode: {look: newLittle},
}

// A look is what sets one mode's screen apart. Each mode embeds sharedBoard, which
// is the usual board, and overrides what differs.
type look interface {
	// tally is the figure that leads a seat's results.
	tally(game.Player) (count int, caption string)
	// note is told each event.
	note(game.Event)
	// heading stands in the call's place until play opens, and verdict once the round has ended.
	heading() string
	verdict() string
	stakes() stakes

	// layBoard and layTile place a new round. jitter gives a seeded offset up to a size.
	layBoard()
	layTile(cell game.Cell, jitter func(most float32) float32)
	stage(*effects.Stage)
	panelLayout(game.Seat) panelLayout
	// aim adds a mode's own targets to what a pointer is over on the board.
	aim(_ game.Seat, pointer draw.Vec, board play.Aim) play.Aim
	idleRect(_ game.Seat, pointer draw.Vec) draw.Rect

	// The rest draw a mode's parts, and are listed from back to front.
	drawSky(now time.Duration)
	drawPanelSurfaces(now time.Duration)
	drawPanelSurface(game.Seat)
	drawBoard()
	// drawClaimSign reports whether a claimed tile shows something in place of its owner's emblem.
	drawClaimSign(game.Cell, game.Seat) bool
	// drawWinner shows once the board falls away at the end of a match.
	drawWinner()
	// standsUp reports a tile that has lost its tilt, and stays when the board falls.
	standsUp(game.Cell) bool
	// hunts reports a seat whose cursor belongs on the board just now.
	hunts(game.Seat) bool
	drawNumbers()
	drawPanels(paused bool)
	drawPanel(seat game.Seat, paused bool)
	// drawSoloPanel fills the side that has no player.
	drawSoloPanel()
	drawStanding()
	// drawNews reports whether anything that a player has just done takes the headline.
	drawNews() bool
	drawBanner(callShown bool)
	drawCall()
	relaidNote() string
}
