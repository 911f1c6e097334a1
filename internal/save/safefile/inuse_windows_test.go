package safefile

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestWriteWaitsForAScannerToLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	must(t, Write(path, []byte("old")))
	scanner, err := os.Open(path)
	must(t, err)
	if err := Write(path, []byte("never")); !blocksRename(err) {
		t.Errorf("while the file stays open: %v", err)
	}
	expectText(t, path, "old")
	time.AfterFunc(200*time.Millisecond, func() { scanner.Close() })
	must(t, Write(path, []byte("new")))
	expectText(t, path, "new")
	expectFiles(t, filepath.Dir(path), 1)
}

func TestReadWaitsForAScannerToLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	must(t, Write(path, []byte("text")))
	const unshared = 0
	scanner, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, unshared, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	if _, err := os.ReadFile(path); !blocksRead(err) {
		t.Errorf("a plain read: %v", err)
	}
	time.AfterFunc(200*time.Millisecond, func() { _ = windows.CloseHandle(scanner) })
	if text, err := Read(path); string(text) != "text" {
		t.Error(err)
	}
	must(t, CanWrite(path))
}
