package effects

import (
	"math"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

type deaf struct{ Speaker }

func (deaf) PlayVoiced(audio.Sound, audio.Voicing) {}

type bench struct{ *Effects }

func newBench() bench {
	e := New(deaf{}, 1)
	e.Configure(Strengths{Shake: 1, Flash: 1, Particles: 1, Squash: 1, Hitstop: 1}, Stage{
		Board:  draw.Rect{X: 340, Y: 60, W: 600, H: 600},
		Colors: [game.MaxSeats]draw.Color{draw.Hex(0xFFB02E), draw.Hex(0x3DC2FF)},
	})
	for c := range e.stage.Cells {
		e.stage.Cells[c] = draw.Rect{X: float32(c), W: 60, H: 60}
	}
	return bench{e}
}

func (b bench) hit(seat game.Seat, streak game.Streak) {
	b.React(game.Event{Kind: game.Marked, Seat: seat, Cell: game.Cell(seat), Streak: streak})
}

func (b bench) wait(d time.Duration) { b.Advance(b.now + d) }

func near(got, want, within float32) bool { return math.Abs(float64(got-want)) <= float64(within) }

func TestSquashPassesThroughItsKeyframes(t *testing.T) {
	for percent, want := range map[time.Duration]draw.Vec{0: {X: 1, Y: 1}, 22: {X: 1.28, Y: 0.72}, 46: {X: 0.88, Y: 1.16}, 70: {X: 1.05, Y: 0.96}, 100: {X: 1, Y: 1}} {
		b := newBench()
		b.hit(0, 1)
		b.wait(340 * ms * percent / 100)
		if got := b.Board.Pose(0).Stretch; !near(1+got.X, want.X, 0.002) || !near(1+got.Y, want.Y, 0.002) {
			t.Errorf("at %d%%: stretch %v", percent, got)
		}
	}
	if overshoot := full.press.Easing.At(0.57); !near(overshoot, 1.098, 0.002) {
		t.Errorf("the easing peaks at %v", overshoot)
	}
}

func TestBoardArrivesFromClearAndSettles(t *testing.T) {
	b := newBench()
	b.deal()
	start := b.camera.pose(BoardGroup)
	b.wait(210 * ms)
	middle := b.camera.pose(BoardGroup)
	b.wait(210 * ms)
	if start.Fade != 1 || !near(start.Stretch.X, -0.12, 0.001) || middle.Fade != 0 || !near(middle.Stretch.Y, -0.08, 0.001) || b.camera.pose(BoardGroup) != (draw.Pose{}) {
		t.Errorf("%+v, then %+v", start, middle)
	}
}

// largestShakes watches the window, the board and both panels for a second.
func (b bench) largestShakes() (offsets, degrees [4]float32) {
	for range 1000 {
		b.wait(ms)
		for group := range offsets {
			pose := b.camera.pose(draw.Group(group))
			center := draw.Vec{X: 640, Y: 360}.Sub(pose.Anchor)
			moved := pose.Slide.Add(draw.Vec{X: -center.Y, Y: center.X}.Mul(pose.Turn))
			offsets[group] = max(offsets[group], moved.Len())
			degrees[group] = max(degrees[group], -pose.Turn*180/math.Pi)
		}
	}
	return offsets, degrees
}

func TestShakeEscalatesAndNeverAddsUp(t *testing.T) {
	for name, c := range map[string]struct {
		hits             [][2]int
		offsets, degrees [4]float32
	}{
		"small":           {[][2]int{{1, 29}, {1, 29}}, [4]float32{0, 0, 0, 2}, [4]float32{}},
		"medium":          {[][2]int{{0, 31}}, [4]float32{0, 5, 0, 0}, [4]float32{0, 0.3, 0, 0}},
		"two mediums":     {[][2]int{{0, 31}, {1, 55}}, [4]float32{0, 5, 0, 2}, [4]float32{0, 0.3, 0, 0}},
		"large over both": {[][2]int{{0, 50}, {0, 51}, {1, 3}}, [4]float32{8, 8, 8, 8}, [4]float32{0.5, 0.5, 0.5, 0.5}},
	} {
		b := newBench()
		for _, hit := range c.hits {
			b.hit(game.Seat(hit[0]), game.Streak(hit[1]))
		}
		offsets, degrees := b.largestShakes()
		for group := range offsets {
			if !near(offsets[group], c.offsets[group], 0.1) || !near(degrees[group], c.degrees[group], 0.005) {
				t.Errorf("%s: offsets %v, degrees %v", name, offsets, degrees)
			}
		}
	}
}

func TestHitstopHoldsOnePlayersImpactPoseAndDoesNotAddUp(t *testing.T) {
	b := newBench()
	b.hit(0, 10)
	b.hit(0, 20)
	b.hit(1, 1)
	impact := b.Board.Pose(0)
	b.wait(50 * ms)
	if !near(impact.Stretch.X, 0.28, 0.002) || b.Board.Pose(0).Stretch != impact.Stretch || b.camera.pose(PanelGroup(0)) != (draw.Pose{}) || b.particles.Now[ClockOf(0)] != 0 {
		t.Errorf("the hold shows %+v, then %+v", impact, b.Board.Pose(0))
	}
	if b.Board.Pose(1).Stretch.X < 0.2 {
		t.Error("the rival's squash froze too")
	}
	b.wait(5 * ms)
	if b.Board.Pose(0).Stretch == impact.Stretch || b.camera.pose(PanelGroup(0)) == (draw.Pose{}) {
		t.Error("still held after 50 ms")
	}
}

func TestTheWinningPressHolds90ms(t *testing.T) {
	b := newBench()
	b.hit(0, 10)
	b.React(game.Event{Kind: game.RoundEnded, Seat: 1})
	b.wait(time.Second)
	if now := b.particles.Now; now[ClockOf(0)] != 910_000 || now[ClockOf(1)] != 910_000 || now[MenuClock] != 1_000_000 {
		t.Errorf("clocks: %v", now)
	}
}

func TestBurstsGrowWithTheTier(t *testing.T) {
	for tier := range game.TopTier + 1 {
		b := newBench()
		b.hit(0, tier.Threshold()+1)
		if b.particles.Born != uint64(8+5*tier) {
			t.Errorf("tier %d has %d pieces", tier, b.particles.Born)
		}
		for _, p := range b.particles.Slots()[:b.particles.Born] {
			reach := p.Travel.Add(draw.Vec{Y: 30}).Len() / (80 + 35*float32(tier))
			if reach < 0.45 || reach > 1 || p.Size < 5.5 || p.Size > 13.5 || p.Life < 550_000 || p.Life > 950_000 {
				t.Errorf("tier %d has %+v", tier, p)
			}
		}
	}
}

func TestParticlesRetireAcrossTheClocksWrapAndWhenTheRingIsFull(t *testing.T) {
	b := newBench()
	b.wait(math.MaxUint32*time.Microsecond - 100*ms)
	for range 400 {
		b.scatter(Throw{Burst: full.confetti}, embers[:])
	}
	b.wait(500 * ms)
	if live := b.particles.Born - b.particles.Retired; live != MostParticles {
		t.Errorf("%d live", live)
	}
	if b.wait(2400 * ms); b.particles.Retired != b.particles.Born {
		t.Error("some outlived 2.9 s")
	}
}

func TestARetriggeredFlashHoldsItsLevel(t *testing.T) {
	b, black := newBench(), draw.Hex(0)
	b.hit(0, 1)
	lit := b.Panels.Color(0, black)
	for streak := game.Streak(2); streak < 9; streak++ {
		b.wait(200 * ms)
		if got := b.Panels.Color(0, black); (got == lit) != (streak > 2) {
			t.Errorf("before hit %d the panel is %v, against %v", streak, got, lit)
		}
		b.hit(0, streak)
	}
	if b.wait(800 * ms); lit.R != 18 || b.Panels.Color(0, black) != black {
		t.Errorf("lit %v, and at last %v", lit, b.Panels.Color(0, black))
	}
}

func TestQuickNewTiersLightTheWindowSteadily(t *testing.T) {
	b, list, flashes, last := newBench(), &draw.List{}, 0, uint8(0)
	for i := range 30 {
		b.hit(game.Seat(i%2), 10)
		if b.Apply(list); list.Flash.A > last {
			flashes++
		}
		last = list.Flash.A
		b.wait(100 * ms)
	}
	if flashes < 1 || flashes > 3 {
		t.Errorf("%d flashes in 3 s", flashes)
	}
}

func TestTintWarmsWithEachTierAndDrains(t *testing.T) {
	b, panel := newBench(), draw.Hex(0x242048)
	last := panel
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		b.hit(0, tier.Threshold())
		b.wait(time.Second)
		tint := b.Panels.Color(0, panel)
		if int(tint.R)-int(tint.B) <= int(last.R)-int(last.B) {
			t.Errorf("tier %d is %v, after %v", tier, tint, last)
		}
		last = tint
	}
	b.React(game.Event{Kind: game.StreakLost, Streak: 50})
	b.wait(300 * ms)
	half := b.Panels.Color(0, panel)
	if b.wait(300 * ms); half.R >= last.R || half.R <= panel.R || b.Panels.Color(0, panel) != panel {
		t.Errorf("halfway it is %v", half)
	}
}

func TestAPausedReplayStopsTheMatchButNotTheWidgets(t *testing.T) {
	b, button := newBench(), draw.Rect{W: 60, H: 60}
	b.hit(0, 1)
	b.Banner.countDown()
	b.wait(30 * ms)
	tile, beat, debris := b.Board.Pose(0), b.Banner.BeatPose(button), b.particles.Now[ClockOf(0)]
	b.SetPace(0)
	tap := b.Fire(MenuClock)
	b.wait(30 * ms)
	if b.Board.Pose(0) != tile || b.Banner.BeatPose(button) != beat || b.Pressed(button, tap, 1).Stretch != beat.Stretch {
		t.Error("the match moved, or the button did not")
	}
	b.SetPace(0.5)
	b.wait(30 * ms)
	if aged := b.particles.Now[ClockOf(0)] - debris; aged != draw.TickAt(15*ms) {
		t.Errorf("debris aged by %v µs", aged)
	}
}
