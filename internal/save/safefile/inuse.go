package safefile

import (
	"os"
	"time"
)

// On Windows a rename or a read fails while a virus scanner, a sync client or another save has the file open.
const (
	inUsePatience = 2 * time.Second
	inUsePause    = 20 * time.Millisecond
)

func rename(from, to string) error {
	return whileInUse(blocksRename, func() error { return os.Rename(from, to) })
}

// Read is os.ReadFile with the same patience.
func Read(path string) (data []byte, err error) {
	err = whileInUse(blocksRead, func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

func whileInUse(inUse func(error) bool, attempt func() error) error {
	for start := time.Now(); ; time.Sleep(inUsePause) {
		err := attempt()
		if !inUse(err) || time.Since(start) >= inUsePatience {
			return err
		}
	}
}
