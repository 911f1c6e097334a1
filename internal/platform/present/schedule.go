package present

import (
	"slices"
	"time"
)

// A Slot is a frame's turn: when to take the input and begin, and the refresh that will show it.
type Slot struct{ Start, Shown time.Duration }

// A schedule starts each frame as late as it can and still make the next refresh, so that it shows the newest input.
// It learns when the refreshes come and how long frames take from the frames that it is told of.
type schedule struct {
	screen refreshes
	costs  recentCosts
	taken  time.Duration // the refresh of the latest slot that was used

	canOverlap bool // a frame may start before the one before it is shown

	// A frame can miss its refresh by being slow, which soon passes, or because the system
	// wants it some time beforehand, as a compositor does. Each has a margin of its own.
	spare, handOver time.Duration

	// The lead that even the rare slow frame would have needed, as far as promptEnough allows.
	cautious time.Duration

	// When even the longest lead is not enough, waiting for each frame to be shown would halve the frame rate.
	// Frames are then drawn at once for a while, and queue in the driver.
	queueUntil, queueFor time.Duration
}

const (
	leastMargin = 1500 * time.Microsecond
	marginStep  = time.Millisecond
	// With each frame that is on time, the spare loses one part in so many, and the hand-over a fixed amount.
	spareFade     = 256
	handOverFade  = 2 * time.Microsecond
	shortestQueue = 2 * time.Second
	longestQueue  = time.Minute
	// Caution may delay the average tap until this. At 60 Hz that is half a refresh's lead, and at 144 Hz nearly two.
	promptEnough = 16 * time.Millisecond
	// So caution is kept up for as long as one frame in a thousand needs it.
	cautionStep, cautionFade = 3 * time.Millisecond, 3 * time.Microsecond
)

// A wait is when the presenter waits for a frame to be shown. That keeps the driver's queue empty.
type wait int

const (
	never wait = iota
	afterItsSwap
	beforeNextSwap // so that the next frame is drawn meanwhile
)

// An outcome is what became of a frame.
type outcome struct {
	slot      Slot // with no Shown if the frame was drawn at once
	wait      wait
	held      time.Duration // how long it waited for the frame before it
	ready     time.Duration
	refresh   time.Duration // that showed it, or 0 if that is not known
	drawCalls int
}

// cost is the time that a frame took, from when it could start until the driver had finished it.
func (o outcome) cost(before outcome) time.Duration {
	return o.ready - o.held - max(o.slot.Start, before.ready)
}

// next is the first free slot. While the time of the next refresh is not known, a frame is drawn at once.
func (s *schedule) next(now time.Duration) Slot {
	if !s.awaitsRefresh(now) || !s.screen.areKnown(now) {
		return Slot{Start: now}
	}
	shown := s.screen.after(max(now, s.taken+s.screen.period/2))
	return Slot{shown - s.lead(), shown}
}

// lead is how long before its refresh a frame starts.
func (s *schedule) lead() time.Duration {
	if !s.costs.areEnough() {
		return s.screen.period
	}
	needed := s.costs.heavy + leastMargin + s.spare + s.handOver
	return min(max(needed, s.cautious), s.longestLead())
}

func (s *schedule) longestLead() time.Duration {
	if s.canOverlap {
		return 2 * s.screen.period
	}
	return s.screen.period
}

func (s *schedule) waitFor(slot Slot) wait {
	switch {
	case !s.awaitsRefresh(slot.Start):
		return never
	case s.lead() > s.screen.period:
		return beforeNextSwap
	}
	return afterItsSwap
}

// awaitsRefresh reports whether frames are quick enough to wait for at all.
// A frame that blocks behind a full queue seems to cost just about a refresh, and may not be slow at all.
func (s *schedule) awaitsRefresh(now time.Duration) bool {
	return now >= s.queueUntil && s.costs.usual < s.screen.period*9/8
}

func (s *schedule) learn(before, frame outcome) {
	if before.wait == beforeNextSwap && before.refresh > 0 {
		s.sawShown(before)
		s.taken = max(s.taken, s.screen.after(max(before.refresh, frame.ready)))
	}
	if frame.refresh > 0 {
		s.sawShown(frame)
	}
	cost := frame.cost(before)
	s.costs.add(cost)
	s.adjustCaution(cost + leastMargin)
}

func (s *schedule) adjustCaution(needed time.Duration) {
	if isStall := needed > 2*promptEnough; needed < s.cautious || isStall {
		s.cautious = max(s.cautious-cautionFade, 0)
	} else {
		s.cautious = min(needed, s.cautious+cautionStep, promptEnough-s.screen.period/2)
	}
}

func (s *schedule) sawShown(frame outcome) {
	if frame.slot.Shown > 0 {
		s.adjustMargins(frame)
	}
	s.screen.saw(frame.refresh)
}

func (s *schedule) adjustMargins(frame outcome) {
	period, earlyBy := s.screen.period, frame.slot.Shown-frame.ready
	switch {
	case frame.refresh < frame.slot.Shown+period/2:
		s.spare -= s.spare / spareFade
		s.handOver = max(s.handOver-handOverFade, 0)
		s.queueFor = max(s.queueFor-period, 0)
	case earlyBy < -period: // a stall, which no margin would have covered
	case s.lead() == s.longestLead():
		s.queueFor = min(max(2*s.queueFor, shortestQueue), longestQueue)
		s.queueUntil = frame.refresh + s.queueFor
	case earlyBy >= leastMargin:
		s.handOver += marginStep
	default:
		s.spare += marginStep
	}
}

// recentCosts are the times that frames took.
type recentCosts struct {
	latest       [64]time.Duration
	count        int
	usual, heavy time.Duration // the median, and what one in sixteen exceeds
}

func (c *recentCosts) areEnough() bool { return c.count >= len(c.latest)/2 }

func (c *recentCosts) add(cost time.Duration) {
	c.latest[c.count%len(c.latest)] = cost
	c.count++
	all := c.latest
	sorted := all[:min(c.count, len(all))]
	slices.Sort(sorted)
	c.usual, c.heavy = sorted[len(sorted)/2], sorted[len(sorted)-1-len(sorted)/16]
}
