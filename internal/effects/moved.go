package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// These are the names that internal/app still calls. Each has moved to one of the parts.

// Player is now Speaker.
type Player = Speaker

// Played counts the sounds so far.
func (e *Effects) Played() int { return e.voice.played }

// TierName is the word for a tier.
func TierName(tier game.Tier) string {
	return [...]string{"STREAK", "WARM", "HOT", "BLAZING", "ON FIRE"}[tier]
}

// CellPose is now Board.Pose.
func (e *Effects) CellPose(cell game.Cell) draw.Pose { return e.Board.Pose(cell) }

// CellGlow is now Board.Glow.
func (e *Effects) CellGlow(cell game.Cell) float32 { return e.Board.Glow(cell) }

// Reveal is now Board.Reveal.
func (e *Effects) Reveal(cell game.Cell) { e.Board.Reveal(cell) }

// PanelColor is now Panels.Color.
func (e *Effects) PanelColor(seat game.Seat, base draw.Color) draw.Color {
	return e.Panels.Color(seat, base)
}

// ScorePose is now Panels.ScorePose.
func (e *Effects) ScorePose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.Panels.ScorePose(seat, r)
}

// TierPose is now Panels.TierPose.
func (e *Effects) TierPose(seat game.Seat, r draw.Rect) draw.Pose { return e.Panels.TierPose(seat, r) }

// CoinPose is now Panels.CoinPose.
func (e *Effects) CoinPose(seat game.Seat, r draw.Rect) draw.Pose { return e.Panels.CoinPose(seat, r) }

// Beat is now Banner.Beat.
func (e *Effects) Beat() { e.Banner.Beat() }

// Go is now Banner.Go.
func (e *Effects) Go() { e.Banner.Go() }

// CallPose is now Banner.CallPose.
func (e *Effects) CallPose(r draw.Rect) draw.Pose { return e.Banner.CallPose(r) }

// BeatPose is now Banner.BeatPose.
func (e *Effects) BeatPose(r draw.Rect) draw.Pose { return e.Banner.BeatPose(r) }

// SquarePose is now Squares.Pose.
func (e *Effects) SquarePose(seat game.Seat, square game.Cell) draw.Pose {
	return e.Squares.Pose(seat, square)
}

// SquareGlow is now Squares.Glow.
func (e *Effects) SquareGlow(seat game.Seat, square game.Cell) float32 {
	return e.Squares.Glow(seat, square)
}

// StopPose is now Squares.StopPose.
func (e *Effects) StopPose(r draw.Rect) draw.Pose { return e.Squares.StopPose(r) }

// HeartPose is now Squares.HeartPose.
func (e *Effects) HeartPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.Squares.HeartPose(seat, r)
}

// Tick is now Menu.Tick.
func (e *Effects) Tick() { e.Menu.Tick() }

// Settle is now Menu.Settle.
func (e *Effects) Settle() { e.Menu.Settle() }

// Enter is now Menu.Enter.
func (e *Effects) Enter() { e.Menu.Enter() }

// StartCount is now Menu.StartCount.
func (e *Effects) StartCount() { e.Menu.StartCount() }

// Tap is now Menu.Tap.
func (e *Effects) Tap(r draw.Rect) { e.Menu.Tap(r) }

// Bend is now Menu.Bend.
func (e *Effects) Bend(r draw.Rect) { e.Menu.Bend(r) }

// Record is now Menu.Record.
func (e *Effects) Record(r draw.Rect) { e.Menu.Record(r) }

// Toy is now Menu.Toy.
func (e *Effects) Toy(r draw.Rect, seat game.Seat, streak game.Streak) { e.Menu.Toy(r, seat, streak) }

// Sample is now Menu.Sample.
func (e *Effects) Sample(r draw.Rect, seat game.Seat, streak game.Streak) {
	e.Menu.Sample(r, seat, streak)
}

// TapPose is now Menu.TapPose.
func (e *Effects) TapPose(r draw.Rect) draw.Pose { return e.Menu.TapPose(r) }

// SampleColor is now Menu.SampleColor.
func (e *Effects) SampleColor(base draw.Color) draw.Color { return e.Menu.SampleColor(base) }

// Shrug is now Menu.Shrug.
func (e *Effects) Shrug(seat game.Seat, r draw.Rect) { e.Menu.Shrug(seat, r) }

// CountUp is now Menu.CountUp.
func (e *Effects) CountUp() float32 { return e.Menu.CountUp() }
