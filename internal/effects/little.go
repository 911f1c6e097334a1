package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// reactForLittleHunters is React for a game in which a wrong tile is no mistake.
func (f *Follower) reactForLittleHunters(event game.Event) {
	fx := f.fx
	switch event.Kind {
	case game.Missed, game.Peeked:
		fx.tapped = fx.stage.Cells[event.Cell]
		fx.Board.wobble(event.Cell)
		fx.SoundFrom(event.Seat, audio.Count, game.Streak(f.match.Rules.Number(event.Cell))) // a higher number has a higher note
		return
	case game.Marked:
		if tier := event.Streak.Tier(); tier > fx.Panels.seats[event.Seat].tier {
			event.Streak = tier.Threshold() // which a find can jump over
			for seat := range fx.Panels.seats {
				fx.Panels.seats[seat].tier = tier
			}
		}
	default:
	}
	fx.React(event)
}

// wobble rocks a tile that is saying its number. One that is still rocking goes on, however fast it is pressed.
func (b *Board) wobble(at game.Cell) {
	t, c := &b.tuning, &b.cells[at]
	if c.wobble.Age() >= t.wobble.Length && b.spendWhole(b.stage.Cells[at], t.squashPrice(), 1) {
		c.wobble = b.Fire(matchClock)
	}
}

func (b *Board) addWobble(at game.Cell, pose *draw.Pose) {
	const radiansInDegree = 0.01745
	if _, degrees := b.tuning.wobble.At(b.cells[at].wobble.Age()); degrees != 0 && pose.Stretch == (draw.Vec{}) {
		pose.Anchor, pose.Turn = b.stage.Cells[at].Center(), degrees*radiansInDegree
	}
}
