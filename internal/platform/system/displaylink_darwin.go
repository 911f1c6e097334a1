package system

import (
	"time"

	"github.com/ebitengine/purego"
)

// A DisplayLink ticks with the refreshes of the screen that an OpenGL context is on. It stops while nobody waits for it.
type DisplayLink struct {
	link           uintptr
	ticks          chan struct{}
	rest, patience *time.Timer
	start, stop    func(link uintptr) int32
	follow         func(link, context, format uintptr) int32
	followed       time.Time
}

// NewDisplayLink returns nil if the system has none to give.
func NewDisplayLink() *DisplayLink {
	library, err := purego.Dlopen("/System/Library/Frameworks/CoreVideo.framework/CoreVideo", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	d := &DisplayLink{ticks: make(chan struct{}), patience: time.NewTimer(0)}
	var create func(link *uintptr) int32
	var setCallback func(link, callback, data uintptr) int32
	purego.RegisterLibFunc(&create, library, "CVDisplayLinkCreateWithActiveCGDisplays")
	purego.RegisterLibFunc(&setCallback, library, "CVDisplayLinkSetOutputCallback")
	purego.RegisterLibFunc(&d.start, library, "CVDisplayLinkStart")
	purego.RegisterLibFunc(&d.stop, library, "CVDisplayLinkStop")
	purego.RegisterLibFunc(&d.follow, library, "CVDisplayLinkSetCurrentCGDisplayFromOpenGLContext")
	if create(&d.link) != 0 {
		return nil
	}
	setCallback(d.link, purego.NewCallback(d.tick), 0)
	d.rest = time.AfterFunc(time.Hour, func() { d.stop(d.link) })
	return d
}

func (d *DisplayLink) tick(_, _, _, _, _, _ uintptr) uintptr {
	select {
	case d.ticks <- struct{}{}:
	default: // nobody is waiting
	}
	return 0
}

// Await returns at the next refresh, or reports false if none comes, as while the screen sleeps.
func (d *DisplayLink) Await(context, format uintptr) bool {
	if time.Since(d.followed) > time.Second { // the window may have moved to another screen, or the link have stopped
		d.followed = time.Now()
		d.follow(d.link, context, format)
		d.start(d.link)
	}
	d.rest.Reset(2 * time.Second)
	d.patience.Reset(100 * time.Millisecond)
	select {
	case <-d.ticks:
		return true
	case <-d.patience.C:
		return false
	}
}
