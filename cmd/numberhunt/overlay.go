package main

import (
	"time"

	"numberhunt/internal/platform/loop"
	"numberhunt/internal/text/words"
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
	latest loop.Report
	until  time.Duration

	milliseconds, drawCalls, particles, voices float64 // on show
}

func (o *overlay) count(frame loop.Report) {
	if frame.Drawn {
		o.frames, o.work, o.latest = o.frames+1, o.work+frame.Cost.Took, frame
	}
}

func (o *overlay) draw(list *draw.List, now time.Duration, voices int) {
	if now >= o.until {
		if o.frames > 0 {
			o.milliseconds, o.drawCalls = o.work.Seconds()*1000/float64(o.frames), float64(o.latest.Cost.DrawCalls)
		}
		o.particles, o.voices = float64(list.Particles.Alive()), float64(voices)
		o.frames, o.work, o.until = 0, 0, now+overlayRefresh
	}
	theme := ui.NewTheme(false, false)
	list.Group, list.Pose = overlayGroup, draw.Pose{}
	list.Box(overlayRect, 6, theme.Track)

	pen := overlayRect.At(0.02, 0.5)
	figure := func(width float32, label words.Text, value float64, decimals int) {
		var text [48]byte
		shown := words.AppendFigure(text[:0], label, value, decimals)
		list.Text(pen, string(shown), draw.Style{Size: 13, Color: theme.Tile, Align: draw.AlignLeft, Fit: width - 8, Counter: true})
		pen.X += width
	}
	figure(106, words.OverlayFrame, o.milliseconds, 1)
	figure(92, words.OverlayDrawCalls, o.drawCalls, 0)
	figure(108, words.OverlayParticles, o.particles, 0)
	figure(72, words.OverlayVoices, o.voices, 0)
}
