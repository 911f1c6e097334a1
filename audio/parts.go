package audio

import (
	"cmp"
	"time"
)

// The layer at which each part joins. The bed, of pad and bells, is always there.
const (
	bassLayer = iota + 1
	pulseLayer
	arpeggioLayer
	melodyLayer
)

const lowestBass pitch = 38

// playStep starts the notes that fall on the present step.
func (m *music) playStep() {
	bar, step := m.step/stepsPerBar, m.step%stepsPerBar
	chord := &m.phrase.chords[bar]
	if step == 0 {
		m.pad(chord)
	}
	if m.stakes != Ordinary {
		m.drivingBass(chord, step)
		m.horns(chord, step)
	} else if m.layers >= bassLayer {
		m.bass(chord, step)
	}
	if m.layers >= pulseLayer || m.stakes != Ordinary {
		m.pulse(bar, step)
	}
	if m.layers >= arpeggioLayer {
		m.arpeggio(chord, step)
	}
	if m.layers >= melodyLayer {
		m.melody(&m.phrase.bars[bar], step)
	} else {
		m.bell(&m.phrase.bars[bar], step)
	}
	m.clock(step)
}

// pad holds the chord twice, a little out of tune on each side, which makes it wide and slowly moving.
func (m *music) pad(chord *triad) {
	for _, key := range chord[:] {
		for _, side := range [...]float64{-1, 1} {
			m.start(note{
				wave: mellow, hz: key.from(m.phrase.register).hz() * (1 + side*(0.001+0.002*m.composer.random.Float64())), peak: 0.0030,
				swell: m.steps(3), hold: m.steps(stepsPerBar - 3), length: m.steps(stepsPerBar + 10),
			}, 0.8*float32(side))
		}
	}
}

// bell hints at the melody with only its long notes.
func (m *music) bell(bar *melodyBar, step int) {
	if bar.rhythm[step] != '.' && bar.rhythm.stepsFrom(step) >= stepsPerBeat {
		m.startWithEcho(note{wave: Sine, hz: bar.pitches[step].hz(), peak: m.touch(0.0055), swell: 8 * ms, length: 1500 * ms}, 0.3)
	}
}

func (m *music) bass(chord *triad, step int) {
	if line := m.phrase.bass; line[step] != '.' {
		hold := m.tightened(m.steps(line.stepsFrom(step)) / 2)
		m.start(note{wave: mellow, hz: chord[line[step]-'0'].from(lowestBass).hz(), peak: m.touch(0.0100), swell: 8 * ms, hold: hold, length: hold + 400*ms}, 0)
	}
}

func (m *music) pulse(bar, step int) {
	groove := m.phrase.groove
	if bar == barsPerPhrase-1 {
		groove = m.phrase.fill
	}
	switch cmp.Or(m.arrangement().groove, groove)[step] {
	case 'k':
		// Lower and shorter than the thud of a miss.
		m.start(note{wave: Sine, hz: 95, glideTo: 35, peak: 0.013, swell: 3 * ms, hold: 20 * ms, length: 170 * ms}, 0)
	case 's':
		m.start(note{wave: hiss, hz: m.touch(hissHz), peak: m.touch(0.007), swell: 6 * ms, length: 90 * ms}, 0.35)
	case 'S':
		m.start(note{wave: hiss, hz: m.touch(hissHz / 2), peak: m.touch(0.011), swell: 3 * ms, length: 190 * ms}, -0.2)
	}
}

func (m *music) arpeggio(chord *triad, step int) {
	place := m.phrase.arpeggio[step]
	if place == '.' {
		return
	}
	at := pitch(61)
	for range place - '0' + 1 {
		at = at.next(1, chord[:])
	}
	m.startWithEcho(note{wave: Triangle, hz: at.hz(), peak: m.touch(0.0115), swell: 4 * ms, length: m.tightened(520 * ms)}, -0.5)
}

func (m *music) melody(bar *melodyBar, step int) {
	if bar.rhythm[step] != '.' {
		hold := m.tightened(m.steps(bar.rhythm.stepsFrom(step)) / 2)
		m.startWithEcho(note{wave: mellow, hz: bar.pitches[step].hz(), peak: m.touch(0.0080), swell: 15 * ms, hold: hold, length: hold + 600*ms}, 0.3)
	}
}

// clock ticks on eighth notes once time is short, and then on sixteenths.
func (m *music) clock(step int) {
	if m.urgency == 0 || step%2 == 1 && m.urgency < 0.6 {
		return
	}
	key, peak := keyG, 0.002+0.005*m.urgency
	if step%stepsPerBeat != 0 {
		key, peak = keyD, 0.6*peak
	}
	m.start(note{wave: Sine, hz: key.from(96).hz(), peak: peak, swell: 2 * ms, length: 50 * ms}, 0)
}

// startWithEcho repeats a note softly from the other side, a dotted eighth later.
func (m *music) startWithEcho(n note, pan float32) {
	m.start(n, pan)
	n.delay, n.peak = m.steps(3), 0.3*n.peak
	m.start(n, -1.6*pan)
}

// touch varies a value as a player's hand would.
func (m *music) touch(value float64) float64 { return value * (1 - 0.2*m.composer.random.Float64()) }

func (m *music) tightened(length time.Duration) time.Duration {
	return time.Duration(float64(length) * (1 - 0.5*m.urgency))
}
