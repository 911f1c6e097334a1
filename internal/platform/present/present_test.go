package present

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/render/draw"
)

// A gpu keeps what a renderer would have uploaded: each particle once, and the atlas when its version changes.
type gpu struct {
	quads        []draw.Quad
	patches      []Patch
	ring         *draw.Particles
	slots        []draw.Particle
	uploaded     uint64
	live         []draw.Particle
	atlas        []byte
	atlasVersion int
	woken        chan struct{}
	hold         chan struct{} // if not nil, each frame waits for it
}

func start(t rapid.TB, screen Screen) *Presenter {
	bell, err := NewBell()
	if err != nil {
		t.Fatal(err)
	}
	return Start(screen, bell)
}

var launched = time.Now()

func newGPU() *gpu { return &gpu{woken: make(chan struct{}, 1)} }

func (g *gpu) Serve(frames func())                 { frames() }
func (g *gpu) Clock() time.Duration                { return time.Since(launched) }
func (g *gpu) AwaitRefresh() (time.Duration, bool) { return 0, false }
func (g *gpu) RecallsRefresh() bool                { return false }
func (g *gpu) Wake()                               { g.woken <- struct{}{} }

func (g *gpu) Show(list *draw.List, _ Target, patches func() []Patch) int {
	if g.hold != nil {
		<-g.hold
	}
	g.patches = patches()
	g.quads, g.live = append(g.quads[:0], list.Quads...), g.live[:0]
	if list.Font.Version != g.atlasVersion {
		g.atlas, g.atlasVersion = slices.Clone(filledAtlas(list.Font)), list.Font.Version
	}
	if list.Particles != nil {
		g.upload(list.Particles)
	}
	return len(list.Quads)
}

func (g *gpu) upload(ring *draw.Particles) {
	if ring != g.ring {
		g.ring, g.slots, g.uploaded = ring, make([]draw.Particle, len(ring.Slots())), 0
	}
	size := uint64(len(g.slots))
	for n := ring.Retired; n < ring.Born; n++ {
		if n >= g.uploaded {
			g.slots[n%size] = ring.Slots()[n%size]
		}
		g.live = append(g.live, g.slots[n%size])
	}
	g.uploaded = ring.Born
}

func filledAtlas(font *draw.Font) []byte { return font.Atlas.Pix[:font.FilledRows()*font.Atlas.Stride] }

func held(ring *draw.Particles) (particles []draw.Particle) {
	if ring == nil {
		return nil
	}
	for n := ring.Retired; n < ring.Born; n++ {
		particles = append(particles, ring.Slots()[n%uint64(len(ring.Slots()))])
	}
	return particles
}

// The game goes on changing all that it handed over while the frame is shown, which the race detector would see.
func TestTheScreenGetsTheWholeFrameHoweverManyWereDropped(t *testing.T) {
	list := draw.NewList()
	rapid.Check(t, func(t *rapid.T) {
		screen := newGPU()
		presenter := start(t, screen)
		defer presenter.Stop(time.Minute)
		rings, serial := []*draw.Particles{nil, draw.NewParticles(5), draw.NewParticles(5), draw.NewParticles(16)}, float32(0)
		makeFrame := func() {
			list.Reset(draw.Color{})
			list.Text(draw.Vec{}, string(rapid.Int32Range('А', 'я').Draw(t, "letter")), draw.Style{Size: 9, Color: draw.Hex(0)})
			list.AddParticles(rings[rapid.IntRange(0, len(rings)-1).Draw(t, "ring")])
			ring := list.Particles
			if ring == nil {
				return
			}
			if rapid.IntRange(0, 9).Draw(t, "clear") == 0 {
				ring.Clear()
			}
			for range rapid.IntRange(0, 7).Draw(t, "births") {
				serial++
				ring.Add(draw.Particle{Size: serial, Life: draw.Tick(rapid.IntRange(1, 6).Draw(t, "life"))})
			}
			ring.Now[0]++
			ring.Retire()
		}
		for range 8 {
			makeFrame()
			quads, live, atlas := slices.Clone(list.Quads), held(list.Particles), slices.Clone(filledAtlas(list.Font))
			presenter.Show(list, Target{}, presenter.NextSlot())
			for range rapid.IntRange(0, 3).Draw(t, "dropped") {
				makeFrame()
			}
			<-screen.woken
			if !slices.Equal(screen.quads, quads) || !slices.Equal(screen.live, live) || !bytes.Equal(screen.atlas, atlas) {
				t.Fatalf("the screen has %v and %v, for %v and %v; the atlases agree: %t", screen.quads, screen.live, quads, live, bytes.Equal(screen.atlas, atlas))
			}
		}
	})
}

func TestHandingFramesOverNeverAllocates(t *testing.T) {
	screen, list, ring := newGPU(), draw.NewList(), draw.NewParticles(64)
	presenter := start(t, screen)
	defer presenter.Stop(time.Minute)
	showFrames := func() {
		for frame := range 400 {
			list.Reset(draw.Color{})
			for range frame % 100 {
				list.Disc(draw.Vec{}, 1, draw.Hex(0))
			}
			ring.Add(draw.Particle{Life: 9})
			list.AddParticles(ring)
			presenter.Show(list, Target{}, presenter.NextSlot())
			for len(screen.woken) == 0 { // blocking on a channel can allocate
				time.Sleep(time.Microsecond)
			}
			<-screen.woken
		}
	}
	showFrames()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := presentersAllocations()
	runtime.GC() // or a tiny allocation could share a block with an earlier one, and go unrecorded
	showFrames()
	if allocations := presentersAllocations() - before; allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// presentersAllocations counts those made so far under a Presenter's methods, on either thread.
// testing.AllocsPerRun would also count the runtime's own, as when a busy machine makes it start a thread.
func presentersAllocations() (count int64) {
	runtime.GC() // which brings the profile up to date
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+100)
	size, _ = runtime.MemProfile(records, true)
	for _, record := range records[:size] {
		if slices.ContainsFunc(record.Stack(), func(pc uintptr) bool {
			frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
			return strings.Contains(frame.Function, "present.(*Presenter)")
		}) {
			count += record.AllocObjects
		}
	}
	return count
}

func TestAFramesCostIsReportedWithTheNextAndAStuckDriverCannotStopTheExit(t *testing.T) {
	list := draw.NewList()
	list.Disc(draw.Vec{}, 1, draw.Hex(0))
	screen := newGPU()
	screen.hold = make(chan struct{})
	presenter, began := start(t, screen), time.Now()
	presenter.Show(list, Target{}, presenter.NextSlot())
	if !presenter.Busy() {
		t.Fatal("it is idle in mid-frame")
	}
	screen.hold <- struct{}{}
	<-screen.woken
	cost := presenter.Show(list, Target{}, presenter.NextSlot())
	if cost.DrawCalls != 1 || cost.Took > time.Since(began) {
		t.Errorf("the first frame cost %+v", cost)
	}
	if presenter.Stop(time.Millisecond) {
		t.Error("it claims to have stopped in mid-frame")
	}
	close(screen.hold)
}

func TestAPatchJoinsOnlyTheFrameThatIsStillBeingDrawn(t *testing.T) {
	g := newGPU()
	g.hold = make(chan struct{})
	presenter, list := start(t, g), draw.NewList()
	defer presenter.Stop(time.Minute)
	finish := func() { g.hold <- struct{}{}; <-g.woken }
	tile, far := draw.Rect{X: 100, Y: 100, W: 60, H: 60}, draw.Rect{X: 400, Y: 100, W: 60, H: 60}
	list.GroupPoses[1].Slide.X = 5
	presenter.Show(list, Target{}, presenter.NextSlot())

	list.Reset(draw.Color{})
	list.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, draw.Hex(1))
	list.Box(far, 0, draw.Hex(2))
	list.AddParticles(nil)
	list.Box(tile, 0, draw.Hex(3))
	for range 2 * mostPatches {
		presenter.Patch(list, tile)
	}
	finish()
	if len(g.patches) != mostPatches {
		t.Fatalf("it drew %d patches", len(g.patches))
	}
	got := g.patches[0].List
	if !slices.Equal(got.Quads, []draw.Quad{list.Quads[0], list.Quads[2]}) || got.Under != 1 || got.GroupPoses[1].Slide.X != 5 {
		t.Errorf("the patch has %+v, %d of them under the particles, and the poses %v", got.Quads, got.Under, got.GroupPoses)
	}

	presenter.Patch(list, tile) // too late
	presenter.Show(list, Target{}, presenter.NextSlot())
	list.Font.Version++
	presenter.Patch(list, tile) // with a glyph that the renderer has not been sent
	if finish(); len(g.patches) != 0 {
		t.Errorf("the next frame got %d patches", len(g.patches))
	}
}
