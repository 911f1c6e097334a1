// Package xprobe times any X11 program from outside, by faking input at the
// server and reading the screen back. It is for tests on Linux.
package xprobe
