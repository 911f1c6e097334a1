//go:build unix

package safefile

import "syscall"

func isInUse(error) bool { return false }

func hasOtherNames(path string) bool {
	var info syscall.Stat_t
	return syscall.Stat(path, &info) == nil && info.Nlink > 1
}
