// Package effects turns what the rules decided into squash, shake, light,
// particles and sound. It only ever reads the game, so it cannot change a match.
//
// The techniques are in render/juice, and this package says where and when the
// game uses them. Start with follower.go, which watches a match, and react.go, which answers its events.
// The sizes, times and strengths are in tuning.go, and the shape of a curve is beside its effect.
// The menus and the Lab make their own effects from the same kit.
package effects

import (
	"cmp"
	"math"
	"math/rand/v2"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Effects is the state of every effect. It has a part for each part of the screen,
// and the code that draws that part asks it for poses and colours.
type Effects struct {
	Board      Board
	Panels     Panels
	Banner     Banner
	Squares    Squares
	Heat       Heat
	Moments    Moments
	Powers     Powers
	Finale     Finale
	Expedition Expedition
	camera     camera

	kit
	feel      Feel
	strengths Strengths
	figures   Figures
	slowdown  int
	pace      float32
}

// New returns effects that are all off until Configure.
func New(speaker Speaker, seed game.Seed) *Effects {
	const stream = 200 // clear of the rules' and the bots'
	e := &Effects{feel: GameFeel(), strengths: Strengths{Reduced: true}, slowdown: 1, pace: 1}
	e.budget = juice.Budget{Width: draw.Width, Height: draw.Height}
	e.voice.speaker = speaker
	e.random = rand.New(rand.NewPCG(uint64(seed), stream))
	e.particles = draw.NewParticles(MostParticles)
	e.camera.kit = &e.kit
	e.Clear()
	e.retune()
	return e
}

// Clear ends a match's effects.
func (e *Effects) Clear() {
	e.Board, e.Panels = Board{kit: &e.kit}, Panels{kit: &e.kit}
	e.Banner, e.Squares = Banner{kit: &e.kit}, Squares{kit: &e.kit}
	e.Heat, e.Moments, e.Finale = Heat{kit: &e.kit}, Moments{kit: &e.kit, camera: &e.camera}, Finale{kit: &e.kit}
	e.clearPowers()
	e.Expedition = Expedition{kit: &e.kit, board: &e.Board, camera: &e.camera}
	e.camera.knocks = knocks{}
	e.Heat.restartFlames()
	e.particles.Clear()
}

// Settle ends the motion that one page of a menu would leave on the next.
func (e *Effects) Settle() {
	e.particles.Clear()
	e.camera.board, e.camera.arrival = juice.Trigger{}, juice.Trigger{}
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

// Feel is the one in force.
func (e *Effects) Feel() Feel { return e.feel }

// Strengths is what the settings allow.
func (e *Effects) Strengths() Strengths { return e.strengths }

// SetSlowdown makes every effect and every cue take that many times as long.
func (e *Effects) SetSlowdown(times int) {
	e.slowdown = times
	for i := range e.clocks {
		e.clocks[i].Slow(1/float32(times), juice.Never)
	}
	e.retune()
}

// SetPace runs all that belongs to a match at a share of its speed, for a replay that is
// slowed or paused. Widgets keep real time. The pace stays until it is set back to 1.
func (e *Effects) SetPace(share float32) { e.pace = share }

func (e *Effects) retune() {
	e.tuning = effective(e.feel, e.strengths)
	e.figures = figuresOf(e.feel, &e.tuning)
	e.voice.tune(&e.feel, e.slowdown)
	if e.tuning.pieces.Base == 0 {
		e.particles.Clear()
	}
}

// Advance moves effect time on to a new frame, and plays the sounds that have come due.
func (e *Effects) Advance(now time.Duration) {
	e.tapped = draw.Rect{}
	for i := range e.clocks {
		elapsed := now - e.now
		if draw.Clock(i) != MenuClock {
			elapsed = scaled(elapsed, e.pace)
		}
		e.clocks[i].Advance(elapsed)
		e.particles.Now[i] = draw.TickAt(e.clocks[i].Now())
	}
	e.now = now
	e.particles.Retire()
	e.Powers.advance()
	e.Board.advance(&e.Panels)
	e.Finale.advance()
	e.Expedition.advance()
}

// Apply gives a finished frame its shakes and its window flash.
func (e *Effects) Apply(list *draw.List) {
	for group := range PanelGroup(game.MaxSeats) {
		list.GroupPoses[group] = cmp.Or(e.Finale.lean(group), e.camera.pose(group))
	}
	list.Flash = e.camera.flashColor()
}

// Particles is for draw.List.AddParticles.
func (e *Effects) Particles() *draw.Particles { return e.particles }

// Gauge is how full to draw a timer. With reduced motion it steps instead of gliding.
func (e *Effects) Gauge(share float32) float32 {
	steps := e.tuning.gaugeSteps
	if steps == 0 {
		return share
	}
	return float32(math.Ceil(float64(share*steps))) / steps
}

// Tension rises from 0 to 1 over the last part of a round, given the share that is gone.
func (k *kit) Tension(gone float32) float32 {
	return min(max((gone-k.tuning.tenseFrom)/(1-k.tuning.tenseFrom), 0), 1)
}
