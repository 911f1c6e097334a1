package system

import (
	"sync"
	"time"
)

// awakeFor is how long one call of KeepAwake lasts. It is the shortest delay that desktops offer for a screen saver.
const awakeFor = time.Minute

var activity = sync.OnceValue(func() chan<- struct{} {
	signals := make(chan struct{}, 1)
	go stayAwakeAfter(signals, holdScreenAwake)
	return signals
})

// KeepAwake holds off the screen saver, the lock screen and the display's sleep for the next minute. It never blocks.
func KeepAwake() {
	select {
	case activity() <- struct{}{}:
	default:
	}
}

// stayAwakeAfter holds the screen from a signal until there has been none for a while.
func stayAwakeAfter(signals <-chan struct{}, hold func() (release func())) {
	for range signals {
		release := hold()
		quiet := time.NewTimer(awakeFor)
		for active := true; active; {
			select {
			case _, active = <-signals:
				quiet.Reset(awakeFor)
			case <-quiet.C:
				active = false
			}
		}
		release()
	}
}
