//go:build windows || darwin

package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Wake makes Wait ask again whether the screen is busy.
func (w *Window) Wake() { glfw.PostEmptyEvent() }

// pollBesideScreen is an ordinary poll on these systems, whose drivers leave the game's events alone.
func (w *Window) pollBesideScreen(wait time.Duration) { w.poll(wait) }

// frameWhileHeld is called by the system from inside a poll that it will not return from.
func (w *Window) frameWhileHeld() {
	if !w.polling || w.whileHeld == nil {
		return
	}
	w.polling = false // the frame itself may change the window, which leads here again
	w.finishPoll()
	w.whileHeld(w.now, w.takeEvents())
	w.leaveMillisecond()
	w.polling = true
}
