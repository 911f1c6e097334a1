package main

import (
	"strconv"
	"time"

	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	// Figures that changed every frame could not be read.
	overlayRefresh = 250 * time.Millisecond
	overlayGroup   = draw.Groups - 1 // no effect shakes it
)

// The strip above the left panel, where no screen has anything to read.
var overlayRect = draw.Rect{X: 2, Y: 2, W: 384, H: 19}

// overlay is the line of figures that F3 shows.
type overlay struct {
	frames int
	work   time.Duration
	latest frameReport
	until  time.Duration

	milliseconds, drawCalls, particles, voices float64 // on show
}

func (o *overlay) count(frame frameReport) {
	if frame.drawn {
		o.frames, o.work, o.latest = o.frames+1, o.work+frame.work, frame
	}
}

func (o *overlay) draw(list *draw.List, now time.Duration, voices int) {
	if now >= o.until {
		if o.frames > 0 {
			o.milliseconds, o.drawCalls = o.work.Seconds()*1000/float64(o.frames), float64(o.latest.drawCalls)
		}
		o.particles, o.voices = float64(countAlive(list.Particles)), float64(voices)
		o.frames, o.work, o.until = 0, 0, now+overlayRefresh
	}
	theme := ui.NewTheme(false, false)
	list.Group, list.Pose = overlayGroup, draw.Pose{}
	list.Box(overlayRect, 6, theme.Track)

	rest := overlayRect
	figure := func(width float32, value float64, decimals int, unit string) {
		var text [32]byte
		words := append(strconv.AppendFloat(text[:0], value, 'f', decimals, 64), unit...)
		list.Text(draw.Vec{X: rest.X + width, Y: rest.Center().Y}, string(words),
			draw.Style{Size: 13, Color: theme.Tile, Align: draw.AlignRight, Fit: width - 6, Counter: true})
		rest.X += width
	}
	figure(66, o.milliseconds, 1, " ms")
	figure(104, o.drawCalls, 0, " draw calls")
	figure(124, o.particles, 0, " particles")
	figure(82, o.voices, 0, " voices")
}

// countAlive leaves out the dead particles that wait in the ring behind an older, longer life.
func countAlive(ring *draw.Particles) (alive int) {
	if ring == nil {
		return 0
	}
	slots := ring.Slots()
	for n := ring.Retired; n < ring.Born; n++ {
		if p := &slots[n%uint64(len(slots))]; ring.Now[p.Clock]-p.Birth < p.Life {
			alive++
		}
	}
	return alive
}
