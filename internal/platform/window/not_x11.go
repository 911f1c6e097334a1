//go:build windows || darwin

package window

import "github.com/go-gl/glfw/v3.3/glfw"

// Windows and macOS need little of what the _x11.go files do.

func finishInit() {}

// prepareTyping has nothing to do where dead keys need no input method.
func prepareTyping() (done func()) { return func() {} }

// OnDisplayLost has work to do only under X11, where a display can go while its programs run.
func OnDisplayLost(func()) {}

type clipboard struct{}

// Clipboard is the text that was last copied, or "" if that was not text.
func (clipboard) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard offers text to other programs.
func (clipboard) SetClipboard(text string) { glfw.SetClipboardString(text) }

// handOver has nothing to do where the system keeps what was copied.
func (clipboard) handOver() {}
