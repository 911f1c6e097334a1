package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Stage is where things rest on the canvas, and each seat's colour.
type Stage struct {
	Board  draw.Rect
	Cell   func(game.Cell) draw.Rect
	Colors [maxSeats]draw.Color
	Solo   bool    // one player, who sounds from the middle
	Sheets *Sheets // only in Duel
	// Oversize is how much wider the cells are than Race's, as a share. A large tile gets
	// a wider burst, to clear it, and a shallower squash, whose edges sweep no further.
	Oversize float32
}

// matchEffects is what a new match forgets.
type matchEffects struct {
	cells                        [game.MostCells]cellEffects
	seats                        [maxSeats]seatEffects
	recentShakes                 float32 // each counts for less as it ages
	lastBoardShake               trigger // on a clock that never stops
	boardShake, windowShake      trigger
	arrival, beat, opening, call trigger
	stop                         trigger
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

	// Only Duel has these.
	squares   [game.Squares]cellEffects
	shakeSize shakeSize
	heart     trigger
	sinceBeat int // marks
}

// CellPose is a cell's squash and jolt.
func (e *Effects) CellPose(cell game.Cell) draw.Pose {
	c, jolt := &e.match.cells[cell], e.tuning.jolt
	pose := e.claimPose(e.stage.Cell(cell), c)
	pose.Stretch = pose.Stretch.Mul(1 / (1 + e.stage.Oversize))
	pose.Slide.X = e.swing(jolt, c.jolt) * jolt.offset
	return pose
}

func (e *Effects) claimPose(r draw.Rect, c *cellEffects) draw.Pose {
	if pose := e.pressPose(r, c.squash, 1); pose != (draw.Pose{}) {
		return pose
	}
	return e.pressPose(r, c.ripple, e.tuning.rippleDepth)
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
