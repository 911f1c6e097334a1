package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Sheets is where a Duel's two sides are. Every effect stays on its player's
// side: the hunter's field never shakes or flashes, and gets no debris.
type Sheets struct {
	Panel  func(game.Seat) draw.Rect
	Square func(game.Seat, game.Cell) draw.Rect
}

// markSquare is mark, kept to one panel.
func (e *Effects) markSquare(event game.Event) {
	seat, tier, t := event.Seat, event.Streak.Tier(), &e.tuning
	now, panel, square := e.fire(clockOf(seat)), &e.match.seats[seat], &e.match.seats[seat].squares[event.Cell]
	e.match.lastMarked = event.Cell

	square.squash, square.glow = now, now
	b := t.burstFor(tier)
	b.spread, b.size = b.spread*t.match.squareSpread, b.size*t.match.squareSize
	e.emitOnSheet(b, e.stage.Sheets.Square(seat, event.Cell).Center(), seat)
	e.celebrate(event, &square.squash)

	// At six marks a second only a new tier gets the larger shakes, or the panel would never rest.
	size := smallShake
	switch {
	case event.Streak == game.TopTier.Threshold():
		size = largeShake
	case event.Streak == tier.Threshold():
		size = mediumShake
	}
	if size >= panel.shakeSize || e.age(panel.shake) >= e.panelShakeSize(seat).length {
		panel.shake, panel.shakeSize = now, size
	}
	e.beatHeart(event)
}

// beatHeart sounds on every fifth mark of a nearly full sheet, and on every second by its end.
func (e *Effects) beatHeart(event game.Event) {
	tension, panel := e.Tension(float32(event.Score)/game.Squares), &e.match.seats[event.Seat]
	if panel.sinceBeat++; tension > 0 && float32(panel.sinceBeat) >= lerp(5, 1.5, tension) {
		panel.sinceBeat, panel.heart = 0, e.fire(clockOf(event.Seat))
		e.player.Play(audio.Sound{Cue: audio.Heartbeat, Streak: int(10 * tension)})
	}
}

// Tension rises from 0 to 1 over the last part of a round, given the share that is gone.
func (e *Effects) Tension(gone float32) float32 {
	from := e.tuning.match.tenseFrom
	return min(max((gone-from)/(1-from), 0), 1)
}

// found stops both sides dead.
func (e *Effects) found(event game.Event) {
	now, cell := e.fire(clockOf(event.Seat)), &e.match.cells[event.Cell]
	marker := e.fire(clockOf(1 - event.Seat))
	cell.squash, e.match.call, e.match.stop = now, now, marker
	e.hitstop(&cell.squash, e.tuning.tierHitstop)
	e.hitstop(&e.match.stop, e.tuning.tierHitstop)
	e.emitOnSheet(e.tuning.burstFor(sampleTier), e.stage.Sheets.Panel(event.Seat).At(0.5, 0.8), event.Seat)
	e.play(audio.Chime, event)
}

func (e *Effects) winSheet(winner game.Seat) {
	sheets, last, squares := e.stage.Sheets, e.match.lastMarked, &e.match.seats[winner].squares
	e.hitstop(&squares[last].squash, e.tuning.winHitstop)
	e.Confetti(winner, sheets.Panel(winner).Grow(16))
	for square := range game.Cell(game.Squares) {
		squares[square].ripple = e.rippleAt(winner, sheets.Square(winner, last), sheets.Square(winner, square))
	}
}

func (e *Effects) emitOnSheet(b burst, origin draw.Vec, seat game.Seat) {
	b.fence = e.stage.Sheets.Panel(seat).Grow(16)
	e.emit(b, origin, clockOf(seat), e.stage.Colors[seat])
}

// Reveal points out the number that was never found.
func (e *Effects) Reveal(cell game.Cell) {
	e.match.cells[cell].squash = e.fire(menuClock)
	e.player.Play(audio.Sound{Cue: audio.Reveal})
}

// SquarePose is a square's squash.
func (e *Effects) SquarePose(seat game.Seat, square game.Cell) draw.Pose {
	return e.claimPose(e.stage.Sheets.Square(seat, square), &e.match.seats[seat].squares[square])
}

// SquareGlow is how lit a marked square still is, from 1 to 0.
func (e *Effects) SquareGlow(seat game.Seat, square game.Cell) float32 {
	return e.glow(&e.match.seats[seat].squares[square])
}

// StopPose squashes the stamp that a find puts on the marker's sheet.
func (e *Effects) StopPose(r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.stop, e.tuning.textDepth)
}

// HeartPose bumps with each heartbeat of a nearly full sheet.
func (e *Effects) HeartPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].heart, e.tuning.textDepth)
}
