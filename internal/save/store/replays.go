package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"numberhunt/game/replay"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/textfile"
)

const (
	replayFolder  = "replays"
	largestReplay = 5 // MB
)

// Only files with the game's own names are ever deleted, and never a "-record".
var ordinaryReplay = regexp.MustCompile(`^\d{4}-\d\d-\d\d-\d{6}-[a-z]+-[0-9a-f]{8}\.json$`)

// replayName sorts by time, and holds nothing that a player typed.
func replayName(r *replay.Replay, isRecord bool) string {
	name := fmt.Sprintf("%s-%s-%08x", r.Played.UTC().Format("2006-01-02-150405"), r.Config.Mode, rand.Uint32())
	if isRecord {
		name += "-record"
	}
	return name + ".json"
}

// LoadReplay reads a file and runs its match through the rules. The error says why it is refused.
func LoadReplay(path string) (*replay.Replay, error) {
	text, err := textfile.Read(path, largestReplay)
	if err != nil {
		return nil, err
	}
	r, err := replay.Decode([]byte(text))
	if err == nil {
		_, _, err = r.Verify()
	}
	return r, err
}

func (f Folder) loadReplay(name string) (*replay.Replay, error) {
	r, err := LoadReplay(f.Path(filepath.Join(replayFolder, filepath.Base(name))))
	if errors.Is(err, os.ErrNotExist) {
		err = errors.New("its file is gone")
	}
	return r, err
}

// saveReplays writes those that are not there yet, and deletes the oldest past the limit.
func (f Folder) saveReplays(matches []finished, warn func(string)) error {
	replays := Folder(f.Path(replayFolder))
	if err := os.MkdirAll(string(replays), 0o700); err != nil {
		return err
	}
	for _, m := range matches {
		if _, err := os.Stat(replays.Path(m.result.Replay)); err == nil {
			continue
		}
		if text := m.replay.Encode(); len(text) > largestReplay<<20 {
			warn(fmt.Sprintf("That match's replay would be over %d MB, so it is not kept", largestReplay))
		} else if err := replays.writeText(m.result.Replay, string(text), largestReplay); err != nil {
			return err
		}
	}
	files, err := os.ReadDir(string(replays))
	// A clock that was set back must not cost the newest match its replay.
	newest := matches[len(matches)-1].result.Replay
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !ordinaryReplay.MatchString(file.Name()) })
	for _, file := range files[:max(len(files)-records.LatestMatches, 0)] {
		if file.Name() != newest {
			_ = os.Remove(replays.Path(file.Name())) // the next save tries again
		}
	}
	return err
}
