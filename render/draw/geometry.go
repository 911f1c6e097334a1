package draw

import "math"

// Everything is laid out on a canvas of this size, and scaled to the window.
const (
	Width  = 1280
	Height = 720
)

// Vec is a point, a size or a direction. Y grows downward.
type Vec struct{ X, Y float32 }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul is v scaled by k.
func (v Vec) Mul(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Len is the length of v.
func (v Vec) Len() float32 { return float32(math.Sqrt(float64(v.dot(v)))) }

func (v Vec) dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y }

// Rect is an upright rectangle, by its top left corner and size.
type Rect struct{ X, Y, W, H float32 }

// Centered is the rectangle of that size around a point.
func Centered(center Vec, w, h float32) Rect { return Rect{center.X - w/2, center.Y - h/2, w, h} }

// At is the point at fractions of the rectangle: (0.5, 1) is the middle of its base.
func (r Rect) At(x, y float32) Vec { return Vec{r.X + r.W*x, r.Y + r.H*y} }

// Center is the middle of the rectangle.
func (r Rect) Center() Vec { return r.At(0.5, 0.5) }

// Contains reports whether p is inside.
func (r Rect) Contains(p Vec) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Grow moves every edge outward, or inward for a negative amount.
func (r Rect) Grow(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Move shifts the rectangle.
func (r Rect) Move(right, down float32) Rect { return Rect{r.X + right, r.Y + down, r.W, r.H} }

// View places the canvas in a window of any shape: as large as fits, and centred.
type View struct {
	Scale  float32
	Origin Vec
}

// Fit is the view for a window or a framebuffer of that size.
func Fit(size Vec) View {
	scale := max(min(size.X/Width, size.Y/Height), 0.001)
	return View{scale, size.Sub(Vec{Width, Height}.Mul(scale)).Mul(0.5)}
}

// ToCanvas converts from window coordinates.
func (v View) ToCanvas(p Vec) Vec { return p.Sub(v.Origin).Mul(1 / v.Scale) }

// ToWindow converts from canvas coordinates.
func (v View) ToWindow(p Vec) Vec { return p.Mul(v.Scale).Add(v.Origin) }
