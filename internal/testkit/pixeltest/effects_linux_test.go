package pixeltest

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/ui"
)

var boardArea = image.Rect(245, 108, 1035, 715)

// amberAround is the box around a freshly claimed cell's colour.
func amberAround(p picture, center image.Point) image.Rectangle {
	area := image.Rectangle{center, center}.Inset(-60)
	return bounds(p.find(area, func(_ image.Point, c color.RGBA) bool { return int(c.R)-int(c.B) > 70 }))
}

func TestAPressedCellSquashesThenStretchesOnItsBase(t *testing.T) {
	r := playtest.Match(noParticles, noLight)
	center := tapInner(r)
	first := amberAround(shoot(r), center)
	r.Wait(75 * ms)
	flat := amberAround(shoot(r), center)
	r.Wait(81 * ms)
	tall := amberAround(shoot(r), center)
	r.Wait(400 * ms)
	rest := amberAround(shoot(r), center)
	t.Logf("first frame %v, then %v, then %v, at rest %v", first.Size(), flat.Size(), tall.Size(), rest.Size())

	for _, pose := range []struct {
		box  image.Rectangle
		x, y float64
	}{{first, 1, 1}, {flat, 1.28, 0.72}, {tall, 0.88, 1.16}} {
		x, y := float64(pose.box.Dx())/float64(rest.Dx()), float64(pose.box.Dy())/float64(rest.Dy())
		if !(math.Abs(x-pose.x) < 0.04 && math.Abs(y-pose.y) < 0.04) || pose.box.Max.Y != rest.Max.Y {
			t.Errorf("%v is %.2f by %.2f of %v, want %v by %v on the same base", pose.box, x, y, rest, pose.x, pose.y)
		}
	}
}

// tilt is the board's turn in degrees, from the base of its first and last columns.
func tilt(p picture) float64 {
	base := func(x int) float64 {
		return float64(bounds(p.find(image.Rect(x, 660, x+1, 718), func(_ image.Point, c color.RGBA) bool { return c.B > 140 })).Max.Y)
	}
	return math.Atan((base(985)-base(295))/690) * 180 / math.Pi
}

func atTier3(options ...func(*app.Config)) *playtest.Rig {
	r := playtest.Match(options...)
	r.Score(31, 0)
	r.Wait(1500 * ms)
	return r
}

func TestMediumShakeTurnsTheBoardAtMostOnceASecond(t *testing.T) {
	r := atTier3(noParticles)
	var tilts []float64
	look := func(after time.Duration) {
		r.Wait(after)
		tilts = append(tilts, tilt(shoot(r)))
	}
	look(0)
	r.Score(1, 0)
	look(80 * ms)
	look(80 * ms)
	r.Score(1, 200*ms)
	look(80 * ms) // the first shake is over, and the second hit has gone to the panel
	r.Score(1, 700*ms)
	look(80 * ms)
	look(350 * ms)
	t.Logf("degrees: %.2f", tilts)
	for i, want := range []float64{0, -0.3, 0.18, 0, -0.3, 0} {
		if math.Abs(tilts[i]-want) > 0.09 { // a pixel is 0.083°
			t.Errorf("look %d: %.2f°, want %v°", i, tilts[i], want)
		}
	}
}

func TestParticlesSpreadInARingAndAreGoneWithinASecond(t *testing.T) {
	with, without := playtest.Match(), playtest.Match(noParticles)
	center := tapInner(with)
	tapInner(without)
	debrisAfter := func(d time.Duration) (meanRadius, nearest, widestGap float64, count int) {
		with.Wait(d)
		without.Wait(d)
		var angles []float64
		nearest = math.Inf(1)
		for _, p := range shoot(with).differences(shoot(without), boardArea) {
			x, y := float64(p.X-center.X), float64(p.Y-center.Y+20) // the ring drifts up
			meanRadius, nearest = meanRadius+math.Hypot(x, y), min(nearest, math.Hypot(x, y))
			angles = append(angles, math.Atan2(y, x)*180/math.Pi)
		}
		slices.Sort(angles)
		for i, angle := range angles {
			widestGap = max(widestGap, math.Mod(angles[(i+1)%len(angles)]-angle+360, 360))
		}
		return meanRadius / float64(len(angles)), nearest, widestGap, len(angles)
	}
	early, _, _, _ := debrisAfter(60 * ms)
	late, nearest, gap, count := debrisAfter(240 * ms)
	t.Logf("mean radius %.0f px, then %.0f; nearest %.0f px; widest gap %.0f°", early, late, nearest, gap)
	if count < 100 || !(late > early*1.5) || nearest < 15 || gap > 100 {
		t.Errorf("%d pixels of debris form no spreading ring", count)
	}
	if _, _, _, count := debrisAfter(660 * ms); count != 0 {
		t.Errorf("%d pixels of debris after 960 ms", count)
	}
}

func TestDebrisPassesUnderDigits(t *testing.T) {
	with, without := playtest.Match(noShake), playtest.Match(noShake, noParticles)
	for _, r := range []*playtest.Rig{with, without} {
		r.Score(45, 0)
		r.Wait(1100 * ms)
		r.Score(4, 0)
		r.Wait(100 * ms)
	}
	busy, plain := shoot(with), shoot(without)
	debris, digit := busy.differences(plain, boardArea), color.RGBA(ui.NewTheme(false, false).Ink)
	if len(debris) < 2000 {
		t.Fatalf("only %d pixels of debris", len(debris))
	}
	claimed := with.Log.Of("mark")
	for _, cell := range with.Log.Board() {
		if slices.ContainsFunc(claimed, func(l playtest.Line) bool { return l.Cell == cell.ID }) {
			continue
		}
		for _, p := range debris {
			if p.In(image.Rect(cell.X-18, cell.Y-14, cell.X+18, cell.Y+10)) && plain.RGBAAt(p.X, p.Y) == digit {
				t.Fatalf("debris covers the %d at %v", cell.Number, p)
			}
		}
	}
}

func TestWithReducedMotionAPressChangesItsCellAtOnceAndNothingMoves(t *testing.T) {
	for _, streak := range []int{0, 9, 31, 49, 50} {
		r := playtest.Match(reduced)
		r.Score(streak, 0)
		r.Send(input.Event{Kind: input.PointerMoved})
		r.Wait(900 * ms)
		before := shoot(r)
		cell := r.Log.Board()[r.Log.Right()[0]]
		r.Score(1, 0)
		r.Send(input.Event{Kind: input.PointerMoved})
		first := shoot(r)
		changed, allowed := bounds(first.differences(before, boardArea)), image.Rect(cell.X-33, cell.Y-31, cell.X+33, cell.Y+31)
		if streak == 49 { // the top tier colours what is around the board
			allowed = boardArea
		}
		if changed.Dx() < 50 || !changed.In(allowed) {
			t.Errorf("streak %d: the press at %v changed %v", streak, cell, changed)
		}
		for range 6 {
			r.Wait(57 * ms)
			if moved := shoot(r).differences(first, first.Rect); len(moved) > 0 {
				t.Fatalf("streak %d: %v moves", streak, bounds(moved))
			}
		}
	}
}

// Each large surface has a call or two of its own, and a call costs a software driver about as much as one tile.
// The busiest picture is four panels on fire.
const mostDrawCalls = 120

func TestDrawCallsDoNotGrowWithTheTilesThatAreTaken(t *testing.T) {
	r := playtest.Match()
	for range 10 {
		if calls := shoot(r).drawCalls; calls < 2 || calls > mostDrawCalls {
			t.Errorf("%d draw calls", calls)
		}
		r.Score(9, 50*ms)
	}
}
