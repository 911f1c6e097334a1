package figures

import (
	"time"

	"numberhunt/render/draw"
)

// Face is a player: a rounded tile with eyes and a mouth. With only its Look set, it smiles a little.
// Each feeling runs from 0 to 1, and any of them may be mixed.
type Face struct {
	Look    Look
	Trait   Trait
	Robot   bool
	Crowned bool

	Gaze draw.Vec // where it looks; anything longer than 1 counts as 1
	Tilt float32  // radians, clockwise

	Blink float32 // see Blinking
	Grin  float32 // from a small smile to a wide, open one
	Fired float32 // stars in its eyes
	Wince float32
	Cheer float32
	Sulk  float32
	Gasp  float32 // staring eyes and a round mouth; with a Wince, the teeth chatter instead
}

// Blinking is a Face's Blink at a time. Each emblem's face has its own uneven rhythm. At time 0 the eyes are open.
func Blinking(now time.Duration, look Look) float32 {
	const hertz, length = 0.3, 0.055
	turn, share := cycle(now, hertz, 0)
	middle := dice(look.Emblem).with(turn).between(0, 0.2, 0.9)
	return clamp(1.3*(1-max(share-middle, middle-share)/(length/2)), 0, 1)
}

// CrownBase is where a Crown sits on an upright face. One that is 0.7 of the face's size fits.
func CrownBase(center draw.Vec, size float32) draw.Vec {
	return center.Add(draw.Vec{X: -0.07, Y: -0.47}.Mul(size))
}

// Draw takes the width of the head. The badge, and a robot's ears and aerial, reach up to 0.8 of that from its centre.
func (f Face) Draw(l *draw.List, center draw.Vec, size float32) {
	p, before := pen{l, center, size}, len(l.Quads)
	f = f.settled()
	f.behind(p)
	f.head(p)
	features := p.moved(0.07*f.Gaze.X, 0.055*f.Gaze.Y+0.04*f.Sulk-0.03*f.Cheer)
	eyeColor := ink
	if f.Robot {
		eyeColor = f.Look.Wash
		features = p.moved(0.045*f.Gaze.X, 0.03*f.Gaze.Y)
	}
	for _, side := range [...]float32{-1, 1} {
		f.eye(features.moved(0.2*side, -0.11), side, eyeColor)
	}
	f.mouth(features.moved(0, 0.19))
	f.worn(p, features)
	Token(l, p.at(0.46, -0.46), 0.18*size, f.Look)
	Tilt(l.Quads[before:], center, f.Tilt)
	if f.Crowned {
		Crown(l, CrownBase(center, size), 0.7*size, -0.12)
	}
}

// Stand is Draw for a large face on a floor. It leans from its feet, and its crown, a smaller one, leans with it.
func (f Face) Stand(l *draw.List, head draw.Rect) {
	before, upright := len(l.Quads), f
	upright.Tilt, upright.Crowned = 0, false
	upright.Draw(l, head.Center(), head.W)
	if f.Crowned {
		Crown(l, CrownBase(head.Center(), head.W), 0.62*head.W, -0.12)
	}
	Tilt(l.Quads[before:], head.At(0.5, 1), f.Tilt)
}

// settled keeps each value in range, and lets a passing feeling override a lasting one.
func (f Face) settled() Face {
	if f.Robot {
		f.Trait = NoTrait
	}
	f.Gaze = f.Gaze.Mul(1 / max(f.Gaze.Len(), 1))
	f.Blink, f.Wince = clamp(f.Blink, 0, 1), clamp(f.Wince, 0, 1)
	f.Gasp = clamp(f.Gasp, 0, 1)
	f.Cheer = clamp(f.Cheer, 0, 1) * (1 - f.Wince) * (1 - f.Gasp)
	f.Sulk = clamp(f.Sulk, 0, 1) * (1 - f.Wince) * (1 - f.Cheer)
	content := (1 - f.Wince) * (1 - f.Sulk) * (1 - f.Gasp)
	f.Fired = clamp(f.Fired, 0, 1) * content * (1 - f.Cheer)
	f.Grin = max(clamp(f.Grin, 0, 1)*content, f.Cheer, f.Fired)
	return f
}

func (f Face) head(p pen) {
	const border, lip = 0.04, 0.08
	radius, shade := float32(0.25), f.Look.Color.Mix(f.Look.Claimed, 0.6)
	if f.Robot {
		radius = 0.14
		tip := draw.Vec{X: -0.07 - 0.2*f.Sulk + 0.1*f.Wince, Y: -0.68 + 0.06*f.Sulk}
		p.line(-0.07, -0.5, tip.X, tip.Y, 0.06+2*border, ink)
		p.disc(tip.X, tip.Y, 0.075+border, ink)
		p.line(-0.07, -0.5, tip.X, tip.Y, 0.06, shade)
		p.disc(tip.X, tip.Y, 0.075, f.Look.Wash)
		p.box(0, 0.02, 1.2+2*border, 0.32+2*border, 0.06+border, ink)
		p.box(0, 0.02, 1.2, 0.32, 0.06, shade)
	}
	p.box(0, lip/2, 1+2*border, 1+lip+2*border, radius+border, ink)
	p.box(0, lip, 1, 1, radius, shade)
	p.box(0, 0, 1, 1, radius, f.Look.Color)
	if f.Robot {
		p.box(0, -0.13, 0.82, 0.42, 0.13, ink)
		p.disc(-0.39, 0.39, 0.035, shade)
		p.disc(0.39, 0.39, 0.035, shade)
		return
	}
	shine := f.Look.Color.Mix(white, 0.55)
	p.line(-0.39, -0.31, -0.31, -0.39, 0.06, shine)
}

// eye draws about the eye's centre. Side is -1 for the left one.
func (f Face) eye(p pen, side float32, color draw.Color) {
	const stroke = 0.058
	shut := max(f.Blink*(1-f.Fired), f.Wince, f.Cheer)
	if !f.Robot {
		p.box(0.11*side, 0.19, 0.16, 0.095, 1, blush.Mix(rose, f.Grin/2).Fade(0.9*(1-f.Sulk)))
	}
	switch {
	case f.Gasp > 0.5:
		p.disc(0, 0, 0.165, color)
		p.disc(0, 0, 0.125, white)
		p.disc(0.05*f.Gaze.X, 0.05*f.Gaze.Y, 0.055, ink)
	case shut < 0.7:
		f.openEye(p, 1-shut, color)
	case f.Wince >= shut:
		reach := 0.075 * ramp(shut, 0.55, 1)
		p.line(-0.07*side, 0, 0.07*side, -reach, stroke, color)
		p.line(-0.07*side, 0, 0.07*side, reach, stroke, color)
	default:
		p.curve(0, 0, 0.17, mix(0.03, -0.085, f.Cheer), stroke, color)
	}
	if f.Sulk > 0 {
		lift := 0.035 * f.Sulk
		if f.Robot {
			p.line(-0.07*side, -0.12-lift, 0.1*side, -0.12+2*lift, 0.1, ink) // the visor's lid
			return
		}
		p.line(-0.06*side, -0.17-lift, 0.08*side, -0.17+lift, 0.045*ramp(f.Sulk, 0, 0.4), ink)
		if tear := ramp(f.Sulk, 0.6, 1); side > 0 {
			p.inked(dropShape, 0.08, 0.12+0.08*tear, 0.12*tear, 0.18*tear, 0.01, white)
		}
	}
}

func (f Face) openEye(p pen, open float32, color draw.Color) {
	plain, starry := 1-ramp(f.Fired, 0.3, 0.7), 0.34*ramp(f.Fired, 0.2, 0.8)
	if f.Robot {
		p.box(0, 0, 0.16*plain, 0.21*open*plain, 0.04, color)
		p.stencil(starShape, 0, 0, 0.92*starry, 0.92*starry*open, color)
		return
	}
	p.box(0, 0, 0.145*plain, 0.23*open*plain, 1, color)
	p.disc(0.018+0.012*f.Gaze.X, (-0.05+0.015*f.Gaze.Y)*open, 0.033*plain*ramp(open, 0.4, 0.8), white)
	p.stencil(starShape, 0, 0, starry, starry*open, color)
	p.stencil(starShape, 0, 0.002, 0.5*starry, 0.5*starry*open, white)
}

func (f Face) mouth(p pen) {
	open := ramp(f.Grin, 0.25, 1)
	switch {
	case f.Wince > 0.4:
		f.grittedTeeth(p.moved(0, 0.05), 0.3+0.18*f.Wince, 0.19*f.Wince)
	case f.Gasp > 0.5:
		p.box(0, 0.08, 0.24, 0.29, 1, ink)
		p.box(0, 0.15, 0.13, 0.09, 1, rose)
	case f.Robot:
		f.grille(p.moved(0, 0.08))
	case open > 0:
		width, height := 0.32+0.16*open, 0.13+0.16*open+0.03*f.Cheer
		middle := height/2 - 0.07
		p.stencil(grinShape, 0, middle, width, height, ink)
		p.box(0, middle+0.24*height, 0.44*width, 0.34*height, 1, rose)
	default:
		sag := (0.07+0.1*f.Grin)*(1-f.Wince) - 0.15*f.Sulk
		p.curve(0, 0.01+0.04*f.Sulk, 0.26+0.1*f.Grin-0.04*f.Sulk, sag, 0.058, ink)
	}
}

func (Face) grittedTeeth(p pen, width, height float32) {
	p.box(0, 0, width, height, 0.07, ink)
	p.box(0, 0, width-0.07, height-0.07, 0.04, white)
	for _, x := range [...]float32{-0.22, 0, 0.22} {
		p.box(x*width, 0, 0.022, height-0.03, 0, ink)
	}
}

// grille is a robot's mouth: bars that bend into a smile, and lengthen into a laugh.
func (f Face) grille(p pen) {
	bend := 0.05 + 0.025*f.Grin - 0.125*f.Sulk
	for _, x := range [...]float32{-1, -0.5, 0, 0.5, 1} {
		height := 0.075 + 0.11*f.Grin*(1-0.6*x*x)
		p.box(x*(0.19+0.03*f.Grin), bend*(0.5-x*x), 0.075, height, 0.02, ink)
	}
}
