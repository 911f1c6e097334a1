package pads

import (
	"math/bits"
	"time"
)

// A person manages a burst of so many presses, and then one in each pressTime. Some pads report random
// presses far faster: a Switch Pro pad does on Windows and macOS, once Steam or a browser has changed its mode.
const (
	longestBurst = 8
	firstBurst   = 3 // of a pad that has just arrived
	pressTime    = time.Second / 30
	calmTime     = 500 * time.Millisecond // with no press, after which it is heard again
)

// A chatterGuard mutes a pad for as long as it presses faster than a person can.
type chatterGuard struct {
	muted, caught bool
	held, last    held          // last is the latest press
	busyUntil     time.Duration // when a person would have finished the presses so far
	pressedAt     time.Duration
}

// start mutes a suspect from the beginning, so that not even its first presses act.
func (g *chatterGuard) start(now time.Duration, atRest held, isSuspect bool) {
	*g = chatterGuard{muted: isSuspect, held: atRest, busyUntil: now + (longestBurst-firstBurst)*pressTime, pressedAt: now}
}

// watch reports the first time that the pad is caught.
func (g *chatterGuard) watch(now time.Duration, next held) (isNews bool) {
	pressed := next &^ g.held
	g.held = next
	if pressed == 0 {
		g.muted = g.muted && now-g.pressedAt < calmTime
		return false
	}
	presses := bits.OnesCount32(uint32(pressed))
	if presses == 1 && pressed == g.last {
		presses = 0 // a turbo button, or a worn one, is still somebody's
	}
	g.last, g.pressedAt, g.busyUntil = pressed, now, max(g.busyUntil, now)+time.Duration(presses)*pressTime
	if g.busyUntil <= now+longestBurst*pressTime {
		return false
	}
	isNews = !g.caught
	g.muted, g.caught, g.busyUntil = true, true, now+longestBurst*pressTime
	return isNews
}
