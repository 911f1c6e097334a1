//go:build !windows

package window

import (
	"time"

	"golang.org/x/sys/unix"
)

func nap(length time.Duration) {
	limit := unix.NsecToTimeval(length.Nanoseconds())
	_, _ = unix.Select(0, nil, nil, nil, &limit) // a signal only shortens it
}
