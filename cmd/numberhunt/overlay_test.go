package main

import (
	"slices"
	"testing"
	"time"

	"numberhunt/internal/platform/loop"
	"numberhunt/internal/platform/present"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

func TestTheOverlayShowsLiveFiguresInsideItsStripWithoutAllocating(t *testing.T) {
	var o overlay
	list, ring := draw.NewList(), draw.NewParticles(20_000)
	ring.Add(draw.Particle{Life: 9})
	for life := range draw.Tick(19_999) {
		ring.Add(draw.Particle{Life: 1 + life%2})
	}
	ring.Now[0] = 1
	var now time.Duration
	frame := func() {
		now += overlayRefresh
		o.count(loop.Report{Drawn: true, Cost: present.Cost{DrawCalls: 3, Took: 120 * ms}})
		o.count(loop.Report{Cost: present.Cost{Took: time.Second}})
		o.count(loop.Report{Drawn: true, Cost: present.Cost{DrawCalls: 4, Took: 130 * ms}})
		list.Reset(draw.Color{})
		list.AddParticles(ring)
		o.draw(list, now, 64)
	}
	// One run, so that an occasional allocation is not averaged away.
	allocations := testing.AllocsPerRun(1, func() {
		for range 20 {
			frame()
		}
	})
	got := []float64{o.milliseconds, o.drawCalls, o.particles, o.voices, allocations}
	if !slices.Equal(got, []float64{125, 4, 10_000, 64, 0}) {
		t.Errorf("the figures and the allocations are %v", got)
	}
	for _, q := range list.Quads {
		if !overlayRect.Contains(q.Center) {
			t.Errorf("%+v is outside the strip", q)
		}
	}
}
