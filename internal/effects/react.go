package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Clear ends a match's effects.
func (e *Effects) Clear() {
	e.match = matchEffects{}
	e.particles.Clear()
}

// Deal brings a new board in.
func (e *Effects) Deal() {
	clear(e.match.cells[:])
	for seat := range e.match.seats {
		clear(e.match.seats[seat].squares[:])
	}
	e.match.arrival = e.fire(menuClock)
}

// Beat is one number of the countdown.
func (e *Effects) Beat() {
	e.match.beat = e.fire(menuClock)
	e.player.Play(audio.Sound{Cue: audio.Countdown})
}

// Go is the end of the countdown.
func (e *Effects) Go() {
	e.match.opening = e.fire(menuClock)
	e.player.Play(audio.Sound{Cue: audio.Go})
}

// React starts the effects of one event.
func (e *Effects) React(event game.Event) {
	switch event.Kind {
	case game.Called:
		e.call(event)
	case game.Offered:
		e.match.call = e.fire(menuClock)
	case game.Relaid:
		e.match.call = e.fire(menuClock)
		e.player.Play(audio.Sound{Cue: audio.Reveal})
	case game.Found:
		e.found(event)
	case game.Marked:
		if e.stage.Sheets != nil {
			e.markSquare(event)
		} else {
			e.mark(event)
		}
	case game.Missed:
		e.match.cells[event.Cell].jolt = e.fire(clockOf(event.Seat))
		e.play(audio.Thud, event)
	case game.StreakLost:
		panel := &e.match.seats[event.Seat]
		if panel.tier > 0 {
			panel.tier, panel.lostTier, panel.loss = 0, panel.tier, e.fire(clockOf(event.Seat))
		}
		if event.Streak >= e.tuning.shortestMournedStreak {
			e.play(audio.Lost, event)
		}
	case game.RoundEnded:
		e.win(event)
	case game.MatchEnded: // the same moment as its last round's end
	}
}

func (e *Effects) call(event game.Event) {
	e.match.call = e.fire(menuClock)
	switch {
	case e.stage.Sheets != nil:
		e.player.Play(audio.Sound{Cue: audio.Pick})
	// A round's first call has the sound of Go, and each of Sprint's has the pop that led to it.
	case e.age(e.match.opening) > 0 && event.Call.Cells.Len() > 1:
		e.player.Play(audio.Sound{Cue: audio.NewCall})
	}
}

// mark is the whole point of the game: one good press, scaled by its tier.
func (e *Effects) mark(event game.Event) {
	seat, tier := event.Seat, event.Streak.Tier()
	now, cell := e.fire(clockOf(seat)), &e.match.cells[event.Cell]
	e.match.lastMarked = event.Cell

	cell.squash, cell.glow, cell.claimedBy[seat] = now, now, true
	b := e.tuning.burstFor(tier)
	b.spread *= 1 + e.stage.Oversize/2
	e.emit(b, e.stage.Cell(event.Cell).Center(), now.clock, e.stage.Colors[seat])
	e.celebrate(event, &cell.squash)

	switch {
	case event.Streak == game.TopTier.Threshold():
		e.match.windowShake, e.match.lastBoardShake = now, e.fire(menuClock)
	case tier >= e.tuning.boardShakeTier && e.age(e.match.lastBoardShake) >= e.tuning.match.boardShakeGap:
		e.shakeBoard(now)
	default:
		e.match.seats[seat].shake = now
	}
	if event.Streak == tier.Threshold() {
		e.flashWindow(seat)
	}
}

// celebrate is what a good press does on its player's own panel, in every mode.
func (e *Effects) celebrate(event game.Event, squash *trigger) {
	now, panel := e.fire(clockOf(event.Seat)), &e.match.seats[event.Seat]
	panel.tier, panel.score = event.Streak.Tier(), now
	e.reflash(&panel.flash, now.clock)
	e.play(audio.Pop, event)
	if event.Streak == panel.tier.Threshold() {
		panel.tierUp = now
		e.hitstop(squash, e.tuning.tierHitstop)
		e.play(audio.Chime, event)
	}
}

// hitstop jumps a squash that has just begun to its impact pose, and stops its
// clock. The burst and shake that began with it wait at age 0, where they show nothing.
func (e *Effects) hitstop(squash *trigger, length time.Duration) {
	if length > 0 {
		squash.at = e.clocks[squash.clock].now - e.tuning.press.impact()
		e.clocks[squash.clock].hold(length)
	}
}

func (e *Effects) win(event game.Event) {
	winner := event.Seat
	if e.stage.Sheets != nil {
		e.winSheet(winner)
	} else {
		e.winBoard(winner)
	}
	if winner == game.Nobody {
		return
	}
	// The loser may have made the last press, but the winner's effects wait for it too.
	now := e.fire(clockOf(winner))
	e.clocks[now.clock].hold(e.tuning.winHitstop)
	e.match.seats[winner].coin, e.match.call = now, now
	e.play(audio.Fanfare, event)
}

func (e *Effects) winBoard(winner game.Seat) {
	last := e.match.lastMarked
	e.hitstop(&e.match.cells[last].squash, e.tuning.winHitstop)
	if winner == game.Nobody {
		return
	}
	e.flashWindow(winner)
	sky, aside := e.stage.Board.Grow(120), e.stage.Board.W/5
	e.Confetti(winner, sky.Move(-aside, -30), sky.Move(aside, -30))
	for cell := range game.Cell(game.MostCells) {
		if c := &e.match.cells[cell]; c.claimedBy[winner] && e.age(c.glow) > time.Second { // one that has just lit would flash
			c.ripple = e.rippleAt(winner, e.stage.Cell(last), e.stage.Cell(cell))
		}
	}
}

// rippleAt is when a win's wave, spreading from the last press, reaches a place.
func (e *Effects) rippleAt(winner game.Seat, last, place draw.Rect) trigger {
	ripple := e.fire(clockOf(winner))
	ripple.at += scaled(e.tuning.rippleDelay, place.Center().Sub(last.Center()).Len())
	return ripple
}

// Confetti goes up from the middle of each area, in the seat's colour, and stays between its sides.
func (e *Effects) Confetti(seat game.Seat, areas ...draw.Rect) {
	for _, area := range areas {
		b := e.tuning.confetti
		b.fence = area
		e.emit(b, area.Center(), clockOf(seat), e.stage.Colors[seat])
	}
}

// play pans a player's sound to their side.
func (e *Effects) play(cue audio.Cue, event game.Event) {
	sound := audio.Sound{Cue: cue, Streak: int(event.Streak)}
	if !e.stage.Solo && event.Seat != game.Nobody {
		sound.Pan = e.panOf(event.Seat)
	}
	e.player.Play(sound)
}

func (e *Effects) panOf(seat game.Seat) float32 { return e.tuning.pan * (2*float32(seat) - 1) }
