package juice

import (
	"math"
	"time"
)

// Never is longer than any effect. It is the age of a trigger that has not fired.
const Never time.Duration = math.MaxInt64

// A Trigger is the moment at which something happened. [Clock.Fire] makes one.
// The zero Trigger has not fired, so every effect of it is at rest.
type Trigger struct {
	clock *Clock
	at    time.Duration
}

// Age is how long ago the trigger fired, by its own clock.
// It is negative while a delayed trigger is still to come.
func (t Trigger) Age() time.Duration {
	if t.clock == nil {
		return Never
	}
	return t.clock.now - t.at
}

// Delayed is the same trigger, that much later. Use it to start several things one
// after another. A negative delay skips the beginning of an effect.
func (t Trigger) Delayed(by time.Duration) Trigger { return Trigger{t.clock, t.at + by} }

// Progress runs from 0 to 1 while an age goes from 0 to a length. It is also 1
// before that, so 1 always means that there is nothing to show.
func Progress(age, length time.Duration) float32 {
	if age < 0 || age >= length {
		return 1
	}
	return float32(age) / float32(length)
}

// Lerp is a share of the way from one value to another.
func Lerp(from, to, share float32) float32 { return from + (to-from)*share }

func scaled(d time.Duration, by float32) time.Duration {
	return time.Duration(float64(d) * float64(by))
}
