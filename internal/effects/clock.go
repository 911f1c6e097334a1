package effects

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// menuClock never stops. Each seat has a clock after it that stops for hitstop.
const menuClock draw.Clock = 0

func clockOf(seat game.Seat) draw.Clock { return draw.Clock(seat + 1) }

// A clock is effect time: real time, less what hitstop has held.
type clock struct {
	now  time.Duration
	held time.Duration // still to be waited out
}

func (c *clock) advance(by time.Duration) {
	waited := min(by, c.held)
	c.held -= waited
	c.now += by - waited
}

// hold freezes the clock. Holds that overlap do not add up.
func (c *clock) hold(length time.Duration) { c.held = max(c.held, length) }

// A trigger records when something happened. Every effect is a function of a
// trigger's age, so there is nothing to update, cancel or leak.
type trigger struct {
	fired bool
	clock draw.Clock
	at    time.Duration
}

// never is the age of a trigger that has not fired.
const never = time.Duration(math.MaxInt64)

func (e *Effects) fire(c draw.Clock) trigger { return trigger{true, c, e.clocks[c].now} }

func (e *Effects) age(t trigger) time.Duration {
	if !t.fired {
		return never
	}
	return e.clocks[t.clock].now - t.at
}

// progress runs from 0 to 1 over a length, and stays at 1 outside it.
func progress(age, length time.Duration) float32 {
	if age < 0 || age >= length {
		return 1
	}
	return float32(age) / float32(length)
}

func lerp(from, to, t float32) float32 { return from + (to-from)*t }
