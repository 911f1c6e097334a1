//go:build !windows

package system

import (
	"os"

	"golang.org/x/sys/unix"
)

// UseTerminal has work to do only on Windows.
func UseTerminal() {}

// Alert shows a message on the desktop, if the game was started as a double click
// starts it: with no arguments, and no terminal to print in.
func Alert(message string) {
	if _, notATerminal := unix.IoctlGetWinsize(unix.Stderr, unix.TIOCGWINSZ); notATerminal != nil && len(os.Args) == 1 {
		showAlert(message)
	}
}
