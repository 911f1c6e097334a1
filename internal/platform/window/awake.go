package window

import (
	"slices"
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

// A sleepGuard makes pads and phones count as the keyboard does. Systems do not
// watch them, and would start the screen saver in the middle of a match.
type sleepGuard struct {
	playingUntil time.Duration
	nextReminder time.Duration
	usedRemotely bool // since the last frame
}

// shouldRemind reports whether to tell the system now that somebody is there.
func (g *sleepGuard) shouldRemind(now time.Duration, events []input.Event, pace Pace) bool {
	used := g.usedRemotely || slices.ContainsFunc(events, isPadUse)
	if used {
		g.usedRemotely, g.playingUntil = false, now+thinkingTime
	}
	present := used || pace == Playing && now < g.playingUntil
	if !present || now < g.nextReminder {
		return false
	}
	g.nextReminder = now + remindEvery
	return true
}

func isPadUse(e input.Event) bool {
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
