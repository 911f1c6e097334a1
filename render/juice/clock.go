package juice

import "time"

// Lengths for [Clock.Hold]. Under about 30 ms a hold goes unnoticed, and over
// about 150 ms it feels as if the game has stalled.
const (
	LightHitstop = 50 * time.Millisecond
	HeavyHitstop = 90 * time.Millisecond
)

// A Clock is the time that effects see. Keep it apart from the time that your
// rules see, and you can stop it or slow it without changing who wins. Give each
// player one, and one player's hitstop will not freeze another's effects.
//
// The zero Clock is ready to use. Its triggers point at it, so do not copy it.
type Clock struct {
	now     time.Duration
	held    time.Duration // hitstop that is still to be waited out
	slowFor time.Duration // slow motion that is still to come, in real time
	speed   float32       // during slow motion
}

// Now is how much effect time has passed.
func (c *Clock) Now() time.Duration { return c.now }

// Fire returns a trigger whose age is 0 now.
func (c *Clock) Fire() Trigger { return Trigger{c, c.now} }

// Hold is hitstop: the clock stands still for that long. A contact is over in one
// frame, and holding it lets the eye catch up. Holds that overlap do not add up.
func (c *Clock) Hold(length time.Duration) { c.held = max(c.held, length) }

// Slow is slow motion: for that much real time, the clock runs at a speed such as
// 0.25. It replaces any slow motion that is under way. A length of [Never] does not end.
func (c *Clock) Slow(speed float32, length time.Duration) { c.speed, c.slowFor = speed, length }

// Advance moves the clock on. Call it once a frame with the real time since the last one.
func (c *Clock) Advance(elapsed time.Duration) {
	slowed := min(elapsed, c.slowFor)
	c.slowFor -= slowed
	elapsed += scaled(slowed, c.speed) - slowed

	waited := min(elapsed, c.held)
	c.held -= waited
	c.now += elapsed - waited
}
