// Package save knows the folder in which the game keeps its files, and which files
// those are. The packages below it each read and write one kind.
package save

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// The names in a Folder.
const (
	SettingsName    = "settings.toml"
	FeelName        = "feel.toml"
	RecordsName     = "records.json"
	RosterName      = "roster.toml"
	ExpeditionName  = "expedition.json"
	ReplaysName     = "replays"
	PadMappingsName = "gamecontrollerdb.txt"
	LogName         = "numberhunt.log"
)

// Names lists them.
func Names() []string {
	return []string{SettingsName, FeelName, RecordsName, RosterName, ExpeditionName, ReplaysName, PadMappingsName, LogName}
}

var dailiesName = regexp.MustCompile(`^records-\d{4}\.json$`)

// DailiesName is the file for the older daily bests of a year, which has four digits.
func DailiesName(year string) string { return "records-" + year + ".json" }

// Folder is where the game keeps its files.
type Folder string

// DefaultFolder is "numberhunt" under the user's config folder.
func DefaultFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, "numberhunt")), err
}

// Path is the place of a file in the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Dailies lists the files of older daily bests that the folder has, oldest first.
func (f Folder) Dailies() []string {
	return slices.DeleteFunc(namesIn(string(f)), func(name string) bool { return !dailiesName.MatchString(name) })
}

// namesIn is empty for a folder that cannot be listed.
func namesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
