package figures

import (
	"slices"

	"numberhunt/render/draw"
)

// A corner is x, y and how far it is rounded.
type corner [3]float32

// smooth rounds a corner as far as it can be, so that a run of them is one curve.
const smooth = 9

var (
	starShape     = outline(starCorners()...)
	triangleShape = mirrored(corner{0, -1.08, 0.3}, corner{1.08, 0.76, 0.3})
	diamondShape  = mirrored(corner{0, -1.1, 0.2}, corner{0.95, 0, 0.2}, corner{0, 1.1, 0.2})
	heartShape    = mirrored(corner{0, -0.42, 0.04}, corner{0.2, -0.85, smooth}, corner{0.95, -0.9, smooth},
		corner{1.05, 0.05, smooth}, corner{0, 0.98, 0.16})
	crownShape = mirrored(corner{0, -0.9, 0.08}, corner{0.42, 0.02, 0.08}, corner{0.98, -0.55, 0.08}, corner{0.76, 0.8, 0.14})
	grinShape  = mirrored(corner{0, -0.82, smooth}, corner{1.04, -1.04, 0.36}, corner{0.96, 0.2, smooth}, corner{0.5, 1, smooth})
	tailShape  = outline(corner{-1, -1, 0.1}, corner{1, -1, 0.1}, corner{1, 1, 0.1}, corner{0, 0.45, 0.05}, corner{-1, 1, 0.1})
	boltShape  = outline(corner{0.38, -1, 0.06}, corner{0.14, -0.2, 0.03}, corner{0.74, -0.2, 0.08},
		corner{-0.38, 1, 0.06}, corner{-0.14, 0.2, 0.03}, corner{-0.74, 0.2, 0.08})
	eyeShape  = mirrored(corner{0, -1.15, smooth}, corner{0.55, -0.75, smooth}, corner{1.02, 0, 0.08}, corner{0.55, 0.75, smooth}, corner{0, 1.15, smooth})
	dropShape = outline(corner{0.12, -1.05, 0.05}, corner{0.25, -0.5, smooth}, corner{1, 0.15, smooth}, corner{0.8, 1, smooth},
		corner{-0.8, 1, smooth}, corner{-1, 0.1, smooth}, corner{-0.25, -0.45, smooth})
	wispShapes = [...]*draw.Stencil{wisp(-1), wisp(1)}
	fireShape  = outline(corner{0.05, -1.05, 0.04}, corner{0.2, -0.55, smooth}, corner{0.9, 0.05, smooth}, corner{0.72, 1, smooth},
		corner{-0.72, 1, smooth}, corner{-0.88, 0.2, smooth}, corner{-0.55, -0.42, 0.04}, corner{-0.32, -0.02, 0.1}, corner{-0.38, -0.65, smooth})
)

func outline(corners ...corner) *draw.Stencil {
	points := make([]draw.Corner, len(corners))
	for i, c := range corners {
		points[i] = draw.Corner{X: c[0], Y: c[1], Round: c[2]}
	}
	return draw.NewStencil(points...)
}

// mirrored takes the right half of an outline, from the top down.
func mirrored(right ...corner) *draw.Stencil {
	whole := slices.Clone(right)
	for _, c := range slices.Backward(right) {
		if c[0] != 0 {
			whole = append(whole, corner{-c[0], c[1], c[2]})
		}
	}
	return outline(whole...)
}

// wisp is a scrap of flame, pointed at both ends, that curls to one side.
func wisp(side float32) *draw.Stencil {
	return outline(corner{0.6 * side, -1, 0.03}, corner{0.15 * side, -0.45, smooth}, corner{1.1 * side, 0.3, smooth}, corner{-0.3 * side, 1, 0.06},
		corner{-0.3 * side, 0.6, smooth}, corner{-1.15 * side, -0.1, smooth})
}

func starCorners() (corners []corner) {
	for i := range 10 {
		reach, round, turns := float32(1.16), float32(0.22), float32(i)/10
		if i%2 == 1 {
			reach, round = 0.54, 0.06
		}
		corners = append(corners, corner{reach * sine(turns), 0.06 - reach*sine(turns+0.25), round})
	}
	return corners
}
