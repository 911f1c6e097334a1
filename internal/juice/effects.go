// Package juice turns what the rules decided into squash, shake, light,
// particles and sound. It only ever reads the game, so it cannot change a match.
package juice

import (
	"math"
	"math/rand/v2"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Player plays sounds. An audio.Mixer is one.
type Player interface{ Play(audio.Sound) }

// Stage is where things rest on the canvas, and each seat's colour.
type Stage struct {
	Board  draw.Rect
	Cell   func(game.Cell) draw.Rect
	Colors [maxSeats]draw.Color
}

const maxSeats = 2

// Effects is the state of every effect.
type Effects struct {
	tuning tuning
	stage  Stage
	player Player
	random *rand.Rand

	now       time.Duration
	clocks    [draw.Clocks]clock
	particles *draw.Particles

	match            matchEffects
	windowFlash      trigger
	windowFlashColor draw.Color
	tapped           draw.Rect
	tap, sampleFlash trigger
}

// matchEffects is what a new match forgets.
type matchEffects struct {
	cells                        [game.Cells]cellEffects
	seats                        [maxSeats]seatEffects
	recentShakes                 float32 // each counts for less as it ages
	lastBoardShake               trigger // on a clock that never stops
	boardShake, windowShake      trigger
	arrival, beat, opening, call trigger
	lastMarked                   game.Cell
}

type cellEffects struct{ squash, glow, jolt, ripple trigger }

type seatEffects struct {
	tier, lostTier            game.Tier
	score, flash, shake, loss trigger
	tierUp, coin              trigger
}

// New returns effects that are all off until Configure.
func New(player Player, seed game.Seed) *Effects {
	const stream = 200 // clear of the rules' and the bots'
	return &Effects{
		tuning:    effective(Strengths{Reduced: true}),
		player:    player,
		random:    rand.New(rand.NewPCG(uint64(seed), stream)),
		particles: new(draw.Particles),
	}
}

// Configure takes hold at once, also for effects that are under way.
func (e *Effects) Configure(strengths Strengths, stage Stage) {
	e.tuning, e.stage = effective(strengths), stage
	if e.tuning.burst.pieces == 0 {
		e.particles.Clear()
	}
}

// Advance moves effect time on to a new frame.
func (e *Effects) Advance(now time.Duration) {
	for i := range e.clocks {
		e.clocks[i].advance(now - e.now)
		e.particles.Now[i] = draw.TickAt(e.clocks[i].now)
	}
	e.now = now
	e.particles.Retire()
}

// Apply gives a frame its shakes and its window flash.
func (e *Effects) Apply(list *draw.List) {
	for group := range PanelGroup(maxSeats) {
		list.GroupPoses[group] = e.groupPose(group)
	}
	list.Flash = e.windowFlashColor.Fade(e.tuning.windowFlash * e.flashLevel(e.windowFlash))
}

// Particles is for draw.List.AddParticles.
func (e *Effects) Particles() *draw.Particles { return e.particles }

// CellPose is a cell's squash and jolt.
func (e *Effects) CellPose(cell game.Cell) draw.Pose {
	c, t, r := &e.match.cells[cell], &e.tuning, e.stage.Cell(cell)
	pose := e.pressPose(r, c.squash, 1)
	if pose == (draw.Pose{}) {
		pose = e.pressPose(r, c.ripple, t.rippleDepth)
	}
	pose.Slide.X = e.swing(t.jolt, c.jolt) * t.jolt.offset
	return pose
}

// ScorePose bumps a seat's score as it rises.
func (e *Effects) ScorePose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].score, e.tuning.textDepth)
}

// TierPose squashes the badge of the tier that a seat has just reached.
func (e *Effects) TierPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].tierUp, 1)
}

// CoinPose squashes the coin for the round that a seat has just won.
func (e *Effects) CoinPose(seat game.Seat, r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.seats[seat].coin, 1)
}

// CallPose bumps the banner when its words change.
func (e *Effects) CallPose(r draw.Rect) draw.Pose {
	return e.pressPose(r, e.match.call, e.tuning.textDepth)
}

// BeatPose squashes the countdown's number.
func (e *Effects) BeatPose(r draw.Rect) draw.Pose { return e.pressPose(r, e.match.beat, 1) }

func (e *Effects) pressPose(r draw.Rect, t trigger, depth float32) draw.Pose {
	return e.tuning.press.pose(r, e.age(t), depth*e.tuning.squashDepth)
}

// Gauge is how full to draw a timer. With reduced motion it steps instead of gliding.
func (e *Effects) Gauge(share float32) float32 {
	if steps := e.tuning.gaugeSteps; steps > 0 {
		return float32(math.Ceil(float64(share*steps))) / steps
	}
	return share
}
