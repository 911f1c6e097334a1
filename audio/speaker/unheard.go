package speaker

import (
	"time"

	"numberhunt/audio"
)

// unheard stands in for a missing device. It runs the mixer in real time and
// throws the samples away, so that the scope and the count of voices stay true.
type unheard struct{ stop, done chan struct{} }

func mixUnheard(mixer *audio.Mixer) unheard {
	u := unheard{make(chan struct{}), make(chan struct{})}
	go u.run(mixer)
	return u
}

func (u unheard) run(mixer *audio.Mixer) {
	const period = 10 * time.Millisecond
	defer close(u.done)
	var discarded [2 * audio.SampleRate * period / time.Second]float32
	due, timer := time.Now(), time.NewTimer(period)
	for {
		tick, alarm := timer.C, mixer.Asleep()
		if alarm != nil {
			tick = nil
		}
		select {
		case <-u.stop:
			return
		case <-alarm:
			due = time.Now()
		case <-tick:
		}
		mixer.Mix(discarded[:])
		due = due.Add(period)
		timer.Reset(time.Until(due))
	}
}

func (u unheard) close() {
	close(u.stop)
	<-u.done
}
