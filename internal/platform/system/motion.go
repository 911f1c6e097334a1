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

const noAnswer = "the desktop gave no answer"

// MotionWatcher follows the preference from its own goroutine.
type MotionWatcher struct {
	preference atomic.Int32
	source     atomic.Pointer[string]
	recheck    chan struct{}
}

// WatchMotion starts asking, and goes on until the context ends.
func WatchMotion(ctx context.Context) *MotionWatcher {
	w := &MotionWatcher{recheck: make(chan struct{}, 1)}
	w.source.Store(new(noAnswer))
	time.AfterFunc(patience, func() { w.preference.CompareAndSwap(int32(Unknown), int32(FullMotion)) })
	go w.watch(ctx)
	return w
}

// Preference is the latest answer.
func (w *MotionWatcher) Preference() Preference { return Preference(w.preference.Load()) }

// Source names the setting that gave the latest answer.
func (w *MotionWatcher) Source() string { return *w.source.Load() }

// Recheck asks again soon.
func (w *MotionWatcher) Recheck() {
	select {
	case w.recheck <- struct{}{}:
	default:
	}
}

func (w *MotionWatcher) answer(reduced bool, source string) {
	w.source.Store(&source)
	preference := FullMotion
	if reduced {
		preference = ReducedMotion
	}
	w.preference.Store(int32(preference))
}
