package figures

import (
	"time"

	"numberhunt/render/draw"
)

// Hearth is the share of a panel, from the bottom, in which Flames can be bright. Above
// that, pale text keeps a contrast of 4.5:1. Within it, use Outlined text or a dark plate.
const Hearth = 0.3

// A fireLayer is a solid bed with tongues on it.
type fireLayer struct {
	bed   float32 // as a share of its top, in a tall fire
	top   float32 // as a share of the fire's height...
	limit float32 // ...but at most this share of the panel's
	pitch float32 // between tongues, in a tall panel
}

// From back to front. Each is little brighter than the one behind it, so its swaying is no flash.
var fireLayers = [...]fireLayer{
	{bed: 0.55, top: 1, limit: 1, pitch: 66},
	{bed: 0.44, top: 0.84, limit: 0.76, pitch: 56},
	{bed: 0.3, top: 0.66, limit: 0.48, pitch: 48},
	{bed: 0.18, top: 0.46, limit: 0.25, pitch: 42},
	{bed: 0, top: 0.26, limit: 0.13, pitch: 34},
}

func (look Look) fireColors() [len(fireLayers)]draw.Color {
	b := look.blaze
	return [...]draw.Color{b.tips, b.body, b.heart, b.heart.Mix(look.Color, 0.5), look.Color}
}

// Flames fill a rounded panel from the bottom, up to a share of its height, and stay inside it.
// Draw them over the panel and under its rim.
func Flames(l *draw.List, panel draw.Rect, radius, share float32, look Look, now time.Duration) {
	if share <= 0 {
		return
	}
	// Tongues have a level base, so they all start above the panel's corners.
	floor, room := panel.Y+panel.H-radius, panel.H-1.5*radius
	height := min(share, 1) * room
	var sheets [len(fireLayers)]fireSheet
	for i, color := range look.fireColors() {
		layer := fireLayers[i]
		top := min(layer.top*height, layer.limit*room)
		sheets[i] = fireSheet{
			left: panel.X, width: panel.W, top: floor - top,
			bed:   floor - top*layer.bed*ramp(height, 40, 400), // a low fire is all tongues
			pitch: layer.pitch * mix(0.7, 1, ramp(room, 300, 600)),
			color: color.Fade(ramp(share, 0, 0.06)), seed: dice(look.Emblem).with(i), now: now,
		}
	}
	// The beds go from the front back, each cutting off the top of the last, so that little is filled twice.
	front := len(sheets) - 1
	l.Box(draw.Rect{X: panel.X, Y: floor - radius, W: panel.W, H: 2 * radius}, radius, sheets[front].color)
	for i := front - 1; i >= 0; i-- {
		top := sheets[i].bed
		if i == 0 {
			top = min(top, floor-radius)
		}
		l.Box(draw.Rect{X: panel.X, Y: top, W: panel.W, H: sheets[i+1].bed - top + 1}, 0, sheets[i].color)
	}
	for _, sheet := range sheets {
		sheet.tongues(l)
	}
	for _, sheet := range sheets[:front] {
		sheet.wisps(l)
	}
}

// A fireSheet is a layer in its place on the canvas.
type fireSheet struct {
	left, width, top, bed, pitch float32
	color                        draw.Color
	seed                         dice
	now                          time.Duration
}

// tongues overlap, so that the bed's level top never shows between them. None
// repeats much more than once a second, which is far from the rate of a flash.
func (f fireSheet) tongues(l *draw.List) {
	const overlap = 1.45
	count := max(int(f.width/f.pitch+0.5), 2)
	pitch := f.width / (float32(count-1) + overlap)
	half, base := pitch*overlap/2, f.bed+2
	for i := range count {
		d, x := f.seed.with(i), f.left+half+pitch*float32(i)
		hertz, phase := d.between(0, 0.55, 0.95), d.roll(1)
		tall := (base - f.top) * (d.between(2, 0.58, 0.8) + 0.13*wave(f.now, hertz, phase) + 0.07*wave(f.now, 1.37*hertz, d.roll(3)))
		// The belly leads the tip, so a ripple seems to climb the tongue.
		sway, rate := min(0.18*tall, 0.7*half), d.between(4, 0.7, 1.1)
		belly, lean := 0.55*sway*wave(f.now, rate, phase+0.36), sway*wave(f.now, rate, phase)
		roomLeft, roomRight := x-half-f.left, f.left+f.width-x-half
		belly = clamp(belly, -roomLeft-0.1*half, roomRight+0.1*half)
		l.Flame(draw.Vec{X: x, Y: base}, draw.Vec{X: x + lean, Y: base - tall}, 2*half, belly, f.color)
	}
}

// wisps break off the tongues, and dwindle as they rise.
func (f fireSheet) wisps(l *draw.List) {
	count := max(int(f.width/70), 1)
	for i := range count {
		turn, age := cycle(f.now, f.seed.with(i).between(5, 0.55, 0.8), f.seed.with(i).roll(6))
		d := f.seed.with(i).with(turn)
		size := min(0.42*f.pitch, 0.15*(f.bed-f.top)) * min(6*age, 1.2*(1-age))
		across := 0.1 + 0.8*(float32(i)+d.roll(0))/float32(count)
		at := draw.Vec{X: f.left + across*f.width + 0.3*size*sine(age+d.roll(1)), Y: mix(f.bed, f.top, 0.5+0.5*age)}
		l.Stencil(wispShapes[turn&1], draw.Centered(at, size, 2.6*size), 0, f.color)
	}
}

// CursorFlames burn along the top of a cursor, at a strength from 0 to 1. They rise at most
// a quarter of its width, which is short of the number above. Draw them under the cursor's outline.
func CursorFlames(l *draw.List, cursor draw.Rect, strength float32, look Look, now time.Duration) {
	const count = 5
	p := pen{l, cursor.At(0.5, 0), cursor.W}
	for _, coat := range [...]struct {
		scale, border float32
		color         draw.Color
	}{{1, 0.025, ink}, {1, 0, look.Color}, {0.5, 0, look.Wash}} {
		for i := range count {
			d, across := dice(look.Emblem).with(i), 2*float32(i)/(count-1)-1
			tall := (0.235 - 0.04*across*across + 0.04*wave(now, d.between(0, 1.6, 2.4), d.roll(1))) * coat.scale * clamp(strength, 0, 1)
			foot, before := p.at(0.36*across, 0.03+0.02*across*across), len(l.Quads)
			wide := 0.24 * coat.scale * clamp(2*strength, 0, 1)
			l.Stencil(dropShape, pen{l, foot, p.unit}.rect(0, -tall/2, wide, tall), coat.border*p.unit, coat.color)
			Tilt(l.Quads[before:], foot, 0.3*across+0.16*wave(now, d.between(2, 1.2, 1.8), d.roll(3)))
		}
	}
}
