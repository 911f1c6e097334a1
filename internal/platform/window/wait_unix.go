//go:build !windows && !darwin

package window

import (
	"time"

	"golang.org/x/sys/unix"
)

// How often to look for events while the screen is busy, at each pace.
var lookEvery = [...]time.Duration{
	Playing: time.Millisecond, Browsing: 4 * time.Millisecond, Resting: padPollInMenus, Uncapped: padPollInMenus,
}

// native is a pipe, as a channel would wake the main thread only by way of another.
type native struct {
	woken [1]unix.PollFd
	wake  int
	bytes [64]byte
}

func (w *Window) attach() {
	ends := [2]int{-1, -1}
	_ = unix.Pipe2(ends[:], unix.O_NONBLOCK|unix.O_CLOEXEC) // without it, each wait lasts its full length
	w.native.woken[0], w.native.wake = unix.PollFd{Fd: int32(ends[0]), Events: unix.POLLIN}, ends[1]
}

// Wake makes Wait ask again whether the screen is busy.
func (w *Window) Wake() { _, _ = unix.Write(w.native.wake, []byte{0}) } // a full pipe wakes it too

// pollBesideScreen does not wait on the connection to the display, which the driver is using too. The driver
// can read a key press there and queue it, unnoticed, and GLFW spins while a reply to the driver lies unread.
func (w *Window) pollBesideScreen(wait time.Duration) {
	limit := unix.NsecToTimespec(min(wait, lookEvery[w.pace]).Nanoseconds())
	ready, _ := unix.Ppoll(w.native.woken[:], &limit, nil) // a signal only shortens it
	if ready > 0 {
		_, _ = unix.Read(int(w.native.woken[0].Fd), w.native.bytes[:])
	}
	w.poll(0)
}
