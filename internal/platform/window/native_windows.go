package window

import (
	"syscall"
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

// GLFW rounds a wait down to whole milliseconds, and would spin through the last one.
const waitRounding = time.Millisecond - time.Microsecond

var (
	user32           = windows.NewLazySystemDLL("user32.dll")
	setWindowLongPtr = user32.NewProc("SetWindowLongPtrW")
	callWindowProc   = user32.NewProc("CallWindowProcW")
	setTimer         = user32.NewProc("SetTimer")
	killTimer        = user32.NewProc("KillTimer")
	mapVirtualKey    = user32.NewProc("MapVirtualKeyW")

	associateInputMethod = windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContextEx")
)

type native struct {
	handle     uintptr
	glfwProc   uintptr // GLFW's own handler of the window's messages
	takesText  bool
	awakeUntil time.Time
}

func setNativeHints() {
	// A fullscreen window is above all others, and would hide the one that Alt-Tab chose.
	glfw.WindowHint(glfw.AutoIconify, glfw.True)
	// The window keeps its apparent size when it moves to a monitor with another scale.
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
}

// setFineTimers stops Windows from rounding each wait up to 15.6 ms. That costs battery, so not at rest.
func setFineTimers(fine bool) {
	change := windows.TimeEndPeriod
	if fine {
		change = windows.TimeBeginPeriod
	}
	_ = change(1) // the game still runs with coarse timers
}

func (w *Window) attach() {
	const windowProcedure = ^uintptr(3) // GWLP_WNDPROC, which is -4
	w.native.handle = uintptr(unsafe.Pointer(w.glfw.GetWin32Window()))
	w.native.glfwProc, _, _ = setWindowLongPtr.Call(w.native.handle, windowProcedure, windows.NewCallback(w.message))
	w.native.takesText = true // as every new window does
	w.SetTakesText(false)
}

// The messages that the game looks at before GLFW does, and their parameters.
const (
	wmTitleLeftDown  = 0x00A1
	wmTitleRightDown = 0x00A4
	wmContextMenu    = 0x007B
	wmSystemCommand  = 0x0112
	wmTimer          = 0x0113

	scScreenSaver  = 0xF140
	scMonitorPower = 0xF170
)

func (w *Window) message(handle, kind, wParam, lParam uintptr) uintptr {
	const frameTimer = 0x4E48
	command := wParam & 0xFFF0
	switch {
	case kind == wmTimer && wParam == frameTimer:
		w.frameWhileHeld()
		return 0
	case kind == wmSystemCommand && (command == scScreenSaver || command == scMonitorPower) && time.Now().Before(w.native.awakeUntil):
		return 0
	case kind == wmSystemCommand || kind == wmTitleLeftDown || kind == wmTitleRightDown || kind == wmContextMenu:
		// Windows handles a whole drag, or the window's menu, inside one of these, and delivers timers meanwhile.
		_, _, _ = setTimer.Call(handle, frameTimer, uintptr(w.period.Milliseconds()), 0)
		defer func() { _, _, _ = killTimer.Call(handle, frameTimer) }()
	}
	return w.native.passToGLFW(handle, kind, wParam, lParam)
}

// passToGLFW goes around Proc.Call, which allocates.
func (n *native) passToGLFW(handle, kind, wParam, lParam uintptr) uintptr {
	result, _, _ := syscall.SyscallN(callWindowProc.Addr(), n.glfwProc, handle, kind, wParam, lParam)
	return result
}

// resetIdleTime turns the screen saver away for a while, as no call on Windows resets its timer.
func (w *Window) resetIdleTime() { w.native.awakeUntil = time.Now().Add(thinkingTime) }

// SetTakesText says whether the player is typing. At other times an input
// method for Chinese or Japanese would take the letter keys, WASD among them.
func (w *Window) SetTakesText(takesText bool) {
	const detach, restoreDefault = 0, 0x10
	if takesText == w.native.takesText {
		return
	}
	w.native.takesText = takesText
	how := uintptr(detach)
	if takesText {
		how = restoreDefault
	}
	_, _, _ = associateInputMethod.Call(w.native.handle, 0, how) // it fails where there are no input methods
}

var virtualKeys = map[uintptr]glfw.Key{
	windows.VK_ESCAPE: glfw.KeyEscape, windows.VK_RETURN: glfw.KeyEnter, windows.VK_BACK: glfw.KeyBackspace,
	windows.VK_TAB: glfw.KeyTab, windows.VK_CAPITAL: glfw.KeyCapsLock,
}

// desktopKey is what the keyboard layout makes of a key that types no character, or 0.
// Tools that remap keys by other means change the scancode itself.
func desktopKey(scancode int) glfw.Key {
	const extended, toVirtualKey = 0x100, 1
	if scancode&extended != 0 { // such as the keypad's Enter, which Windows would call Enter
		return 0
	}
	virtualKey, _, _ := syscall.SyscallN(mapVirtualKey.Addr(), uintptr(scancode), toVirtualKey)
	return virtualKeys[virtualKey]
}
