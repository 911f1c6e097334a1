package audio

import "time"

const (
	calmTempo, urgentTempo = 104, 132 // beats a minute
	musicFade              = 400 * ms // from full volume to none
	musicPoolSize          = 40
)

// music is the sequencer. It counts samples, so no frame, late callback or
// hitstop can move a beat. Its voices are its own, so it never takes a cue's.
type music struct {
	composer composer
	phrase   phrase
	step     int     // within the phrase
	wait     samples // until that step

	// The mood as it was on the last beat.
	layers  int
	urgency float64
	stakes  Stakes

	gain float32
	pool [musicPoolSize]voice
}

// addTo adds the next frames of music to an empty bus, fading toward a gain.
func (m *music) addTo(b bus, mood Mood, gain float32, mono bool) {
	if gain == 0 && m.gain == 0 {
		return
	}
	for rest := b; rest.length() > 0; {
		if m.wait == 0 {
			m.advance(mood)
		}
		part := rest.take(&m.wait)
		for i := range m.pool {
			if v := &m.pool[i]; v.remaining > 0 {
				v.addTo(part, mono)
			}
		}
	}
	for i := range b.left {
		m.gain = ramp(m.gain, gain, musicFade)
		b.left[i] *= m.gain
		b.right[i] *= m.gain
	}
	if m.gain == 0 {
		m.stop()
	}
}

func (m *music) advance(mood Mood) {
	if m.step%stepsPerBeat == 0 && mood.Playing {
		m.layers, m.stakes = mood.Layers, mood.Stakes
		m.urgency = max(float64(mood.Urgency), m.arrangement().leastUrgency)
	}
	if m.step == 0 || m.step%stepsPerBar == 0 && m.phrase.stakes != m.stakes {
		m.phrase, m.step = m.composer.compose(m.stakes), 0
	}
	m.playStep()
	m.step, m.wait = (m.step+1)%(barsPerPhrase*stepsPerBar), samplesIn(m.steps(1))
}

// stop leaves the music to start again with a new phrase.
func (m *music) stop() {
	m.step, m.wait, m.gain = 0, 0, 0
	clear(m.pool[:])
}

func (m *music) steps(count int) time.Duration {
	tempo := max(calmTempo+(urgentTempo-calmTempo)*m.urgency, m.arrangement().slowest)
	return time.Duration(float64(count) * float64(time.Minute) / tempo / stepsPerBeat)
}

// start leaves the note out if no voice is free, as cutting one short would click.
func (m *music) start(n note, pan float32) {
	for i := range m.pool {
		if v := &m.pool[i]; v.remaining == 0 {
			*v = newVoice(n, 1)
			v.pan = pan
			return
		}
	}
}
