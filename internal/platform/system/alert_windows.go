package system

import (
	"os"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// UseTerminal lets the program print to the terminal that started it, if one did.
// A program that opens no console of its own gets none otherwise. Redirected output stays as it is.
func UseTerminal() {
	const parentProcess = ^uint32(0)
	var unconnected []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if !connected(*stream) {
			unconnected = append(unconnected, stream)
		}
	}
	_, _, _ = attachConsole.Call(uintptr(parentProcess)) // if it fails, so does the next line
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		for _, stream := range unconnected {
			*stream = console
		}
	}
}

func connected(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
	return kind != windows.FILE_TYPE_UNKNOWN
}

// Alert shows a message in a box, if the game was started with no terminal to print it in.
func Alert(message string) {
	if text, err := windows.UTF16PtrFromString(message); err == nil && !connected(os.Stderr) {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr(alertTitle), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
