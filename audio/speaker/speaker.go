// Package speaker plays a mixer on a sound device, and keeps it playing through
// unplugged headphones and restarted sound servers. With no device the game is silent.
package speaker

import (
	"runtime"
	"sync/atomic"
	"time"

	"numberhunt/audio"
)

const (
	checkEvery = time.Second
	// Looking for a device costs more than all else in a resting game, so the looks grow rarer.
	longestRetry = 8 * time.Second
	restartTime  = 5 * time.Second // of a sound server
	closeWait    = 500 * time.Millisecond
)

// Status is what a settings screen needs to know.
type Status struct {
	Playing bool
	Devices []string
}

// Speaker owns the sound device. None of its methods waits for that device.
type Speaker struct {
	mixer  *audio.Mixer
	choice chan string
	status atomic.Pointer[Status]
	stop   chan struct{}
	done   chan struct{}
}

// Open starts playing on the named device. The system's default plays when the
// name is empty and whenever that device is missing.
func Open(mixer *audio.Mixer, device string) *Speaker {
	s := &Speaker{mixer: mixer, choice: make(chan string, 1), stop: make(chan struct{}), done: make(chan struct{})}
	s.status.Store(&Status{})
	go s.supervise(device)
	return s
}

// Choose moves the sound to another device.
func (s *Speaker) Choose(device string) {
	select {
	case <-s.choice: // an older choice that was never acted on
	default:
	}
	s.choice <- device
}

// Status is at most a second old while a device plays.
func (s *Speaker) Status() Status { return *s.status.Load() }

// Close releases the device, unless it has hung.
func (s *Speaker) Close() {
	close(s.stop)
	select {
	case <-s.done:
	case <-time.After(closeWait):
	}
}

func (s *Speaker) supervise(wanted string) {
	runtime.LockOSThread() // Windows ties a context to the thread that made it
	defer close(s.done)
	quietenLibraries()
	next := func(wait time.Duration) bool {
		select {
		case wanted = <-s.choice:
		case <-time.After(wait):
		case <-s.stop:
			return false
		}
		return true
	}
	var lostAt time.Time // long ago, if nothing has played yet
	for running, retry := true, checkEvery; running; {
		out := openOutput(s.mixer, wanted)
		if out == nil {
			s.status.Store(&Status{})
			standIn := mixUnheard(s.mixer)
			retry = retryAfter(retry, time.Since(lostAt))
			running = next(retry)
			standIn.close()
			continue
		}
		for serves := true; serves; serves = running && out.stillServes(wanted) {
			s.status.Store(out.status)
			running = next(checkEvery)
		}
		out.close()
		lostAt = time.Now()
	}
}

// retryAfter doubles the wait, once a device has been missing for longer than a restart takes.
func retryAfter(waited, missingFor time.Duration) time.Duration {
	if missingFor < restartTime {
		return checkEvery
	}
	return min(2*waited, longestRetry)
}
