package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Ceremony is the effects of a party's standings and its podium. It belongs to one screen, and keeps the menus' time.
type Ceremony struct {
	*kit
	points, rises, hop [game.MaxSeats]juice.Trigger
	won                juice.Trigger
	winners            []game.Seat
	volleys            int // of confetti, that have gone up
}

// ceremonyTuning is the figures of a Ceremony.
type ceremonyTuning struct {
	stride, hop, hopGap, revelry, volleyGap time.Duration
	hopHeight                               float32 // as a share of the face
	volleys                                 int
	rise                                    juice.Squash
}

// NewCeremony ends the effects of the match before it.
func (e *Effects) NewCeremony() *Ceremony {
	e.Clear()
	return &Ceremony{kit: &e.kit}
}

// IsStaged reports whether results come one at a time. If not, show them all at once.
func (c *Ceremony) IsStaged() bool { return c.tuning.liveliness > 0 }

// Point pops one point onto a side's track. Each is a note higher than the one before.
func (c *Ceremony) Point(side game.Seat, place int, tile draw.Rect) {
	c.points[side] = c.fire(menuClock)
	c.soundFrom(side, audio.Chain, game.Streak(place))
	c.emit(c.burstFrom(tile.Center(), menuClock, 1), side)
}

// PointPose squashes what shows a side's latest point.
func (c *Ceremony) PointPose(side game.Seat, r draw.Rect) draw.Pose {
	return c.pressed(r, c.points[side], 1)
}

// Stride is how far a side's face still is from the place that its latest point took it to, in points and in its own heights.
func (c *Ceremony) Stride(side game.Seat) (behind, lift float32) {
	done := juice.Progress(c.points[side].Age(), c.tuning.ceremony.stride)
	return (1 - done) * (1 - done) * c.tuning.liveliness, c.arc(done)
}

func (c *Ceremony) arc(done float32) float32 {
	return 4 * done * (1 - done) * c.tuning.ceremony.hopHeight * c.tuning.liveliness
}

// Lead marks a new leader of the party.
func (c *Ceremony) Lead(side game.Seat) { c.soundFrom(side, audio.Lead, 0) }

// Pick answers the choice of the next game.
func (c *Ceremony) Pick(seat game.Seat, card draw.Rect) {
	c.hop[seat] = c.fire(menuClock)
	c.soundFrom(seat, audio.Pick, 0)
	c.emit(c.burstFrom(card.At(0.5, 0), menuClock, c.tuning.menuTier), seat)
}

// Raise brings a lower step of the podium up. The higher that it is, the harder it lands.
func (c *Ceremony) Raise(step int) {
	c.rises[step] = c.fire(menuClock)
	c.soundFrom(game.Nobody, audio.Stamp, game.Streak(game.MaxSeats-step))
	c.soundFrom(game.Nobody, audio.Medal, game.Streak(game.MaxSeats-1-step))
}

// RisePose springs a step, and all that stands on it, into place. From any further down, the faces would flash.
func (c *Ceremony) RisePose(step int, r draw.Rect) draw.Pose {
	return squashed(c.tuning.ceremony.rise, r.At(0.5, 1), c.rises[step].Age(), c.tuning.squashDepth)
}

// Drumroll keeps everyone waiting for the top step.
func (c *Ceremony) Drumroll() { c.sound(audio.Drumroll) }

// Crown raises the top step, and starts the revelry. Call Advance on each frame from then on.
func (c *Ceremony) Crown(winners []game.Seat) {
	c.won, c.winners = c.fire(menuClock), winners
	c.rises[0] = c.won
	for _, winner := range winners {
		c.hop[winner] = c.won.Delayed(-c.tuning.ceremony.hop) // as if they had just landed
	}
	c.sound(audio.Podium)
}

// Advance keeps the winners jumping, and throws the confetti that has come due. Its volleys take turns among places, as one would flash.
func (c *Ceremony) Advance() {
	t := &c.tuning.ceremony
	for _, winner := range c.winners {
		if c.won.Age() < t.revelry-t.hopGap {
			c.jump(winner)
		}
	}
	if c.winners == nil || c.volleys == t.volleys || c.won.Age() < time.Duration(c.volleys)*t.volleyGap {
		return
	}
	for i, place := range confettiPlaces {
		burst := throw{Burst: c.tuning.finaleConfetti, origin: window.At(place.X, place.Y), clock: menuClock}
		switch winner := c.winners[(i+c.volleys)%len(c.winners)]; {
		case c.volleys == 0:
			c.emitWhole(burst, winner)
		case (i+c.volleys)%2 == 0:
			c.emit(burst, winner)
		}
	}
	c.volleys++
}

// Revelry is the time that the rays turn by. It slows to a stop, so that a podium that is left alone draws no new frames.
func (c *Ceremony) Revelry() time.Duration {
	length := c.tuning.ceremony.revelry
	done := juice.Progress(c.won.Age(), length)
	return scaled(length, done-done*done*done/3)
}

// Rays is the strength of the rays behind the winners.
func (c *Ceremony) Rays() float32 {
	if c.winners == nil {
		return 0
	}
	return c.tuning.blazes[game.TopTier].Rays * juice.Progress(c.won.Age(), c.tuning.heatChange)
}

// Cheer answers a press of a player's own button on the podium.
func (c *Ceremony) Cheer(seat game.Seat, face draw.Rect) {
	c.jump(seat)
	c.soundFrom(seat, audio.Pop, game.Streak(c.random.IntN(24)))
	c.emit(c.burstFrom(face.Center(), menuClock, c.tuning.menuTier), seat)
}

// jump waits between hops, as a bright face with dark eyes flashes wherever it moves.
func (c *Ceremony) jump(seat game.Seat) {
	if c.hop[seat].Age() >= c.tuning.ceremony.hopGap {
		c.hop[seat] = c.fire(menuClock)
	}
}

// Lift is how high a face is off the ground, in its own heights.
func (c *Ceremony) Lift(seat game.Seat) float32 {
	return c.arc(juice.Progress(c.hop[seat].Age(), c.tuning.ceremony.hop))
}
