package safefile

import (
	"os"
	"time"
)

// On Windows a rename fails while a virus scanner or a sync client has the file open.
const (
	renamePatience = 2 * time.Second
	renamePause    = 20 * time.Millisecond
)

func rename(from, to string) error {
	return whileInUse(isInUse, func() error { return os.Rename(from, to) })
}

func whileInUse(inUse func(error) bool, attempt func() error) error {
	for start := time.Now(); ; time.Sleep(renamePause) {
		err := attempt()
		if !inUse(err) || time.Since(start) >= renamePatience {
			return err
		}
	}
}
