package system

import "github.com/ebitengine/purego/objc"

// A MacWindow is an NSWindow. Use it only on the main thread.
type MacWindow objc.ID

// IsFullscreen reports whether the window has a Space to itself, as the green button gives it.
func (w MacWindow) IsFullscreen() bool {
	const fullscreenStyle = 1 << 14
	return objc.Send[uint](objc.ID(w), objc.RegisterName("styleMask"))&fullscreenStyle != 0
}

// ToggleFullscreen does what the green button does.
func (w MacWindow) ToggleFullscreen() {
	objc.ID(w).Send(objc.RegisterName("toggleFullScreen:"), objc.ID(0))
}

// IsBeingResized reports whether the player is dragging one of the window's edges.
func (w MacWindow) IsBeingResized() bool {
	return objc.Send[bool](objc.ID(w), objc.RegisterName("inLiveResize"))
}
