// Package effects turns what the rules decided into squash, shake, light,
// particles and sound. It only ever reads the game, so it cannot change a match.
//
// The techniques are in render/juice, and this package says where and when the
// game uses them. Start with react.go, which answers each event of the rules.
// Every figure is in tuning.go.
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

// Stage is where things rest on the canvas, and each seat's colour.
type Stage struct {
	Board  draw.Rect
	Cell   func(game.Cell) draw.Rect
	Colors [game.MaxSeats]draw.Color
	Washes [game.MaxSeats]draw.Color // light versions of those, for open tiles
	Score  func(game.Seat) draw.Vec  // where tokens fly to; with none, there are no tokens
	Sides  game.Sides
	Solo   bool    // one player, who sounds from the middle
	Sheets *Sheets // only in a mode whose players mark sheets
	// Oversize is how much wider the cells are than Race's, as a share. A large tile gets
	// a wider burst, to clear it, and a shallower squash, whose edges sweep no further.
	Oversize float32
	// Bare is a dark stage with little on it, as the Lab's are. It can take a wilder shake than a board
	// can, and debris that the flash budget refuses still flies over it, in dim colours.
	Bare bool
}

// Effects is the state of every effect. It has a part for each part of the screen,
// and the code that draws that part asks it for poses and colours.
type Effects struct {
	Board   Board
	Panels  Panels
	Banner  Banner
	Squares Squares
	Heat    Heat
	Moments Moments
	Finale  Finale
	Menu    Menu
	camera  camera

	kit
	feel      Feel
	strengths Strengths
	slowdown  int // of the Lab
	pace      float32
}

// New returns effects that are all off until Configure.
func New(speaker Speaker, seed game.Seed) *Effects {
	const stream = 200 // clear of the rules' and the bots'
	e := &Effects{feel: GameFeel(), strengths: Strengths{Reduced: true}, slowdown: 1, pace: 1}
	e.budget = juice.Budget{Width: draw.Width, Height: draw.Height}
	e.voice = newVoice(speaker)
	e.random = rand.New(rand.NewPCG(uint64(seed), stream))
	e.particles = draw.NewParticles(MostParticles)
	e.Menu.kit, e.Menu.camera, e.camera.kit = &e.kit, &e.camera, &e.kit
	e.Clear()
	e.retune()
	return e
}

// Clear ends a match's effects.
func (e *Effects) Clear() {
	e.Board, e.Panels = Board{kit: &e.kit}, Panels{kit: &e.kit}
	e.Banner, e.Squares = Banner{kit: &e.kit}, Squares{kit: &e.kit}
	e.Heat, e.Moments, e.Finale = Heat{kit: &e.kit}, Moments{kit: &e.kit, camera: &e.camera}, Finale{kit: &e.kit}
	e.camera.knocks, e.Menu.count = knocks{}, count{}
	e.Heat.Rekindle()
	e.particles.Clear()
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

// SetPace runs all that belongs to a match at a share of its speed, for a replay that is
// slowed or paused. Widgets keep real time. The pace stays until it is set back to 1.
func (e *Effects) SetPace(share float32) { e.pace = share }

func (e *Effects) retune() {
	e.tuning = effective(e.feel, e.strengths)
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
		if draw.Clock(i) != menuClock {
			elapsed = scaled(elapsed, e.pace)
		}
		e.clocks[i].Advance(elapsed)
		e.particles.Now[i] = draw.TickAt(e.clocks[i].Now())
	}
	e.now = now
	e.particles.Retire()
	e.Board.advance(&e.Panels)
	e.Finale.advance()
	e.Menu.tickCount()
}

// Apply gives a finished frame its shakes, its window flash and its idlePresses.
func (e *Effects) Apply(list *draw.List) {
	for group := range PanelGroup(game.MaxSeats) {
		list.GroupPoses[group] = cmp.Or(e.Finale.lean(group), e.Menu.entered(e.camera.pose(group)))
	}
	e.Menu.drawIdlePresses(list)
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
func (e *Effects) Tension(gone float32) float32 { return e.tuning.tension(gone) }

func (t *tuning) tension(gone float32) float32 {
	return min(max((gone-t.tenseFrom)/(1-t.tenseFrom), 0), 1)
}
