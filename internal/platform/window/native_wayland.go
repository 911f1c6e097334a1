//go:build !windows && !darwin && wayland

package window

import "github.com/go-gl/glfw/v3.3/glfw"

// GLFW's Wayland build, which is not released, does without what native_x11.go asks of the X server.

func finishInit() {}

func desktopKey(int) glfw.Key { return 0 }

func (w *Window) resetIdleTime() {}

// SetTakesText has nothing to do, as this build uses no input method.
func (w *Window) SetTakesText(bool) {}
