package effects

import (
	"math"
	"slices"
	"time"

	"numberhunt/audio"
)

// Feel is the part of the tuning that the Lab can change and "my feel" keeps.
// It is a plain, comparable value.
type Feel struct {
	Switches [switchCount]bool
	Dials    [dialCount]int
}

// Switch names something that a Feel turns on or off.
type Switch int

// The switches. Those up to SoundOn are each a whole effect.
const (
	SquashOn Switch = iota
	ShakeOn
	ParticlesOn
	FlashOn
	TintOn
	HitstopOn
	SoundOn
	RotationOn
	DuckingOn
	switchCount
)

// Dial names a number or a choice in a Feel.
type Dial int

// The dials.
const (
	SquashAxes Dial = iota
	SquashAnchor
	SquashDepth
	SquashLength
	SmallShake
	MediumShake
	LargeShake
	BurstPattern
	BurstPieces
	BurstSpread
	PieceSize
	WinHold
	TierHold
	PopWave
	PopPitch
	PopGlide
	PopLength
	PopDetune
	dialCount
)

// Range is what a dial can be set to.
type Range struct {
	Low, High, Step int
	Unit            string
	Names           []string // of a choice's options
}

func options(names ...string) Range { return Range{High: len(names) - 1, Step: 1, Names: names} }

// The ends of these ranges are what keeps every Feel under the flash limit.
var ranges = [dialCount]Range{
	SquashAxes:   options("Opposed", "Uniform"),
	SquashAnchor: options("Bottom", "Centre"),
	SquashDepth:  {Low: 4, High: 36, Step: 2, Unit: "%"},
	SquashLength: {Low: 200, High: 600, Step: 20, Unit: " ms"},
	SmallShake:   {Low: 0, High: 4, Step: 1, Unit: " px"},
	MediumShake:  {Low: 0, High: 5, Step: 1, Unit: " px"},
	LargeShake:   {Low: 0, High: 10, Step: 1, Unit: " px"},
	BurstPattern: options("Ring", "Random"),
	BurstPieces:  {Low: 4, High: 40, Step: 1},
	BurstSpread:  {Low: 40, High: 120, Step: 10, Unit: " px"},
	PieceSize:    {Low: 4, High: 12, Step: 1, Unit: " px"},
	WinHold:      {Low: 0, High: 140, Step: 10, Unit: " ms"},
	TierHold:     {Low: 0, High: 140, Step: 10, Unit: " ms"},
	PopWave:      options("Sine", "Square", "Triangle", "Saw"),
	PopPitch:     {Low: 120, High: 1200, Step: 20, Unit: " Hz"},
	PopGlide:     {Low: -12, High: 12, Step: 1, Unit: " semi"},
	PopLength:    {Low: 30, High: 400, Step: 10, Unit: " ms"},
	PopDetune:    {Low: 0, High: 12, Step: 1, Unit: "%"},
}

// Range is the dial's limits.
func (d Dial) Range() Range { return ranges[d] }

// GameFeel is the feel that the game comes with.
func GameFeel() Feel {
	f := Feel{Dials: [dialCount]int{
		SquashDepth: int(math.Round(100 * float64(full.press.depth()))), SquashLength: int(full.press.length / ms),
		SmallShake: int(full.small.offset), MediumShake: int(full.medium.offset), LargeShake: int(full.large.offset),
		BurstPieces: int(full.burst.pieces), BurstSpread: int(full.burst.spread), PieceSize: int(full.burst.size),
		WinHold: int(full.winHitstop / ms), TierHold: int(full.tierHitstop / ms),
		PopWave: int(audio.Square), PopPitch: 360, PopLength: 70, PopDetune: 4,
	}}
	for s := range f.Switches {
		f.Switches[s] = true
	}
	return f
}

// Juiced reports whether any effect is on.
func (f *Feel) Juiced() bool { return slices.Contains(f.Switches[:SoundOn+1], true) }

// SetJuiced turns every effect on or off.
func (f *Feel) SetJuiced(on bool) {
	for s := range SoundOn + 1 {
		f.Switches[s] = on
	}
}

// dial is a dial's value, held inside its range wherever the Feel came from.
func (f *Feel) dial(d Dial) float32 {
	return float32(min(max(f.Dials[d], ranges[d].Low), ranges[d].High))
}

func (f *Feel) duration(d Dial) time.Duration { return time.Duration(f.dial(d)) * ms }

// share is 1 for a switch that is on, and 0 for one that is off.
func (f *Feel) share(s Switch) float32 {
	if f.Switches[s] {
		return 1
	}
	return 0
}

// tuning is the full table with this feel's numbers written into it.
func (f *Feel) tuning() tuning {
	t := full
	t.press = t.press.reshaped(f.dial(SquashDepth)/100, f.dial(SquashAxes) > 0)
	t.press.length, t.press.centred = f.duration(SquashLength), f.dial(SquashAnchor) > 0

	for i, size := range t.shakes() {
		offset := f.dial(SmallShake + Dial(i))
		size.degrees *= offset / size.offset * f.share(RotationOn)
		size.offset = offset
	}

	t.burst.pieces, t.burst.spread, t.burst.size = f.dial(BurstPieces), f.dial(BurstSpread), f.dial(PieceSize)
	t.burst.random = f.dial(BurstPattern) > 0
	t.winHitstop, t.tierHitstop = f.duration(WinHold), f.duration(TierHold)
	// The game's own motion all but fills the flash limit. What a feel adds to the
	// squash and the burst is taken from the shakes and a win's ripple.
	added := max(t.press.depth()/full.press.depth()-1, 0) + max(t.burst.sweep()/full.burst.sweep()-1, 0)/4
	t.matchShakeShare -= 0.6 * min(added, 1)
	t.rippleDepth *= 1 - 0.5*min(added, 1)

	if !f.Switches[TintOn] {
		clear(t.tints[:])
	}
	return t
}

// limit zeroes the strengths of the effects that are switched off.
func (f *Feel) limit(s Strengths) Strengths {
	s.Squash *= f.share(SquashOn)
	s.Shake *= f.share(ShakeOn)
	s.Particles *= f.share(ParticlesOn)
	s.Flash *= f.share(FlashOn)
	s.Hitstop *= f.share(HitstopOn)
	return s
}
