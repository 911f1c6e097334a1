package effects

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// The parts of the screen that can shake apart. Whatever is in no other group is in WindowGroup.
const (
	WindowGroup draw.Group = iota
	BoardGroup
	firstPanelGroup
)

// StillGroup never moves. It is for small print, which would flash along every letter in a shake.
const StillGroup = firstPanelGroup + game.MaxSeats

// PanelGroup is a seat's panel.
func PanelGroup(seat game.Seat) draw.Group { return firstPanelGroup + draw.Group(seat) }

var middle = draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}

// A shakeSize is an index of the tuning's shakes.
type shakeSize int

const (
	smallShake shakeSize = iota
	mediumShake
	largeShake
	shakeSizes
)

// camera moves whole parts of the screen, and flashes the window.
type camera struct {
	*kit
	knocks
	flashOf draw.Color
}

// knocks are the shakes and the flash that are under way.
type knocks struct {
	window, board, arrival, flash juice.Trigger
	panels                        [game.MaxSeats]knock
	boardJoins                    bool    // in the window's shake
	boardShare                    float32 // of the medium shake
}

type knock struct {
	at    juice.Trigger
	size  shakeSize
	share float32
}

// tap shakes the most that a good press on the board has earned.
// On an Expedition that goes by its points, and not by the tier.
func (c *camera) tap(mark game.Event) {
	t, seat, streak, now := &c.tuning, mark.Seat, mark.Streak, c.Fire(ClockOf(mark.Seat))
	isLarge := streak.Tier() >= t.boardShakeTier
	if mark.Worth > 0 {
		isLarge = HaulOf(mark.TapWorth) >= t.expedition.largeHaul
	}
	if beginsTier(streak) {
		c.flashWindow(seat)
	}
	switch {
	case streak == game.TopTier.Threshold() && !c.isFlurry():
		c.shakeWindow(now)
	case isLarge && c.affordBoardShake(mediumShake):
		c.board, c.boardShare = now, 1
	default:
		c.knockPanel(seat)
	}
}

// knockPanel gives a panel the small shake. The budget may soften it as far as the game's own, and past that drops it.
func (c *camera) knockPanel(seat game.Seat) {
	slide := c.shake(smallShake).Slide
	area, price := c.aroundScore(seat), c.tuning.prices.shake*slide
	share := c.budget.Share(c.now, juice.Area(area), price)
	if share >= min(full.shakes[smallShake].Slide/slide, 1) && !c.isFlurry() {
		c.charge(area, share*price)
		c.panels[seat] = knock{c.Fire(ClockOf(seat)), smallShake, share}
	}
}

// shake is as much of the feel's shake as the stage can bear.
func (c *camera) shake(size shakeSize) juice.Shake {
	shake := c.tuning.shakes[size]
	if c.stage.Bare || shake.Slide <= widestBusyShakes[size] {
		return shake
	}
	return shake.Scaled(widestBusyShakes[size] / shake.Slide)
}

// shakeWindow lets a large shake finish before it starts another.
func (c *camera) shakeWindow(now juice.Trigger) {
	if c.window.Age() >= c.tuning.shakes[largeShake].Length {
		c.window, c.boardJoins = now, c.affordBoardShake(largeShake)
	}
}

// jolt is shakeWindow for what can come again and again. Every edge in the window moves, so all must have been calm.
func (c *camera) jolt(clock draw.Clock) {
	if c.window.Age() >= c.tuning.powers.calm && !c.isFlurry() {
		c.shakeWindow(c.Fire(clock))
		c.charge(window, c.tuning.prices.words)
	}
}

// affordBoardShake is true only of a board that has been calm for a second. Bright
// tiles flicker along every edge as they move, so this is the dearest effect of all.
func (c *camera) affordBoardShake(size shakeSize) bool {
	return c.tuning.shakes[size].Slide > 0 && c.spendWhole(c.stage.Board, c.tuning.prices.boardShake, 1)
}

// ShakeSample starts a SmallShake, MediumShake or LargeShake of something outside a match, and pays for its bright part.
// It returns the share that the budget allowed. Draw the thing in BoardGroup, which shows the medium shake, or with SamplePose.
func (e *Effects) ShakeSample(bright draw.Rect, seat game.Seat, size Dial) (share float32) {
	e.camera.board, e.camera.boardShare = e.Fire(ClockOf(seat)), e.Spend(bright, e.tuning.prices.shake*e.figures.ShakeOf(size).Slide)
	return e.camera.boardShare
}

// SamplePose is where ShakeSample has moved something.
func (e *Effects) SamplePose(r draw.Rect, size Dial) draw.Pose {
	softened := e.figures.ShakeOf(size).Scaled(e.camera.boardShare)
	return shaken(draw.Pose{Anchor: r.Center()}, softened, e.camera.board.Age(), r.Center())
}

// ShakenGroup is the group that a seat's good presses are shaking.
func (e *Effects) ShakenGroup(seat game.Seat) draw.Group {
	if e.camera.board.Age() < e.tuning.shakes[mediumShake].Length {
		return BoardGroup
	}
	return PanelGroup(seat)
}

// flashWindow is too faint to count as a flash, so it costs nothing.
func (c *camera) flashWindow(seat game.Seat) {
	c.Reflash(&c.flash, matchClock)
	c.flashOf = c.stage.Colors[seat]
}

func (c *camera) flashColor() draw.Color {
	return c.flashOf.Fade(c.tuning.windowFlash * c.flashLevel(c.flash))
}

// pose gives a group exactly one shake, the largest that covers it. So shakes
// never add up, and a smaller one cannot cut a larger one short.
func (c *camera) pose(group draw.Group) (pose draw.Pose) {
	t := &c.tuning
	if group == BoardGroup {
		pose = squashed(t.arrive, c.stage.Board.At(0.5, 1), c.arrival.Age(), t.squashDepth)
	}
	switch {
	case group == WindowGroup && c.stage.Bare: // what is around such a stage is dense with text
	case c.window.Age() < t.shakes[largeShake].Length && !c.isFlurry() && (group != BoardGroup || c.boardJoins):
		return shaken(pose, c.shake(largeShake), c.window.Age(), middle)
	case group == BoardGroup:
		return shaken(pose, c.shake(mediumShake).Scaled(c.boardShare), c.board.Age(), c.stage.Board.Center())
	case group >= firstPanelGroup:
		last := c.panels[group-firstPanelGroup]
		return shaken(pose, c.shake(last.size).Scaled(last.share), last.at.Age(), middle)
	}
	return pose
}

// shaken adds a shake to a pose. It turns about the pivot, wherever the pose is anchored.
func shaken(pose draw.Pose, shake juice.Shake, age time.Duration, pivot draw.Vec) draw.Pose {
	slide, degrees := shake.At(age)
	if slide == 0 {
		return pose
	}
	pose.Turn = degrees * math.Pi / 180
	sin, cos := math.Sincos(float64(pose.Turn))
	arm := pose.Anchor.Sub(pivot)
	turned := arm.Mul(float32(cos)).Add(draw.Vec{X: -arm.Y, Y: arm.X}.Mul(float32(sin)))
	pose.Slide = draw.Vec{X: slide}.Add(turned.Sub(arm))
	return pose
}
