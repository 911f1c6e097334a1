package icon

import "math"

// A point is on a canvas that runs from -1 to 1, with y downwards.
type point struct{ x, y float64 }

// A shape gives the distance to its edge, which is negative inside.
type shape func(point) float64

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func box(halfWidth, halfHeight, radius float64) shape {
	return func(p point) float64 {
		x, y := math.Abs(p.x)-halfWidth+radius, math.Abs(p.y)-halfHeight+radius
		return length(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
	}
}

func stroke(halfWidth float64, path []point) shape {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for i, to := range path[1:] {
			x, y, dx, dy := p.x-path[i].x, p.y-path[i].y, to.x-path[i].x, to.y-path[i].y
			along := min(max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
			nearest = min(nearest, length(x-along*dx, y-along*dy))
		}
		return nearest - halfWidth
	}
}

// placed scales a shape, turns it clockwise and moves it.
func (s shape) placed(center point, scale, degrees float64) shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(p point) float64 {
		x, y := (p.x-center.x)/scale, (p.y-center.y)/scale
		return scale * s(point{x*cos + y*sin, y*cos - x*sin})
	}
}
