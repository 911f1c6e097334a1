//go:build !windows && !darwin

package window

/*
#cgo LDFLAGS: -Wl,--wrap=XFilterEvent -lX11
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <X11/Xlib.h>

static int useLocale(const char *name) {
	return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && XSupportsLocale();
}

// Xlib takes its table of accents from the locale, and only a UTF-8 locale's has them all.
static void useUnicodeLocale(void) {
	if (!useLocale("") && !useLocale("en_US.UTF-8") && !useLocale("C.UTF-8"))
		setlocale(LC_CTYPE, "");
}

static int inputMethodAnswers(Display *display) {
	XSetLocaleModifiers("");
	XIM method = XOpenIM(display, NULL, NULL, NULL);
	if (method)
		XCloseIM(method);
	return method != NULL;
}

static Bool takesText;

static void setTakesText(Bool on) { takesText = on; }

// GLFW offers every event to the input method, and has no switch for that. The linker sends its call here.
Bool __real_XFilterEvent(XEvent *, Window);
Bool __wrap_XFilterEvent(XEvent *event, Window window) {
	Bool isKey = event->type == KeyPress || event->type == KeyRelease;
	return (takesText || !isKey) && __real_XFilterEvent(event, window);
}
*/
import "C"

import "os"

const xlibsOwnInputMethod = "@im=none"

// prepareTyping makes sure that GLFW will find an input method, without which dead keys do nothing.
// Call done once GLFW has started: an X server may restart when its only client leaves.
func prepareTyping() (done func()) {
	C.XInitThreads() // it must come before any other call to Xlib
	C.useUnicodeLocale()
	if named := os.Getenv("XMODIFIERS"); named == "" || named == xlibsOwnInputMethod {
		return func() {}
	}
	display := C.XOpenDisplay(nil)
	if display == nil {
		return func() {}
	}
	if C.inputMethodAnswers(display) == 0 {
		_ = os.Setenv("XMODIFIERS", xlibsOwnInputMethod) // it fails only for a malformed name
	}
	return func() { C.XCloseDisplay(display) }
}

// SetTakesText says whether the player is typing. At other times an input
// method for Chinese or Japanese would answer WASD with a window of candidates.
func (w *Window) SetTakesText(takesText bool) {
	var on C.Bool
	if takesText {
		on = C.True
	}
	C.setTakesText(on)
}
