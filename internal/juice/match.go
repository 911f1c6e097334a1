package juice

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Stage is where things rest on the canvas, and each seat's colour.
type Stage struct {
	Board  draw.Rect
	Cell   func(game.Cell) draw.Rect
	Colors [maxSeats]draw.Color
	Solo   bool // one player, who sounds from the middle
}

// matchEffects is what a new match forgets.
type matchEffects struct {
	cells                        [game.Cells]cellEffects
	seats                        [maxSeats]seatEffects
	recentShakes                 float32 // each counts for less as it ages
	lastBoardShake               trigger // on a clock that never stops
	boardShake, windowShake      trigger
	arrival, beat, opening, call trigger
	lastMarked                   game.Cell
}

type cellEffects struct {
	squash, glow, jolt, ripple trigger
	claimedBy                  [maxSeats]bool
}

type seatEffects struct {
	tier, lostTier            game.Tier
	score, flash, shake, loss trigger
	tierUp, coin              trigger
}

// CellPose is a cell's squash and jolt.
func (e *Effects) CellPose(cell game.Cell) draw.Pose {
	c, t, r := &e.match.cells[cell], &e.tuning, e.stage.Cell(cell)
	pose := e.pressPose(r, c.squash, 1)
	if pose == (draw.Pose{}) {
		pose = e.pressPose(r, c.ripple, t.rippleDepth)
	}
	pose.Slide.X = e.swing(t.jolt, c.jolt) * t.jolt.offset
	return pose
}

// ScorePose bumps a seat's score as it rises.
func (e *Effects) ScorePose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].score, e.tuning.textDepth)
}

// TierPose squashes the badge of the tier that a seat has just reached.
func (e *Effects) TierPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].tierUp, 1)
}

// CoinPose squashes the coin for the round that a seat has just won.
func (e *Effects) CoinPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].coin, 1)
}

// CallPose bumps the banner when its words change.
func (e *Effects) CallPose(r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.call, e.tuning.textDepth)
}

// BeatPose squashes the countdown's number.
func (e *Effects) BeatPose(r draw.Rect) draw.Pose { return e.pressPose(r, e.match.beat, 1) }
