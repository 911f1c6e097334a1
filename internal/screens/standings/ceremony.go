package standings

import (
	"math/rand/v2"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/feedback"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

const (
	strideTime         = 240 * time.Millisecond
	jumpTime, jumpGap  = 380 * time.Millisecond, 1200 * time.Millisecond
	jumpHeight         = 0.16 // as a share of the face
	revelryTime        = 8 * time.Second
	volleys, volleyGap = 7, 720 * time.Millisecond
)

var rise = juice.Squash{Length: 500 * time.Millisecond, Easing: juice.Press.Easing, Keys: []juice.Key{
	{At: 0, Width: 1.05, Height: 0.9},
	{At: 1, Width: 1, Height: 1},
}}

// A ceremony is the effects of the standings or the podium. It belongs to one screen, and keeps the menus' time.
type ceremony struct {
	fx                 *effects.Effects
	feedback           *feedback.Feedback
	notes              *rand.Rand // of the cheers
	points, rises, hop [game.MaxSeats]juice.Trigger
	won                juice.Trigger
	winners            []game.Seat
	volleys            int // of confetti, that have gone up
}

// newCeremony ends the effects of the match before it.
func newCeremony(kit screens.Kit) *ceremony {
	kit.Effects.Clear()
	return &ceremony{fx: kit.Effects, feedback: kit.Feedback, notes: rand.New(rand.NewPCG(uint64(kit.Now()), 0))}
}

func (c *ceremony) now() juice.Trigger { return c.fx.Fire(effects.MenuClock) }

// IsStaged reports whether results come one at a time. If not, show them all at once.
func (c *ceremony) IsStaged() bool { return c.fx.Liveliness() > 0 }

// Point pops one point onto a side's track. Each is a note higher than the one before.
func (c *ceremony) Point(side game.Seat, place int, tile draw.Rect) {
	c.points[side] = c.now()
	c.fx.SoundFrom(side, audio.Chain, game.Streak(place))
	c.fx.Emit(c.fx.BurstFrom(tile.Center(), effects.MenuClock, 1), side)
}

// PointPose squashes what shows a side's latest point.
func (c *ceremony) PointPose(side game.Seat, r draw.Rect) draw.Pose {
	return c.fx.Pressed(r, c.points[side], 1)
}

// Stride is how far a side's face still is from the place that its latest point took it to, in points and in its own heights.
func (c *ceremony) Stride(side game.Seat) (behind, lift float32) {
	done := juice.Progress(c.points[side].Age(), strideTime)
	return (1 - done) * (1 - done) * c.fx.Liveliness(), c.arc(done)
}

func (c *ceremony) arc(done float32) float32 {
	return 4 * done * (1 - done) * jumpHeight * c.fx.Liveliness()
}

// Pick answers the choice of the next game.
func (c *ceremony) Pick(seat game.Seat, card draw.Rect) {
	c.hop[seat] = c.now()
	c.fx.SoundFrom(seat, audio.Pick, 0)
	c.feedback.Burst(card.At(0.5, 0), seat)
}

// Raise brings a lower step of the podium up. The higher that it is, the harder it lands.
func (c *ceremony) Raise(step int) {
	c.rises[step] = c.now()
	c.fx.SoundFrom(game.Nobody, audio.Stamp, game.Streak(game.MaxSeats-step))
	c.fx.SoundFrom(game.Nobody, audio.Medal, game.Streak(game.MaxSeats-1-step))
}

// RisePose springs a step, and all that stands on it, into place. From any further down, the faces would flash.
func (c *ceremony) RisePose(step int, r draw.Rect) draw.Pose {
	return c.fx.Squashed(rise, r.At(0.5, 1), c.rises[step])
}

// Crown raises the top step, and starts the revelry. Call Advance on each frame from then on.
func (c *ceremony) Crown(winners []game.Seat) {
	c.won, c.winners = c.now(), winners
	c.rises[0] = c.won
	for _, winner := range winners {
		c.hop[winner] = c.won.Delayed(-jumpTime) // as if they had just landed
	}
	c.fx.Sound(audio.Podium)
}

// Advance keeps the winners jumping, and throws the confetti that has come due.
func (c *ceremony) Advance() {
	for _, winner := range c.winners {
		if c.won.Age() < revelryTime-jumpGap {
			c.jump(winner)
		}
	}
	if c.winners == nil || c.volleys == volleys || c.won.Age() < time.Duration(c.volleys)*volleyGap {
		return
	}
	c.fx.Volley(c.volleys, effects.MenuClock, c.winners...)
	c.volleys++
}

// Revelry is the time that the rays turn by. It slows to a stop, so that a podium that is left alone draws no new frames.
func (c *ceremony) Revelry() time.Duration {
	done := juice.Progress(c.won.Age(), revelryTime)
	return time.Duration(float64(revelryTime) * float64(done-done*done*done/3))
}

// Rays is the strength of the rays behind the winners.
func (c *ceremony) Rays() float32 {
	return c.fx.Heat.RaysSince(c.won)
}

// Cheer answers a press of a player's own button on the podium.
func (c *ceremony) Cheer(seat game.Seat, face draw.Rect) {
	c.jump(seat)
	c.fx.SoundFrom(seat, audio.Pop, game.Streak(c.notes.IntN(24)))
	c.feedback.Burst(face.Center(), seat)
}

// jump waits between hops, as a bright face with dark eyes flashes wherever it moves.
func (c *ceremony) jump(seat game.Seat) {
	if c.hop[seat].Age() >= jumpGap {
		c.hop[seat] = c.now()
	}
}

// Lift is how high a face is off the ground, in its own heights.
func (c *ceremony) Lift(seat game.Seat) float32 {
	return c.arc(juice.Progress(c.hop[seat].Age(), jumpTime))
}
