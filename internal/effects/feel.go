package effects

import (
	"math"
	"slices"
	"time"

	"numberhunt/audio"
	"numberhunt/render/juice"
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
	WaveReach
	WaveSpeed
	WaveFade
	ChainGap
	FlameHeight
	dialCount
)

// Range is what a dial can be set to.
type Range struct {
	Low, High, Step int
	Unit            string   // as feel.toml may spell it
	Names           []string // of a choice's options, as feel.toml spells them
}

func options(names ...string) Range { return Range{High: len(names) - 1, Step: 1, Names: names} }

var ranges = [dialCount]Range{
	SquashAxes:   options("opposed", "uniform"),
	SquashAnchor: options("bottom", "centre"),
	SquashDepth:  {Low: 4, High: 60, Step: 2, Unit: "%"},
	SquashLength: {Low: 100, High: 1200, Step: 20, Unit: " ms"},
	SmallShake:   {Low: 0, High: 12, Step: 1, Unit: " px"},
	MediumShake:  {Low: 0, High: 24, Step: 1, Unit: " px"},
	LargeShake:   {Low: 0, High: 40, Step: 1, Unit: " px"},
	BurstPattern: options("ring", "random"),
	BurstPieces:  {Low: 4, High: 120, Step: 1},
	BurstSpread:  {Low: 40, High: 300, Step: 10, Unit: " px"},
	PieceSize:    {Low: 4, High: 30, Step: 1, Unit: " px"},
	WinHold:      {Low: 0, High: 500, Step: 10, Unit: " ms"},
	TierHold:     {Low: 0, High: 500, Step: 10, Unit: " ms"},
	PopWave:      options("sine", "square", "triangle", "saw"),
	PopPitch:     {Low: 120, High: 1200, Step: 20, Unit: " Hz"},
	PopGlide:     {Low: -24, High: 24, Step: 1, Unit: " semi"},
	PopLength:    {Low: 30, High: 800, Step: 10, Unit: " ms"},
	PopDetune:    {Low: 0, High: 40, Step: 1, Unit: "%"},
	WaveReach:    {Low: 0, High: 800, Step: 10, Unit: " px"},
	WaveSpeed:    {Low: 100, High: 2000, Step: 50, Unit: " px/s"},
	WaveFade:     {Low: 100, High: 2000, Step: 50, Unit: " ms"},
	ChainGap:     {Low: 0, High: 200, Step: 10, Unit: " ms"},
	FlameHeight:  {Low: 0, High: 300, Step: 10, Unit: "%"},
}

// Range is the dial's limits.
func (d Dial) Range() Range { return ranges[d] }

// GameFeel is the feel that the game comes with.
func GameFeel() Feel {
	f := Feel{Dials: [dialCount]int{
		SquashDepth: int(math.Round(100 * float64(depthOf(full.press)))), SquashLength: int(full.press.Length / ms),
		SmallShake: int(full.shakes[smallShake].Slide), MediumShake: int(full.shakes[mediumShake].Slide), LargeShake: int(full.shakes[largeShake].Slide),
		BurstPieces: int(full.pieces.Base), BurstSpread: int(full.spread.Base), PieceSize: int(full.burst.Size),
		WinHold: int(full.winHitstop / ms), TierHold: int(full.tierHitstop / ms),
		PopWave: int(audio.Square), PopPitch: 360, PopLength: 70, PopDetune: 4,
		WaveReach: int(full.reach.Base), WaveSpeed: int(full.wave.Speed), WaveFade: int(full.wave.Fade / ms),
		ChainGap: int(full.chainGap / ms), FlameHeight: 100,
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
	t.press = t.press.Scaled(f.dial(SquashDepth) / 100 / depthOf(t.press))
	t.press.Length, t.centred = f.duration(SquashLength), f.dial(SquashAnchor) > 0
	if uniform := f.dial(SquashAxes) > 0; uniform {
		for i, key := range t.press.Keys {
			t.press.Keys[i].Width = key.Height
		}
	}

	// Words, wide widgets and a whole board of tiles would flash if they followed a very deep press.
	calm := min(deepestWideSquash/depthOf(t.press), 1)
	t.textDepth, t.rippleDepth, t.wideDepth = t.textDepth*calm, t.rippleDepth*calm, calm

	for size := range t.shakes {
		shake, slide := &t.shakes[size], f.dial(SmallShake+Dial(size))
		shake.Degrees *= slide / shake.Slide * f.share(RotationOn)
		shake.Slide = slide
	}

	t.pieces.Base, t.spread.Base, t.burst.Size = f.dial(BurstPieces), f.dial(BurstSpread), f.dial(PieceSize)
	t.burst.Random = f.dial(BurstPattern) > 0
	t.winHitstop, t.tierHitstop = f.duration(WinHold), f.duration(TierHold)

	t.reach.Base, t.wave.Reach, t.wave.Speed = f.dial(WaveReach), f.dial(WaveReach), f.dial(WaveSpeed)
	t.wave.Fade, t.chainGap = f.duration(WaveFade), f.duration(ChainGap)
	for tier := range t.blazes {
		t.blazes[tier].Flames = min(t.blazes[tier].Flames*(f.dial(FlameHeight)/100), 1)
	}

	if !f.Switches[TintOn] {
		clear(t.tints[:])
		for tier := range t.blazes {
			t.blazes[tier].Tint, t.blazes[tier].Sky = 0, 0
		}
	}
	return t
}

// depthOf is how far a squash's width has changed at its flattest, as a share. A uniform one narrows.
func depthOf(squash juice.Squash) float32 { return max(squash.Keys[1].Width-1, 1-squash.Keys[1].Width) }

// limit zeroes the strengths of the effects that are switched off.
func (f *Feel) limit(s Strengths) Strengths {
	s.Squash *= f.share(SquashOn)
	s.Shake *= f.share(ShakeOn)
	s.Particles *= f.share(ParticlesOn)
	s.Flash *= f.share(FlashOn)
	s.Hitstop *= f.share(HitstopOn)
	return s
}
