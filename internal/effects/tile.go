package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A tile is the squash and the light of one cell of the board, or of one square of a sheet.
type tile struct {
	squash, glow, ripple juice.Trigger
	held                 float32 // the share of its squash that the flash budget held back
}

func (k *kit) tilePose(r draw.Rect, t *tile) draw.Pose {
	if pose := k.Pressed(r, t.squash, 1-t.held); pose != (draw.Pose{}) {
		return pose
	}
	return k.Pressed(r, t.ripple, k.tuning.rippleDepth)
}

func (k *kit) tileGlow(t *tile) float32 {
	done := min(juice.Progress(t.glow.Age(), k.tuning.glowFade), juice.Progress(t.ripple.Age(), k.tuning.glowFade))
	return k.tuning.glow * (1 - done*done*done)
}

// rippleAt is when a win's ripple, spreading from the last press, reaches a place.
func (k *kit) rippleAt(winner game.Seat, last, place draw.Rect) juice.Trigger {
	return k.Fire(ClockOf(winner)).Delayed(k.tuning.ripple.Arrival(last.Center().Sub(place.Center()).Len()))
}
