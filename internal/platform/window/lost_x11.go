//go:build !windows && !darwin

package window

/*
#include <X11/Xlib.h>

extern int displayLost(Display *);
*/
import "C"

import (
	"os"
	"sync"
)

var lastWords func()

// OnDisplayLost names what to do before the program ends because its X server has gone.
// Xlib allows no way back from that. The function may be called on any thread.
func OnDisplayLost(do func()) {
	lastWords = sync.OnceFunc(do)
	C.XSetIOErrorHandler(C.XIOErrorHandler(C.displayLost))
}

//export displayLost
func displayLost(*C.Display) C.int {
	lastWords()
	os.Exit(1)
	return 0
}
