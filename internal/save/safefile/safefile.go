// Package safefile is the one way in which the game writes a file that it keeps.
//
// The new contents are complete on disk before anything old is touched, so a
// full disk or a kill leaves the old file or the new one. A link stays a link.
// Every function here waits for the disk: none belongs on the frame's thread.
package safefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"numberhunt/internal/text/words"
)

// Write replaces the text file at path, or makes it and its folder. It leaves a folder, a pipe or a device alone.
func Write(path string, text []byte) error {
	return write(path, text, func(string) error { return nil })
}

// WriteOverDamaged is Write for a file that could not be understood. It keeps
// that file beside the new one, and returns the name that it is kept under.
func WriteOverDamaged(path string, text []byte) (keptAs string, err error) {
	kept := ""
	err = write(path, text, func(target string) (err error) {
		kept, err = keepCopy(target, path)
		return err
	})
	if err != nil {
		if kept != "" {
			_ = os.Remove(kept) // the original is still in its place
		}
		return "", err
	}
	return filepath.Base(kept), nil
}

// write calls whenStaged once the new contents are safe, just before they take the old ones' place.
func write(path string, text []byte, whenStaged func(target string) error) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	target, mode := Follow(path), fs.FileMode(0o600)
	old, err := os.Stat(target)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return words.FileNotPlain
	case err == nil:
		mode = old.Mode().Perm()
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	staged, err := stage(target, bytes.NewReader(text), mode)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(staged) }() // gone already, if it was renamed
	hardLinked := hasOtherNames(target)
	if err := whenStaged(target); err != nil {
		return err
	}
	if hardLinked && overwrite(target, text) == nil {
		return nil
	}
	return rename(staged, target)
}

// stage writes a hidden file beside the target, and returns its path once it is on the disk.
func stage(target string, contents io.Reader, mode fs.FileMode) (string, error) {
	folder, name := split(target)
	file, err := os.CreateTemp(folder, "."+name+".*.new")
	if err != nil {
		return "", err
	}
	_ = file.Chmod(mode) // some file systems have no modes
	_, err = io.Copy(file, contents)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// keepCopy gives the damaged contents the first free name beside path.
func keepCopy(damaged, path string) (string, error) {
	kept := ""
	for n := 1; kept == "" || exists(kept); n++ {
		kept = fmt.Sprintf("%s.unreadable-%d", path, n)
	}
	if !hasOtherNames(damaged) && os.Link(damaged, kept) == nil { // takes no room, however large the file is
		return kept, nil
	}
	original, err := os.Open(damaged)
	if err != nil {
		return "", err
	}
	defer original.Close()
	staged, err := stage(kept, original, 0o600)
	if err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(staged) }()
	return kept, rename(staged, kept)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
