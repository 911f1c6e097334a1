package window

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/system"
)

const (
	remindEvery = 500 * time.Millisecond
	// In a match, someone who has not touched their pad for this long is still playing.
	thinkingTime = time.Minute
	// A worn stick drifts by itself, but not this far.
	deliberateLean = 0.5
)

// A sleepGuard makes pads count as the keyboard does. Systems do not
// watch pads, and would start the screen saver in the middle of a match.
type sleepGuard struct {
	playingUntil time.Duration
	nextReminder time.Duration
}

// shouldRemind reports whether to tell the system now that somebody is there.
func (g *sleepGuard) shouldRemind(now time.Duration, events []input.Event, pace Pace) bool {
	present := pace == Playing && now < g.playingUntil
	for i := range events {
		if isPadUse(&events[i]) {
			present, g.playingUntil = true, now+thinkingTime
		}
	}
	if !present || now < g.nextReminder {
		return false
	}
	g.nextReminder = now + remindEvery
	return true
}

func isPadUse(e *input.Event) bool {
	if e.Kind == input.StickMoved {
		return max(e.X, -e.X, e.Y, -e.Y) > deliberateLean
	}
	return e.Kind == input.ControlDown && e.Control >= input.PadA
}

func (w *Window) keepAwake() {
	if w.shouldRemind(w.now, w.events, w.pace) {
		w.resetIdleTime()
		system.KeepAwake()
	}
}
