//go:build windows || darwin

package window

import "github.com/go-gl/glfw/v3.3/glfw"

type clipboard struct{}

// Clipboard is the text that was last copied, or "" if that was not text.
func (clipboard) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard offers text to other programs.
func (clipboard) SetClipboard(text string) { glfw.SetClipboardString(text) }

// handOver has nothing to do where the system keeps what was copied.
func (clipboard) handOver() {}
