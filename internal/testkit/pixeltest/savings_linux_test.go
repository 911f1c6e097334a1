package pixeltest

// The renderer leaves out what it can. None of that may show.

import (
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"pgregory.net/rapid"

	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/testkit/xprobe"
	"numberhunt/render/draw"
)

func copyOf(list *draw.List) *draw.List {
	l := *list
	l.Quads, l.OftenStill = slices.Clone(l.Quads), slices.Clone(l.OftenStill)
	if l.Particles != nil {
		l.Particles = new(*l.Particles)
	}
	return &l
}

func keepingNothing(list *draw.List) *draw.List {
	l := *list
	l.OftenStill = nil
	return &l
}

func framesOf(r *playtest.Rig, play step) (frames []*draw.List) {
	r.OnFrame = func() { frames = append(frames, copyOf(r.List)) }
	play(r)
	return frames
}

// firstWrongFrame is the first that differs from how it is drawn with nothing kept, or -1.
func firstWrongFrame(frames []*draw.List, width, height int) int {
	var sums []uint32
	for _, frame := range frames {
		sums = append(sums, crc32.ChecksumIEEE(shootList(keepingNothing(frame), width, height).Pix))
	}
	for i, frame := range frames {
		if crc32.ChecksumIEEE(shootList(frame, width, height).Pix) != sums[i] {
			return i
		}
	}
	return -1
}

// shadings is how many times the last of the frames shades each pixel, on average.
func shadings(frames ...*draw.List) float64 {
	var query, samples uint32
	for _, frame := range frames[:len(frames)-1] {
		readBack(frame)
	}
	onMainThread(func() { gl.GenQueries(1, &query); gl.BeginQuery(gl.SAMPLES_PASSED, query) })
	readBack(frames[len(frames)-1])
	onMainThread(func() {
		gl.EndQuery(gl.SAMPLES_PASSED)
		gl.GetQueryObjectuiv(query, gl.QUERY_RESULT, &samples)
		gl.DeleteQueries(1, &query)
	})
	return float64(samples) / (draw.Width * draw.Height)
}

func TestKeepingTilesChangesNoPixelOfAMatch(t *testing.T) {
	r := playtest.Match(inRush)
	frames := framesOf(r, tappingFor(400*ms, 200*ms, 1))
	r.OnFrame = nil
	tappingTo(55, 100*ms, 1)(r)
	frames = append(frames, framesOf(r, tappingFor(600*ms, 300*ms, 1))...)
	if wrong := firstWrongFrame(frames, 853, 500); wrong >= 0 {
		t.Errorf("frame %d of %d differs", wrong, len(frames))
	}
}

func TestASoftwareDriverShadesNoTileThatIsAtRest(t *testing.T) {
	still := playtest.Match(inRace).List
	all, kept := shadings(keepingNothing(still)), shadings(still, still, still)
	if tiles := 99.0 * 63 * 59 / (draw.Width * draw.Height); renderer.IsSoftware() && kept > all-tiles {
		t.Errorf("each pixel is shaded %.2f times, and %.2f times with nothing kept", kept, all)
	}
}

func TestKeepingAnAreaChangesNoPixelWhateverMovesNearIt(t *testing.T) {
	area := draw.Rect{X: 500, Y: 280, W: 280, H: 160}
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) float32 { return float32(rapid.IntRange(4*low, 4*high).Draw(t, "number")) / 4 }
		place := func() draw.Rect {
			return draw.Centered(area.Grow(90).At(between(0, 100)/100, between(0, 100)/100), between(4, 150), between(4, 150))
		}
		list, ring := draw.NewList(), new(draw.Particles)
		add := func() {
			r, ink := place(), draw.Color{R: 255, G: uint8(between(0, 255)), A: rapid.SampledFrom([]uint8{128, 255}).Draw(t, "alpha")}
			list.Group, list.Pose = draw.Group(rapid.IntRange(0, 1).Draw(t, "group")), draw.Pose{}
			if rapid.Bool().Draw(t, "posed") {
				list.Pose = draw.Pose{Anchor: r.Center(), Stretch: draw.Vec{X: between(-4, 4) / 8}, Slide: draw.Vec{Y: between(-9, 9)}, Turn: between(-3, 3)}
			}
			rapid.SampledFrom([]func(){
				func() { list.Box(r, between(0, 30), ink) },
				func() { list.Box(area.Grow(between(-2, 12)), between(0, 30), ink) },
				func() { list.Arc(r.Center(), r.W/2, 4, 0.7, ink) },
				func() {
					list.Text(r.Center(), "8", draw.Style{Size: r.H, Color: ink, Outline: between(0, 3), OutlineColor: ink})
				},
				func() { list.Halo(r, 8, 20, ink) },
				func() { list.Flame(r.At(0.5, 1), r.At(between(-2, 3), 0), r.W, between(-40, 40), ink) },
				func() { list.Ray(r.Center(), between(0, 6), 0.2, 10, 20, ink) },
				func() {
					ring.Add(draw.Particle{Origin: r.Center(), Travel: area.Center().Sub(place().Center()), Fall: r.H, Size: r.W / 4, Spin: 1, Life: 4, Color: ink})
				},
			}).Draw(t, "shape")()
		}
		list.Reset(draw.Hex(0x102030))
		list.OftenStill = append(list.OftenStill, area)
		add()
		add()
		list.AddParticles(ring)
		frames := []*draw.List{copyOf(list), copyOf(list), copyOf(list)}
		for range 4 {
			ring.Now[0]++
			switch rapid.IntRange(0, 3).Draw(t, "change") {
			case 0:
				list.GroupPoses[1].Slide.X = between(-40, 40)
			case 1:
				if len(list.Quads) > 0 {
					list.Quads[0].Color.B += 100
				}
			default:
				add()
			}
			frames = append(frames, copyOf(list))
		}
		if wrong := firstWrongFrame(frames, 427, 240); wrong >= 0 {
			t.Fatalf("frame %d differs", wrong)
		}
	})
}

func TestLightIsLeftOutOnlyWhereASurfaceHidesIt(t *testing.T) {
	board, ink := draw.Centered(draw.Vec{X: 640, Y: 360}, 770, 590), draw.Hex(0x0000FF)
	scene := func(turn float32, lit bool, surface draw.Color) *draw.List {
		list := draw.NewList()
		list.Reset(draw.Hex(0))
		if lit {
			list.Ray(board.Center(), 0.5, 2.5, 0, 1, draw.Color{R: 255, A: 128})
			list.Halo(board, 18, 26, draw.Color{G: 255, A: 128})
		}
		list.Pose = draw.Pose{Anchor: board.Center(), Turn: turn}
		list.Box(board, 18, surface)
		return list
	}
	seeThrough := ink
	seeThrough.A--
	for _, turn := range []float32{0, 0.02, -0.6, 2} {
		got, want := shootList(scene(turn, true, ink), 1000, 600), shootList(scene(turn, true, seeThrough), 1000, 600)
		if wrong := got.find(got.Rect, func(at image.Point, c color.RGBA) bool { return xprobe.Difference(c, want.RGBAAt(at.X, at.Y)) > 2 }); len(wrong) > 0 {
			t.Errorf("turned by %v, %d pixels differ, in %v", turn, len(wrong), bounds(wrong))
		}
	}
	if hidden, all := shadings(scene(0, true, ink)), shadings(scene(0, true, seeThrough)); hidden > all-0.2 {
		t.Errorf("each pixel is shaded %.2f times, and %.2f times with all of the light", hidden, all)
	}
}

func TestATilesLipLooksWholeThoughOnlyItsBaseIsDrawn(t *testing.T) {
	tile := func(scrapBetween bool, turn float32) *draw.List {
		list := draw.NewList()
		list.Reset(draw.Hex(0))
		list.Pose = draw.Pose{Anchor: draw.Vec{X: 130, Y: 130}, Turn: turn}
		list.Box(draw.Rect{X: 100, Y: 132, W: 63, H: 27}, 11, draw.Hex(0x808080))
		if scrapBetween {
			list.Disc(draw.Vec{X: -50}, 1, draw.Hex(0))
		}
		list.Box(draw.Rect{X: 100, Y: 100, W: 63, H: 54}, 11, draw.Hex(0xFFFFFF))
		return list
	}
	for _, turn := range []float32{0, 0.3} {
		// Where both had a soft edge, the lip no longer shows through the face's.
		got, want := shootList(tile(false, turn), 1280, 720), shootList(tile(true, turn), 1280, 720)
		wrong := got.find(image.Rect(80, 80, 190, 190), func(at image.Point, c color.RGBA) bool { return xprobe.Difference(c, want.RGBAAt(at.X, at.Y)) > 33 })
		if len(wrong) > 0 {
			t.Errorf("turned by %v, %d pixels differ, in %v", turn, len(wrong), bounds(wrong))
		}
	}
	if shadings(tile(false, 0)) >= shadings(tile(true, 0)) {
		t.Error("the whole lip is drawn")
	}
}

// BenchmarkShading counts how many times each pixel is shaded. A GPU keeps nothing, so the first figure is its own.
func BenchmarkShading(b *testing.B) {
	for name, streak := range map[string]int{"tier0": 1, "tier4": 55} {
		b.Run(name, func(b *testing.B) {
			r := playtest.Match(inRush)
			gap := map[int]time.Duration{1: 700 * ms, 55: 200 * ms}[streak]
			tappingTo(streak, 100*ms, 1)(r)
			frames := framesOf(r, tappingFor(2*time.Second, gap, 1))
			var all, kept float64
			for _, frame := range frames {
				all += shadings(keepingNothing(frame)) / float64(len(frames))
			}
			for _, frame := range frames {
				kept += shadings(frame) / float64(len(frames))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(all, "shadings/pixel")
			b.ReportMetric(kept, "with-kept-tiles")
		})
	}
}
