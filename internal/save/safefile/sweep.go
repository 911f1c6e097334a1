package safefile

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// stagedName matches what stage makes, and captures the name of its target.
var stagedName = regexp.MustCompile(`^\.(.+)\.\d+\.new$`)

// Sweep removes the staged files that a kill has left in a folder, in the named folders
// inside it, and beside the files that it links to. What it cannot remove waits for the next run.
func Sweep(folder string, inner ...string) {
	leftovers := stagedIn(folder, "")
	for _, name := range inner {
		leftovers = append(leftovers, stagedIn(filepath.Join(folder, name), "")...)
	}
	var locks []string
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), ".") && filepath.Ext(path) == ".lock":
			locks = append(locks, path)
		case Follow(path) != path:
			leftovers = append(leftovers, stagedIn(split(Follow(path)))...)
		}
	}
	if len(leftovers) == 0 {
		return
	}
	// Every write is made under a lock. So once each lock has been free, nobody is still writing one of those files.
	for _, lock := range locks {
		if holding(lock, func() error { return nil }) != nil {
			return
		}
	}
	for _, path := range leftovers {
		_ = os.Remove(path)
	}
}

// stagedIn lists the staged files of one target, or with "" of any.
func stagedIn(folder, target string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if parts := stagedName.FindStringSubmatch(entry.Name()); parts != nil && (target == "" || target == parts[1]) {
			paths = append(paths, folder+string(filepath.Separator)+entry.Name())
		}
	}
	return paths
}
