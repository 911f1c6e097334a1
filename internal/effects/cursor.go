package effects

import (
	"math"
	"time"
)

// A cursor that is left alone pulses about once a second, which is far from the rate of a flash.
const cursorIdle, cursorBeat = 2 * time.Second, 900 * ms

// CursorSwell is the size of a cursor that has been idle for so long, from 0, its usual one, to 1.
// Where it may not pulse, it is always at its largest.
func (k *kit) CursorSwell(idle time.Duration) float32 {
	beats := float64(max(idle-cursorIdle, 0)) / float64(cursorBeat)
	return 1 - k.tuning.liveliness*float32(1+math.Cos(2*math.Pi*beats))/2
}
