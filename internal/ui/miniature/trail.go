package miniature

import (
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Expedition is a climber half way to a boss.
func Expedition(p *ui.Painter, plate draw.Rect) { Climb(p, plate, 1) }

// Climb is a trail among hills, from the gentlest at 0 to the steepest at 2.
func Climb(p *ui.Painter, plate draw.Rect, steepness int) {
	const stops, reached = 5, 2
	p.Box(plate, 10, p.Ink)
	unit, rise := min(plate.H, plate.W/2.1), 0.14+0.15*float32(steepness)
	for i, peak := range [...]draw.Vec{{X: 0.76, Y: 1}, {X: 0.27, Y: 0.62}, {X: 0.5, Y: 0.78}} {
		height := plate.H * peak.Y * (0.36 + 0.25*float32(steepness))
		figures.Mountain(p.List, plate.At(peak.X, 1), 0.44*plate.W, height, p.Panel.Mix(p.Ink, 0.2*float32(i)), steepness == 2 && i == 0)
	}
	stop := func(i int) draw.Vec {
		along := float32(i) / (stops - 1)
		return plate.At(0.11+0.75*along, 0.76-rise*along+0.08*float32(i%2))
	}
	p.Path(stops, 0.045*unit, p.Track, stop)
	p.Path(reached+1, 0.045*unit, p.Seats[0].Bright, stop)
	for i := range stops - 1 {
		color := p.Seats[0].Bright
		if i > reached {
			color = p.Track
		}
		p.Disc(stop(i), 0.08*unit, color)
	}
	figures.Boss{IsLast: steepness > 0, Gaze: draw.Vec{X: -1}}.Draw(p.List, stop(stops-1), 0.33*unit)
	figures.Face{Look: p.Looks[0], Grin: 0.8, Gaze: draw.Vec{X: 1}}.Draw(p.List, stop(reached).Sub(draw.Vec{Y: 0.27 * unit}), 0.29*unit)
}
