package system

import (
	"runtime"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// holdScreenAwake keeps its goroutine on one thread until the release, since the request is that thread's.
func holdScreenAwake() (release func()) {
	const continuous, displayRequired, systemRequired = 0x80000000, 0x2, 0x1
	runtime.LockOSThread()
	_, _, _ = setThreadExecutionState.Call(continuous | displayRequired | systemRequired)
	return func() {
		_, _, _ = setThreadExecutionState.Call(continuous)
		runtime.UnlockOSThread()
	}
}
