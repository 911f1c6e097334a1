package safefile

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWriteWaitsForAScannerToLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	must(t, Write(path, []byte("old")))
	scanner, err := os.Open(path)
	must(t, err)
	if err := Write(path, []byte("never")); !isInUse(err) {
		t.Errorf("while the file stays open: %v", err)
	}
	expectText(t, path, "old")
	time.AfterFunc(200*time.Millisecond, func() { scanner.Close() })
	must(t, Write(path, []byte("new")))
	expectText(t, path, "new")
	expectFiles(t, filepath.Dir(path), 1)
}
