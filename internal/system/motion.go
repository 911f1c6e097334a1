// Package system asks the operating system whether the player wants less motion.
// It uses no cgo, so the code for every system can be vetted on any.
package system

import (
	"context"
	"sync/atomic"
	"time"
)

// Preference is the system's answer.
type Preference int32

// The answers. A system that has no such setting counts as FullMotion.
const (
	Unknown Preference = iota
	FullMotion
	ReducedMotion
)

// patience is how long the game stays still for a system that does not answer.
// A late answer still counts.
const patience = 3 * time.Second

// MotionWatcher follows the preference from its own goroutine.
type MotionWatcher struct {
	preference atomic.Int32
	recheck    chan struct{}
}

// WatchMotion starts asking, and goes on until the context ends.
func WatchMotion(ctx context.Context) *MotionWatcher {
	w := &MotionWatcher{recheck: make(chan struct{}, 1)}
	time.AfterFunc(patience, func() { w.preference.CompareAndSwap(int32(Unknown), int32(FullMotion)) })
	go w.watch(ctx)
	return w
}

// Preference is the latest answer.
func (w *MotionWatcher) Preference() Preference { return Preference(w.preference.Load()) }

// Recheck asks again soon.
func (w *MotionWatcher) Recheck() {
	select {
	case w.recheck <- struct{}{}:
	default:
	}
}

func (w *MotionWatcher) answer(reduced bool) {
	preference := FullMotion
	if reduced {
		preference = ReducedMotion
	}
	w.preference.Store(int32(preference))
}
