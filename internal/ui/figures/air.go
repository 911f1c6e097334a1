package figures

import (
	"math"
	"time"

	"numberhunt/render/draw"
)

// Embers drift up through an area. At an amount of 1 there is one for each 6,000 square units.
func Embers(l *draw.List, area draw.Rect, amount float32, look Look, now time.Duration) {
	const largest, drift = 3.4, 9
	count := clamp(amount, 0, 1) * area.W * area.H / 6000
	for i := 0; float32(i) < count; i++ {
		ember := dice(look.Emblem).with(i)
		turn, age := cycle(now, ember.between(0, 90, 190)/area.H, ember.roll(1))
		d := ember.with(turn)
		at := area.Grow(-largest-drift).At(d.roll(0), 1-age)
		at.X += drift * sine(2*age+d.roll(1))
		// The newest one grows in, so that a rising amount adds none with a jump.
		radius := d.between(2, 1.8, largest) * min(8*age, 1, 2.5*(1-age), count-float32(i))
		l.Disc(at, radius, look.Color.Mix(look.Wash, d.roll(3)))
	}
}

// Smoke is a fire going out: puffs swell from the bottom of an area, rise through it and dwindle,
// as progress goes from 0 to 1. It is dark enough for pale text.
func Smoke(l *draw.List, area draw.Rect, progress float32) {
	const puffs = 14
	shades := [...]draw.Color{draw.Hex(0x3E3A5C), draw.Hex(0x4B4768), draw.Hex(0x585473)}
	for i := range puffs {
		d := dice(i)
		start := d.between(0, 0, 0.25)
		age := ramp(progress, start, start+0.75)
		risen := 1 - (1-age)*(1-age)
		widest := min(area.W, area.H) * d.between(1, 0.1, 0.17)
		at := area.Grow(-1.5*widest).At(d.roll(2), 1-risen*d.between(3, 0.35, 1))
		p, shade := pen{l, at, widest * min(7*age, 1, 1.6*(1-age))}, shades[i*len(shades)/puffs]
		roll := 0.3 * sine(age/2+d.roll(4))
		p.disc(0, 0, 1, shade)
		p.disc(-0.8, 0.3+roll, 0.65, shade)
		p.disc(0.8, 0.3-roll, 0.65, shade)
	}
}

// PanelGlow is the light around a hot panel, at a strength from 0 to 1. Drawn after the panel, it lights its inside too.
func PanelGlow(l *draw.List, panel draw.Rect, radius, strength float32, look Look) {
	l.Halo(panel, radius, 26, look.Fire.Fade(clamp(strength, 0, 1)))
}

// Spotlight is a round glow, for behind a face.
func Spotlight(l *draw.List, center draw.Vec, radius, strength float32, look Look) {
	l.Glow(draw.Centered(center, 0, 0), 0, radius, look.Fire.Fade(clamp(strength, 0, 1)))
}

// Rays turn slowly behind the whole window, at a strength from 0 to 1, so draw them first. They
// also tint the list's background. Those to the left take one look's colour, and those to the right
// the other's; pass the same twice for one colour. Nothing is drawn within the radius hole.
func Rays(l *draw.List, center draw.Vec, hole, strength float32, left, right Look, now time.Duration) {
	const count, turnsASecond = 18, 1.0 / 70
	strength = clamp(strength, 0, 1)
	l.Background = l.Background.Mix(left.blaze.tips.Mix(right.blaze.tips, 0.5), 0.5*strength)
	for i := range count {
		_, turns := cycle(now, turnsASecond, (float32(i)+0.25)/count)
		// Two bodies would mix to grey, so a ray passes through the colours of the tips as it changes sides.
		across := clamp(sine(turns+0.25)/0.45, -1, 1)
		near := left.blaze
		if across > 0 {
			near = right.blaze
		}
		color := near.body
		if left != right {
			color = left.blaze.tips.Mix(right.blaze.tips, 0.5).Mix(color, max(across, -across))
		}
		l.Ray(center, 2*math.Pi*turns, math.Pi/count, hole, hole+200, color.Fade(0.85*strength))
	}
}
