package save

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"numberhunt/internal/save/safefile"
)

var lockOrKeptCopy = regexp.MustCompile(`^\.(settings|feel|records|roster|expedition|gamecontrollerdb)\.lock$|\.unreadable-\d+$`)

// isOwnName ignores letter case, as Windows and macOS do, and the dots and spaces that Windows drops from a name's end.
func isOwnName(name string) bool {
	name = strings.ToLower(strings.TrimRight(name, ". "))
	return slices.Contains(Names(), name) || dailiesName.MatchString(name) || lockOrKeptCopy.MatchString(name)
}

// Owns reports whether writing to path would write to one of the game's own files,
// present or future, under any spelling and through any link.
func (f Folder) Owns(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return false // such as /dev/null, even if the log is a link to it
	}
	target, replays := safefile.Follow(path), f.Path(ReplaysName)
	folder, name := lastStep(target)
	if isOwnName(name) && SamePlace(folder, string(f)) || SamePlace(folder, replays) {
		return true
	}
	for _, own := range namesIn(string(f)) {
		if isOwnName(own) && SamePlace(f.Path(own), target) {
			return true
		}
	}
	return slices.ContainsFunc(namesIn(replays), func(replay string) bool { return SamePlace(filepath.Join(replays, replay), target) })
}

// FoldersAround lists the folders that hold path, or hold it in their replays, and that some run of the game has used.
func FoldersAround(path string) (folders []Folder) {
	folder, _ := lastStep(safefile.Follow(path))
	above, _ := lastStep(folder)
	for _, candidate := range []Folder{Folder(folder), Folder(above)} {
		if _, err := os.Lstat(safefile.LockOf(candidate.Path(SettingsName))); err == nil {
			folders = append(folders, candidate)
		}
	}
	return folders
}

// SamePlace reports whether two paths lead to one file, or would once it was made.
func SamePlace(a, b string) bool {
	const deepest = 256 // ends the walk up a loop of links
	for range deepest {
		a, b = safefile.Follow(a), safefile.Follow(b)
		infoA, errA := os.Stat(a)
		infoB, errB := os.Stat(b)
		if errA == nil || errB == nil {
			return errA == nil && errB == nil && os.SameFile(infoA, infoB)
		}
		var nameA, nameB string
		a, nameA = lastStep(a)
		b, nameB = lastStep(b)
		if !strings.EqualFold(nameA, nameB) {
			return false
		}
	}
	return false
}

// lastStep splits a path into its folder and its name. The folder is cleaned
// only if it does not exist, because ".." after a link is not the folder before it.
func lastStep(path string) (folder, name string) {
	folder, name = filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if _, err := os.Stat(folder); err != nil {
		folder = filepath.Clean(folder)
	}
	return folder, name
}
