//go:build windows || darwin

package window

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
