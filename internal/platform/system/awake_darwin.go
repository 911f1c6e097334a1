package system

import (
	"runtime"

	"github.com/ebitengine/purego/objc"
)

// holdScreenAwake begins an activity, which macOS ends by itself if the game crashes.
func holdScreenAwake() (release func()) {
	const keepDisplayAwake, keepSystemAwake = uint64(1) << 40, uint64(1) << 20
	if loadAppKit() != nil {
		return func() {}
	}
	runtime.LockOSThread() // an autorelease pool is one thread's
	class := func(name string) objc.ID { return objc.ID(objc.GetClass(name)) }
	pool := class("NSAutoreleasePool").Send(objc.RegisterName("new"))
	process := class("NSProcessInfo").Send(objc.RegisterName("processInfo"))
	reason := class("NSString").Send(objc.RegisterName("stringWithUTF8String:"), awakeReason+"\x00")
	token := process.Send(objc.RegisterName("beginActivityWithOptions:reason:"), keepDisplayAwake|keepSystemAwake, reason)
	return func() {
		process.Send(objc.RegisterName("endActivity:"), token)
		pool.Send(objc.RegisterName("drain"))
		runtime.UnlockOSThread()
	}
}
