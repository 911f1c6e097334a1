//go:build unix

package safefile

import "golang.org/x/sys/unix"

func blocksRead(error) bool   { return false }
func blocksRename(error) bool { return false }

func hasOtherNames(path string) bool {
	var info unix.Stat_t
	return unix.Stat(path, &info) == nil && info.Nlink > 1
}

func mayAddTo(folder string) error { return unix.Access(folder, unix.W_OK|unix.X_OK) }
