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

	"numberhunt/internal/textfile"
)

const (
	fileName    = "settings.toml"
	largestFile = 1 // MB
	lockWait    = time.Second
)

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

// Load reads the settings and changes nothing on disk. It always returns usable
// settings; each warning is a line that says what was passed over.
func (f Folder) Load() (Settings, []string) {
	doc, err := f.read()
	if err != nil {
		return Defaults(), []string{fmt.Sprintf("%s is unreadable: %v; using the defaults", fileName, err)}
	}
	if doc == nil {
		return Defaults(), nil
	}
	settings, warnings := doc.decode()
	if doc.isNewer() {
		warnings = append(warnings, "is from a newer Number Hunt, so this one will not save to it")
	}
	for i := range warnings {
		warnings[i] = fileName + " " + warnings[i]
	}
	return settings, warnings
}

// read returns no document and no error when there is no file.
func (f Folder) read() (*document, error) {
	text, err := textfile.Read(f.Path(fileName), largestFile)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, err
	case strings.ContainsRune(text, 0):
		return nil, errors.New("it is not UTF-8 text")
	}
	return parseDocument(text)
}

// save applies a change to the file as it is on disk now, so it keeps what an
// editor or another copy of the game has written meanwhile. If that file is
// unreadable, save moves it aside first and returns its new name.
func (f Folder) save(before, after Settings) (keptAs string, err error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return "", err
	}
	lock := flock.New(f.Path(".settings.lock"))
	deadline, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(deadline, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return "", errors.New("another copy of the game is holding the file")
	} else if err != nil {
		return "", err
	}
	defer lock.Close()

	doc, unreadable := f.read()
	switch {
	case unreadable != nil:
		if keptAs, err = f.setAside(); err != nil {
			return "", err
		}
		fallthrough
	case doc == nil:
		if doc, err = parseDocument(Encode(Defaults())); err != nil {
			return keptAs, err
		}
	case before == after:
		return "", nil
	case doc.isNewer():
		return "", errNewerFile
	}
	return keptAs, f.write(doc.edit(before, after))
}

func (f Folder) setAside() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.unreadable-%d", fileName, n)
		if _, err := os.Lstat(f.Path(name)); err != nil {
			return name, os.Rename(f.Path(fileName), f.Path(name))
		}
	}
}

func (f Folder) write(text string) error {
	if len(text) > largestFile<<20 {
		return fmt.Errorf("the file would be over %d MB", largestFile)
	}
	path := f.Path(fileName)
	// The file may be a link into someone's dotfiles, and should stay one.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return atomic.WriteFile(path, strings.NewReader(text))
}
