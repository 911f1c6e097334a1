package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// deal brings a new board in.
func (e *Effects) deal() {
	e.Board = Board{kit: &e.kit, washes: washes{heats: e.Board.heats}} // a streak outlives its round
	e.clearPowers()
	e.Squares.deal()
	e.camera.arrival = e.Fire(matchClock)
}

// React starts the effects of one event.
func (e *Effects) React(event game.Event) {
	switch event.Kind {
	case game.Marked:
		e.mark(event)
	case game.Missed:
		e.tapped = e.stage.Cells[event.Cell]
		e.Board.miss(event.Seat, event.Cell)
		e.SoundFrom(event.Seat, audio.Thud, 0)
	case game.Peeked:
		e.Board.peek(event.Seat, event.Cell)
	case game.StreakLost:
		e.Panels.loseStreak(event.Seat, event.Streak)
		e.Board.warm(event.Seat, 0)
		e.Heat.Follow(event.Seat, 0)
	case game.Refilled:
		e.Board.refill(event.Cells)
	case game.Called:
		e.Banner.announce(event.Call)
		e.Powers.nod()
	case game.PowersLaid:
		e.Powers.lay(event.Cells)
	case game.PowerUsed:
		e.Powers.use(event)
	case game.Offered:
		e.Banner.bump(game.Nobody)
	case game.Relaid:
		e.Banner.bump(game.Nobody)
		e.Sound(audio.Reveal)
	case game.Found:
		e.tapped = e.stage.Cells[event.Cell]
		e.Board.find(event.Seat, event.Cell)
		e.Squares.find(event.Seat)
		e.Banner.bump(event.Seat)
		e.SoundFrom(event.Seat, audio.Find, 0)
	case game.DoublingBegan:
		e.Moments.raiseStakes(audio.LastSeconds)
	case game.SuddenDeathBegan:
		e.Banner.timeUp()
		e.Moments.raiseStakes(audio.MatchPoint)
	case game.VictoryLapBegan:
		e.Moments.raiseStakes(audio.VictoryLap)
	case game.RoundEnded:
		e.winRound(event.Seat, audio.Fanfare)
		e.throwConfetti(event.Seat)
	default:
	}
}

// Tapped is the tile that a tap has landed on since the last Advance, or empty.
func (e *Effects) Tapped() draw.Rect { return e.tapped }

// mark is the whole point of the game: one good press, scaled by its tier.
func (e *Effects) mark(event game.Event) {
	seat, streak := event.Seat, event.Streak
	tapped := event.Chain.Place == 0 // and not taken along with it
	if tapped {
		e.SoundFrom(seat, audio.Pop, streak)
	}
	e.Panels.Score(seat, streak)
	e.Heat.Follow(seat, streak.Tier())
	if e.stage.Sheets != nil {
		e.markSquare(event)
		return
	}
	if tapped {
		e.tapped = e.stage.Cells[event.Cell]
	}
	if tapped || beginsTier(streak) {
		e.camera.tap(event)
	}
	e.Powers.noteMark(event)
	e.Board.Claim(event)
	e.Board.advance(&e.Panels)
}

func (e *Effects) winRound(winner game.Seat, cue audio.Cue) {
	if e.stage.Sheets != nil {
		e.Squares.win(winner)
	} else {
		e.Board.win(winner)
		if winner == game.Nobody {
			return
		}
		e.camera.flashWindow(winner)
	}
	// The loser may have made the last press, but the winner's effects wait for it too.
	e.clocks[ClockOf(winner)].Hold(e.tuning.winHitstop)
	e.Panels.win(winner)
	e.Banner.bump(winner)
	e.SoundFrom(winner, cue, 0)
}

func (e *Effects) throwConfetti(winner game.Seat) {
	switch sky, aside := e.stage.Board.Grow(120), e.stage.Board.W/5; {
	case winner == game.Nobody:
	case e.stage.Sheets != nil:
		e.Confetti(winner, e.Squares.side(winner))
	default:
		e.Confetti(winner, sky.Move(-aside, -30), sky.Move(aside, -30))
	}
}
