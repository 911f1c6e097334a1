package safefile

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const mostLinks = 40 // in a row; more is a loop, which the system then reports

// Follow returns the path that a symbolic link leads to, even if nothing is
// there yet. Any other path comes back as it is.
func Follow(path string) string {
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := split(path)
			target = folder + target
		}
		path = target
	}
	return path
}

// split does not clean the path, because ".." after a linked folder is not the folder before it.
func split(path string) (folder, name string) {
	folder, name = filepath.Split(path)
	return cmp.Or(folder, "."+string(filepath.Separator)), name
}

// MakeFolder makes a folder and those above it. For a link that leads nowhere it
// makes the target, but nothing above that: the target's drive may be unplugged.
func MakeFolder(path string) error {
	path = filepath.Clean(path)
	if exists(path) {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	} else if above := filepath.Dir(path); above != path {
		if err := MakeFolder(above); err != nil {
			return err
		}
	}
	if err := os.Mkdir(Follow(path), 0o700); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// overwrite is for a file with hard links, which a rename would part from its other
// names. Blank lines make up the difference in length, so each step leaves a whole text.
func overwrite(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	growth := len(text) - int(info.Size())
	blankLines := func(count int) []byte { return bytes.Repeat([]byte("\n"), min(max(count, 0), 1<<20)) }
	if _, err := file.WriteAt(blankLines(growth), info.Size()); err != nil {
		return err
	}
	if _, err := file.WriteAt(append(bytes.Clone(text), blankLines(-growth)...), 0); err != nil {
		return err
	}
	return cmp.Or(file.Truncate(int64(len(text))), file.Sync())
}
