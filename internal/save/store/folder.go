package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"numberhunt/internal/save/textfile"
)

const lockWait = time.Second

var errNewerFile = errors.New("the file is from a newer Number Hunt")

// Folder is where the game keeps its files.
type Folder string

// DefaultFolder is "numberhunt" under the user's config folder.
func DefaultFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, "numberhunt")), err
}

// Path is the place of a file in the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// readText reads one of the folder's files. That it does not exist is no error.
func (f Folder) readText(name string, limit textfile.Megabytes) (text string, exists bool, err error) {
	text, err = textfile.Read(f.Path(name), limit)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return "", false, nil
	case err == nil && strings.ContainsRune(text, 0):
		err = errors.New("it is not UTF-8 text")
	}
	return text, true, err
}

// locked makes a change while no other copy of the game can.
func (f Folder) locked(lockName string, change func() error) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	lock := flock.New(f.Path(lockName))
	deadline, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(deadline, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of the game is holding the file")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return change()
}

// setAside renames a file that cannot be read, so that a save does not destroy it.
func (f Folder) setAside(name string) (keptAs string, err error) {
	for n := 1; ; n++ {
		keptAs = fmt.Sprintf("%s.unreadable-%d", name, n)
		if _, err := os.Lstat(f.Path(keptAs)); err != nil {
			return keptAs, os.Rename(f.Path(name), f.Path(keptAs))
		}
	}
}

// writeText replaces a file all at once, and never with one too large to read back.
func (f Folder) writeText(name, text string, limit textfile.Megabytes) error {
	if len(text) > int(limit)<<20 {
		return fmt.Errorf("the file would be over %d MB", limit)
	}
	path := f.Path(name)
	// The file may be a link into someone's dotfiles, and should stay one.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return atomic.WriteFile(path, strings.NewReader(text))
}
