package audio

import "math"

// Timbre is the instrument that a Voicing plays on, so that listeners can tell players apart. It changes
// the cues that a player makes again and again, and those of powers, and keeps their pitch, length and loudness.
type Timbre uint8

// The timbres. Any other value plays as Plain.
const (
	Plain Timbre = iota // the cue as it is written
	Glass               // a ring, two octaves up
	Reed                // a buzz, an octave up
	Wood                // a hollow knock, an octave down
)

// An instrument gives a share of a note's power to a second voice. Adding to the
// wave, and not replacing it, keeps players apart whatever wave a Voicing gives the pop.
type instrument struct {
	wave         Waveform
	ratio, share float64
	gain         float64 // evens out the ear's liking for higher sounds
}

var instruments = [...]instrument{
	Glass: {wave: Sine, ratio: 4, share: 0.5, gain: 0.82},
	Reed:  {wave: Saw, ratio: 2, share: 0.6, gain: 0.94},
	Wood:  {wave: Square, ratio: 0.5, share: 0.6, gain: 1.15},
}

func (t Timbre) instrumentFor(cue Cue) instrument {
	switch cue {
	case Pop, Chain, Thud, Tap, Chime, Lost, Bomb, Ice, Frozen, Chip, Thaw, Magnet, Robbed:
		if int(t) < len(instruments) {
			return instruments[t]
		}
	default:
	}
	return instrument{}
}

// play returns the voices of one of a cue's notes. Only its leading notes get a second, and an unused one has no length.
func (in instrument) play(n note, cue *score) [2]note {
	const leading, highest = 0.6, 14_000 // a share of the loudest note; Hz that stay under half the sample rate when detuned
	if in.share == 0 || n.peak < leading*cue.peak() || max(n.hz, n.glideTo)*in.ratio > highest {
		return [2]note{n}
	}
	second := n
	second.wave, second.hz, second.glideTo = in.wave, n.hz*in.ratio, n.glideTo*in.ratio
	second.peak *= in.gain * math.Sqrt(in.share*n.wave.table(n.hz).power/in.wave.table(second.hz).power)
	n.peak *= in.gain * math.Sqrt(1-in.share)
	return [2]note{n, second}
}

func (s *score) peak() (peak float64) {
	for i := range s.notes {
		peak = max(peak, s.notes[i].peak)
	}
	return peak
}
