//go:build !linux

package window

// OnDisplayLost has work to do only under X11, where a display can go while its programs run.
func OnDisplayLost(func()) {}
