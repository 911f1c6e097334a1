// Package effects turns what the rules decided into squash, shake, light,
// particles and sound. It only ever reads the game, so it cannot change a match.
package effects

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

const maxSeats = 2

// Effects is the state of every effect.
type Effects struct {
	tuning    tuning
	unlimited tuning // the same before the settings, for the Lab's plots
	feel      Feel
	strengths Strengths
	slowdown  int

	stage  Stage
	player Player
	voice  *voice // the same as player
	random *rand.Rand

	now       time.Duration
	clocks    [draw.Clocks]clock
	particles *draw.Particles
	fountain  fountain

	match            matchEffects
	windowFlash      trigger
	windowFlashColor draw.Color
	tapped           draw.Rect
	tap, sampleFlash trigger
	trial            trialEffects
	screen           screenEffects
}

// New returns effects that are all off until Configure.
func New(player Player, seed game.Seed) *Effects {
	const stream = 200 // clear of the rules' and the bots'
	e := &Effects{
		feel:      GameFeel(),
		strengths: Strengths{Reduced: true},
		slowdown:  1,
		voice:     newVoice(player),
		random:    rand.New(rand.NewPCG(uint64(seed), stream)),
		particles: draw.NewParticles(MostParticles),
	}
	e.player = e.voice
	e.retune()
	return e
}

// Configure takes hold at once, also for effects that are under way.
func (e *Effects) Configure(strengths Strengths, stage Stage) {
	e.strengths, e.stage = strengths, stage
	e.retune()
}

// SetFeel takes hold at once too. The settings still have the last word.
func (e *Effects) SetFeel(feel Feel) {
	e.feel = feel
	e.retune()
}

func (e *Effects) retune() {
	e.tuning = effective(e.feel, e.strengths)
	e.unlimited = effective(e.feel, Strengths{Shake: 1, Flash: 1, Particles: 1, Squash: 1, Hitstop: 1})
	e.voice.tune(&e.feel, e.slowdown)
	if e.tuning.burst.pieces == 0 {
		e.particles.Clear()
	}
}

// Advance moves effect time on to a new frame.
func (e *Effects) Advance(now time.Duration) {
	for i := range e.clocks {
		e.clocks[i].advance((now - e.now) / time.Duration(e.slowdown))
		e.particles.Now[i] = draw.TickAt(e.clocks[i].now)
	}
	e.now = now
	e.particles.Retire()
}

// Apply gives a frame its shakes, its window flash and its shrugs.
func (e *Effects) Apply(list *draw.List) {
	for group := range PanelGroup(maxSeats) {
		list.GroupPoses[group] = e.entered(e.groupPose(group))
	}
	e.drawShrugs(list)
	list.Flash = e.windowFlashColor.Fade(e.tuning.windowFlash * e.flashLevel(e.windowFlash))
}

// Particles is for draw.List.AddParticles.
func (e *Effects) Particles() *draw.Particles { return e.particles }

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
