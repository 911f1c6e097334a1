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

	gain float32
	pool [musicPoolSize]voice
}

// addTo adds the next frames of music to an empty bus, fading toward a gain.
func (m *music) addTo(bus []frame, mood Mood, gain float32, mono bool) {
	if gain == 0 && m.gain == 0 {
		return
	}
	for rest := bus; len(rest) > 0; {
		if m.wait == 0 {
			m.advance(mood)
		}
		part := rest[:min(m.wait, samples(len(rest)))]
		addAll(m.pool[:], part, mono)
		rest, m.wait = rest[len(part):], m.wait-samples(len(part))
	}
	for i := range bus {
		m.gain = ramp(m.gain, gain, musicFade)
		bus[i] = bus[i].times(m.gain)
	}
	if m.gain == 0 {
		m.stop()
	}
}

func addAll(voices []voice, bus []frame, mono bool) {
	for i := range voices {
		if voices[i].remaining > 0 {
			voices[i].addTo(bus, mono)
		}
	}
}

func (m *music) advance(mood Mood) {
	if m.step == 0 {
		m.phrase = m.composer.compose()
	}
	if m.step%stepsPerBeat == 0 && mood.Playing {
		m.layers, m.urgency = mood.Layers, float64(mood.Urgency)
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
	tempo := calmTempo + (urgentTempo-calmTempo)*m.urgency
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
