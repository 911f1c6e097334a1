//go:build !windows && !darwin && wayland

package window

import "time"

type refreshSource struct{}

func (w *Window) useVSync(on, _ bool) { swapOnRefresh(on) }

func (w *Window) awaitRefresh() (ago time.Duration, known bool) { return 0, false }
