package audio

import (
	"math"
	"slices"
)

// A pitch is a MIDI note number. The music keeps to the white keys, as the cues do.
type pitch int

const semitones pitch = 12 // in an octave

// The white keys of the lowest octave.
const keyC, keyD, keyE, keyF, keyG, keyA, keyB pitch = 0, 2, 4, 5, 7, 9, 11

func (p pitch) hz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// from moves a pitch into the octave that starts at lowest. Chords folded into
// one octave move to each other by the smallest steps.
func (p pitch) from(lowest pitch) pitch { return lowest + ((p-lowest)%semitones+semitones)%semitones }

// next is the nearest pitch above (1) or below (-1) that is one of the keys.
func (p pitch) next(direction pitch, keys []pitch) pitch {
	for p += direction; !slices.Contains(keys, p%semitones); {
		p += direction
	}
	return p
}

// A triad is a chord's root, third and fifth.
type triad [3]pitch

var (
	cMajor = triad{keyC, keyE, keyG}
	dMinor = triad{keyD, keyF, keyA}
	eMinor = triad{keyE, keyG, keyB}
	fMajor = triad{keyF, keyA, keyC}
	gMajor = triad{keyG, keyB, keyD}
	aMinor = triad{keyA, keyC, keyE}

	pentatonic = []pitch{keyC, keyD, keyE, keyG, keyA}
)

// None ends on C, so each leads on to the next and only the fanfare comes home.
var progressions = [...][barsPerPhrase]triad{
	{cMajor, aMinor, fMajor, gMajor},
	{aMinor, fMajor, cMajor, gMajor},
	{cMajor, gMajor, aMinor, fMajor},
	{fMajor, gMajor, eMinor, aMinor},
	{cMajor, eMinor, fMajor, gMajor},
	{dMinor, aMinor, fMajor, gMajor},
	{fMajor, cMajor, dMinor, gMajor},
	{aMinor, eMinor, fMajor, gMajor},
	{cMajor, fMajor, aMinor, gMajor},
	{aMinor, gMajor, dMinor, fMajor},
	{fMajor, aMinor, gMajor, eMinor},
	{dMinor, fMajor, cMajor, gMajor},
}
