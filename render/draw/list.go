// Package draw describes a frame as plain data, with no OpenGL: a list of quads,
// the transforms that squash and shake them, and the particles in flight.
package draw

// Pose bends things about an anchor. The zero Pose changes nothing.
type Pose struct {
	Anchor  Vec
	Stretch Vec // the scale, less 1
	Slide   Vec
	Turn    float32 // radians, clockwise
	Fade    float32 // 0 is opaque, 1 is clear
}

// Group is a part of the screen that moves as one, as a shaking board does.
type Group uint8

// Groups is how many groups a frame can have. The shaders agree.
const Groups = 8

type shape uint8

// The order is that of shapes.glsl.
const (
	boxShape shape = iota
	arcShape
	glyphShape // also a stencil
	glowShape
	flameShape
	rayShape
)

// Quad is one shape or glyph, laid out as the vertex shader reads it.
type Quad struct {
	Center, Half Vec
	// Detail is a box's corner radius and stroke; an arc's sweep and stroke;
	// a glyph's corners in the atlas; or what light.go says of its shapes.
	Detail [4]float32
	Pose   Pose
	Angle  float32 // the quad's own turn, about its centre
	Color  Color
	Shape  shape
	Group  Group
	// Swell moves a glyph's edge outward, in 255ths of its distance field's reach.
	Swell uint8
}

// IsBox reports whether the quad is a rounded rectangle, filled or outlined.
func (q *Quad) IsBox() bool { return q.Shape == boxShape }

// List is one frame. Filling it again allocates nothing once it has grown.
type List struct {
	Background Color
	Flash      Color // laid over the whole window
	Quads      []Quad
	GroupPoses [Groups]Pose

	// Particles, if any, are drawn between Quads[:Under] and the rest.
	Particles *Particles
	Under     int

	// OftenStill has areas, such as tiles, that seldom change. While one does not, a renderer may copy it
	// from an earlier frame and leave out the quads in it. That makes no difference to the picture.
	OftenStill []Rect

	// What is added next takes this group and this pose.
	Group Group
	Pose  Pose

	Font *Font

	began moment
}

// NewList returns an empty list. All lists share the game's font, so fill them from one goroutine.
func NewList() *List {
	return &List{Font: sharedFont(), Quads: make([]Quad, 0, 2048), OftenStill: make([]Rect, 0, 128)}
}

// Reset empties the list.
func (l *List) Reset(background Color) {
	*l = List{Background: background, Quads: l.Quads[:0], OftenStill: l.OftenStill[:0], Font: l.Font}
}

// AddParticles draws particles over what the list holds so far, and under what follows.
func (l *List) AddParticles(p *Particles) { l.Particles, l.Under = p, len(l.Quads) }

func (l *List) add(q Quad) {
	if q.Color.A > 0 && q.Half.X > 0 && q.Half.Y > 0 {
		q.Pose, q.Group = l.Pose, l.Group
		l.Quads = append(l.Quads, q)
	}
}
