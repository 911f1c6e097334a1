//go:build windows || darwin

package window

// prepareTyping has work to do only on X11. Elsewhere dead keys need no input method.
func prepareTyping() (done func()) { return func() {} }
