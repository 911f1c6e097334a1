//go:build linux && !wayland

package window

// void _glfwReleaseErrorHandlerX11(void);
import "C"

// finishInit makes up for a slip in GLFW 3.3. Where a window manager has been and gone, its Init
// returns still holding the X error handler, and the first window then fails an assertion.
func finishInit() { C._glfwReleaseErrorHandlerX11() }
