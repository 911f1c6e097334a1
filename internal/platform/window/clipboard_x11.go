//go:build !windows && !darwin

package window

/*
#include <stdlib.h>
#include <X11/Xlib.h>

Display *glfwGetX11Display(void);

static XErrorHandler usualHandler;

static int passOverGoneWindow(Display *display, XErrorEvent *error) {
	return error->error_code == BadWindow ? 0 : usualHandler(display, error);
}

// Xlib would end the game for answering a program that asked for the clipboard and then quit.
static void forgiveGoneWindows(void) {
	if (!usualHandler)
		usualHandler = XSetErrorHandler(passOverGoneWindow);
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/unix"
)

// On X11 the clipboard's text stays with the program that copied it. GLFW waits for such a program
// without limit, so the game does its own asking, on another connection and in the background.

const (
	pastePatience    = 500 * time.Millisecond // of the game's thread
	quitPatience     = 2 * time.Second
	transferPatience = 5 * time.Second // of the background, for each step
	longestPaste     = 64 << 10        // bytes
)

// clipboard is what the game last copied, and GLFW's window that offers it.
type clipboard struct {
	copied string
	owner  C.Window
}

// SetClipboard offers text to other programs.
func (c *clipboard) SetClipboard(text string) {
	C.forgiveGoneWindows()
	glfw.SetClipboardString(text)
	c.copied, c.owner = text, clipboardOwner()
}

// Clipboard is the start of the text that was last copied. It is "" if that was not text, or its program does not answer.
func (c *clipboard) Clipboard() string {
	if c.isOurs() {
		return c.copied
	}
	pasted := make(chan string, 1)
	go request(func(r requester) { r.paste(pasted) })
	select {
	case text := <-pasted:
		return text
	case <-time.After(pastePatience):
		return ""
	}
}

// handOver lets a clipboard manager save what the game copied, and then leaves GLFW nothing to wait for.
func (c *clipboard) handOver() {
	if !c.isOurs() {
		return
	}
	saved := make(chan bool, 1)
	go request(func(r requester) { saved <- r.ask("CLIPBOARD_MANAGER", "SAVE_TARGETS") })
	for start := time.Now(); len(saved) == 0 && time.Since(start) < quitPatience; {
		glfw.WaitEventsTimeout(0.005) // GLFW answers the manager
	}
	if display := C.glfwGetX11Display(); c.isOurs() {
		C.XSetSelectionOwner(display, atom(display, "CLIPBOARD"), C.None, C.CurrentTime)
	}
}

func (c *clipboard) isOurs() bool { return c.owner != C.None && c.owner == clipboardOwner() }

func clipboardOwner() C.Window {
	display := C.glfwGetX11Display()
	return C.XGetSelectionOwner(display, atom(display, "CLIPBOARD"))
}

func atom(display *C.Display, name string) C.Atom {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.XInternAtom(display, text, C.False)
}

// A requester is a hidden window, in a property of which another program puts its answer.
type requester struct {
	display  *C.Display
	window   C.Window
	property C.Atom
}

func request(use func(requester)) {
	display := C.XOpenDisplay(nil)
	if display == nil {
		return
	}
	defer C.XCloseDisplay(display)
	window := C.XCreateSimpleWindow(display, C.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
	C.XSelectInput(display, window, C.PropertyChangeMask)
	use(requester{display, window, atom(display, "NUMBERHUNT_ANSWER")})
}

// paste sends the text, or the first of its pieces. It takes the rest too, or their program would wait for good.
func (r requester) paste(pasted chan<- string) {
	decode := func(text []byte) string { return string(text) }
	if !r.ask("CLIPBOARD", "UTF8_STRING") {
		decode = fromLatin1
		r.ask("CLIPBOARD", "STRING")
	}
	text, kind := r.take()
	inPieces := kind == atom(r.display, "INCR")
	if inPieces {
		text = r.nextPiece()
	}
	pasted <- decode(text)
	for inPieces && len(text) > 0 {
		text = r.nextPiece()
	}
}

func fromLatin1(text []byte) string {
	letters := make([]rune, len(text))
	for i, letter := range text {
		letters[i] = rune(letter)
	}
	return string(letters)
}

// ask reports whether the selection's owner has answered with what was asked for.
func (r requester) ask(selection, target string) bool {
	C.XConvertSelection(r.display, atom(r.display, selection), atom(r.display, target), r.property, r.window, C.CurrentTime)
	var event C.XEvent
	return r.await(C.SelectionNotify, &event) && (*C.XSelectionEvent)(unsafe.Pointer(&event)).property != C.None
}

func (r requester) nextPiece() []byte {
	for r.await(C.PropertyNotify, new(C.XEvent)) {
		if piece, kind := r.take(); kind != C.None {
			return piece
		}
	}
	return nil
}

// take empties the property, which asks for the next piece. The kind is None if it was empty already.
func (r requester) take() (text []byte, kind C.Atom) {
	var bits C.int
	var length, rest C.ulong
	var data *C.uchar
	//nolint:gocritic // it sees the comparison in the code that cgo writes
	C.XGetWindowProperty(r.display, r.window, r.property, 0, longestPaste/4, C.False, C.AnyPropertyType, &kind, &bits, &length, &rest, &data)
	if kind == C.None {
		return nil, kind
	}
	defer C.XFree(unsafe.Pointer(data))
	C.XDeleteProperty(r.display, r.window, r.property)
	return C.GoBytes(unsafe.Pointer(data), C.int(length)), kind
}

func (r requester) await(kind C.int, event *C.XEvent) (came bool) {
	connection := []unix.PollFd{{Fd: int32(C.XConnectionNumber(r.display)), Events: unix.POLLIN}}
	for start := time.Now(); time.Since(start) < transferPatience; {
		if C.XCheckTypedWindowEvent(r.display, r.window, kind, event) != 0 {
			return true
		}
		_, _ = unix.Poll(connection, int(transferPatience.Milliseconds())) // a signal only shortens it
	}
	return false
}
