package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// modes has a row for each of game.Modes.
var modes = [...]struct {
	look   func(claims) look
	lesson func(*ui.Painter, draw.Vec, Lesson) (call string, lines [3]string)
}{
	game.RaceMode:   {newRace, raceLesson},
	game.DuelMode:   {newDuel, duelLesson},
	game.SprintMode: {newSprint, sprintLesson},
	game.RushMode:   {newRush, rushLesson},
}

// A look is what sets one mode's screen apart. Each mode embeds claims, which
// is the usual board, and overrides what differs.
type look interface {
	layout
	controls
	painter
}

// layout is where a mode's things are.
type layout interface {
	// layBoard and layTile place a new round. jitter gives a seeded offset up to a size.
	layBoard()
	layTile(cell game.Cell, jitter func(most float32) float32)
	stage(*effects.Stage)
	faceRect(game.Seat) draw.Rect
	scoreRect(game.Seat) draw.Rect
	// pointRect is where a mark shows, and idleRect where a press that did nothing does.
	pointRect(game.Seat, game.Cell) draw.Rect
	idleRect(game.Seat) draw.Rect
}

// controls is how a mode follows its players and its rules.
type controls interface {
	// act turns a seat's action into commands, and takesRepeats lets a held button do so too.
	act(seat game.Seat, action input.Action)
	takesRepeats(game.Seat) bool
	decided(game.Event)
	// advance follows time passing in the match.
	advance()
	// gone is the share of the round that is over, for the music.
	gone() float32
	// tally is the figure that leads a seat's results.
	tally(game.Player) (count int, caption string)
}

// painter draws a mode's parts, listed from back to front.
type painter interface {
	drawSky(now time.Duration)
	drawPanelSurface(game.Seat)
	drawFrame()
	// drawVictor shows once the board falls away at the end of a match.
	drawVictor()
	drawTile(game.Cell)
	drawClaims()
	// standsUp reports a tile that has lost its tilt, and stays when the board falls.
	standsUp(game.Cell) bool
	drawCursors(now time.Duration)
	drawNumbers()
	drawPanel(seat game.Seat, paused bool)
	// drawSoloPanel fills the side that has no player.
	drawSoloPanel()
	drawStanding()
	drawCall()
	relaidNote() string
}
