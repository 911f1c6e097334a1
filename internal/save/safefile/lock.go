package safefile

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"numberhunt/internal/text/words"
)

const lockPatience = time.Second

// Locked runs a change to the file at path while no other copy of the game can
// make one. Read the file inside the change, so that what others wrote is kept.
func Locked(path string, change func() error) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return holding(LockOf(path), change)
}

func holding(lockPath string, change func() error) error {
	lock := flock.New(lockPath)
	deadline, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	if _, err := lock.TryLockContext(deadline, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return words.FileLocked
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return change()
}

// LockOf is the path of a file's lock: .settings.lock beside settings.toml.
func LockOf(path string) string {
	name := filepath.Base(path)
	return filepath.Join(filepath.Dir(path), "."+strings.TrimSuffix(name, filepath.Ext(name))+".lock")
}
