package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// CanWrite predicts, without writing, the error of a locked Write to path. It cannot foresee a full disk.
func CanWrite(path string) error {
	if err := CanWriteIn(filepath.Dir(path)); err != nil {
		return err
	}
	if target := Follow(path); target != path {
		folder, _ := split(target)
		return canAddTo(folder)
	}
	return nil
}

// CanWriteIn is CanWrite for a new file in a folder, which need not exist yet.
func CanWriteIn(folder string) error {
	err := canAddTo(folder)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if target := Follow(folder); target != folder {
		return canAddTo(filepath.Dir(target))
	}
	if above := filepath.Dir(folder); above != folder {
		return CanWriteIn(above)
	}
	return err
}

func canAddTo(folder string) error {
	info, err := os.Stat(folder)
	switch {
	case err != nil:
		return err
	case !info.IsDir():
		return syscall.ENOTDIR
	}
	return mayAddTo(folder)
}
