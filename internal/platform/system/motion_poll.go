//go:build windows || darwin

package system

import (
	"context"
	"time"
)

// Asking is one cheap call here, so polling stands in for a change notice.
const pollEvery = time.Second

func (w *MotionWatcher) watch(ctx context.Context) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		w.answer(reducesMotion(), motionSetting)
		select {
		case <-ticker.C:
		case <-w.recheck:
		case <-ctx.Done():
			return
		}
	}
}
