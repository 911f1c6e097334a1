// Package replays keeps the folder of replays: their names, their files, and which of them go.
package replays

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"unicode/utf8"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

const largest textfile.Megabytes = 5

// ErrTooLarge is a replay that could not be opened again. Its text is the warning.
var ErrTooLarge = words.FileReplayTooLarge(int(largest))

// Name sorts by time, and holds nothing that a player typed.
func Name(r *replay.Replay, isRecord bool) string {
	name := fmt.Sprintf("%s-%s-%08x", r.Played.UTC().Format("2006-01-02-150405"), r.Config.Mode, rand.Uint32())
	if isRecord {
		name += "-record"
	}
	return name + ".json"
}

var ordinaryName = regexp.MustCompile(`^\d{4}-\d\d-\d\d-\d{6}-(.+)-[0-9a-f]{8}\.json$`)

// isOrdinary is a name that the game made, and not for a record.
func isOrdinary(name string) bool {
	parts := ordinaryName.FindStringSubmatch(name)
	if parts == nil {
		return false
	}
	_, isMode := game.ModeNamed(parts[1])
	return isMode
}

// Load reads a file and runs its match through the rules. The error says why it is refused.
func Load(path string) (*replay.Replay, error) {
	text, err := textfile.Read(path, largest)
	if err != nil {
		return nil, err
	}
	if !utf8.ValidString(text) {
		return nil, textfile.Damage(words.FileNotUTF8)
	}
	r, err := replay.Decode([]byte(text))
	if err == nil {
		_, _, err = r.Verify()
	}
	return r, err
}

// A Shelf is the replays folder.
type Shelf string

// In finds the shelf of the game's folder.
func In(folder save.Folder) Shelf { return Shelf(folder.Path(save.ReplaysName)) }

// path stays inside the shelf, whatever name the records give.
func (s Shelf) path(name string) string { return filepath.Join(string(s), filepath.Base(name)) }

// Load opens a replay by its name.
func (s Shelf) Load(name string) (*replay.Replay, error) {
	r, err := Load(s.path(name))
	if textfile.IsMissing(err) {
		err = words.FileGone
	}
	return r, err
}

// Save writes a replay, unless it is too large.
func (s Shelf) Save(name string, r *replay.Replay) error {
	text := r.Encode()
	if !largest.Holds(int64(len(text))) {
		return ErrTooLarge
	}
	return safefile.Write(s.path(name), text)
}

// Prune deletes ordinary replays until most are left. Those still in use always stay,
// because the time in a name is only as good as the clock was.
func (s Shelf) Prune(most int, inUse map[string]bool) {
	files, _ := os.ReadDir(string(s))
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !file.Type().IsRegular() || !isOrdinary(file.Name()) })
	surplus := len(files) - most
	for _, file := range files {
		if surplus > 0 && !inUse[file.Name()] {
			surplus--
			_ = os.Remove(s.path(file.Name())) // the next save tries again
		}
	}
}

// Examine warns of a shelf that cannot be written, and of each replay that would be refused.
func (s Shelf) Examine() (warnings []words.Notice) {
	if err := safefile.CanWriteIn(string(s)); err != nil {
		warnings = append(warnings, words.FileCannotBeWritten(save.ReplaysName, textfile.Cause(err)))
	}
	files, _ := os.ReadDir(string(s))
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		if _, err := s.Load(file.Name()); err != nil {
			warnings = append(warnings, words.FileReplayRefused(filepath.Join(save.ReplaysName, file.Name()), err))
		}
	}
	return warnings
}
