package figures

// Trait is what a player has chosen to make a face their own. A robot has none.
type Trait uint8

// The traits.
const (
	NoTrait Trait = iota
	Glasses
	Bow
	CatEars
	Cap
	Moustache
	Sprout
	Freckles
)

// behind draws what sticks out from the back of the head.
func (f Face) behind(p pen) {
	switch f.Trait {
	case CatEars:
		for _, x := range [...]float32{-0.28, 0.2} {
			p.inked(triangleShape, x, -0.56, 0.38, 0.38, 0.04, f.Look.Color)
			p.stencil(triangleShape, x, -0.55, 0.17, 0.17, rose)
		}
	case Sprout:
		leaf := hex(0x7BD957)
		p.line(0, -0.5, 0, -0.64, 0.05, leaf)
		p.line(-0.07, -0.66, -0.18, -0.7, 0.12, leaf)
		p.line(0.07, -0.67, 0.16, -0.72, 0.11, leaf)
	default:
	}
}

// worn draws what sits on the head, and on the features, which follow the gaze.
func (f Face) worn(head, features pen) {
	switch f.Trait {
	case Glasses:
		for _, side := range [...]float32{-1, 1} {
			features.list.Ring(features.at(0.2*side, -0.11), 0.195*features.unit, 0.04*features.unit, ink)
		}
	case Bow:
		head.line(-0.42, -0.46, -0.14, -0.54, 0.3, ink)
		head.disc(-0.42, -0.46, 0.115, white)
		head.disc(-0.14, -0.54, 0.115, white)
		head.disc(-0.28, -0.5, 0.085, ink)
		head.disc(-0.28, -0.5, 0.055, rose)
	case Cap:
		head.box(-0.02, -0.5, 0.9, 0.36, 0.18, ink)
		head.box(-0.16, -0.37, 1.14, 0.17, 0.09, ink)
		head.box(-0.02, -0.5, 0.82, 0.28, 0.14, white)
		head.box(-0.16, -0.37, 1.06, 0.09, 0.045, rose)
	case Moustache:
		for _, side := range [...]float32{-1, 1} {
			features.line(0.045*side, 0.07, 0.15*side, 0.095, 0.09, ink)
			features.line(0.15*side, 0.11, 0.25*side, 0.07, 0.045, ink)
		}
	case Freckles:
		for _, side := range [...]float32{-1, 1} {
			features.disc(0.26*side, 0.06, 0.02, f.Look.Claimed)
			features.disc(0.35*side, 0.05, 0.02, f.Look.Claimed)
			features.disc(0.31*side, 0.12, 0.02, f.Look.Claimed)
		}
	default:
	}
}
