package roster

import (
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/text/words"
)

// Kept is the roster of a running game. Edit it in place, and Commit saves what has changed.
type Kept struct {
	Roster

	file      *tomlfile.File[Roster] // nil with no folder
	saver     *tomlfile.Saver[Roster]
	committed Roster
	warn      func(words.Notice)
}

// Keep reads the roster, or makes the First if there is none that can be read. From here on only Close
// waits for the disk. It calls warn now, and later from another goroutine.
func Keep(folder save.Folder, settings *setting.Settings, book records.Book, warn func(words.Notice)) *Kept {
	k := &Kept{warn: warn}
	if folder != "" {
		k.file = Open(folder)
		k.Roster, k.committed = k.file.Value, k.file.Value
		for _, warning := range k.file.Warnings {
			warn(warning)
		}
	}
	if k.file == nil || k.file.Missing || k.Roster == (Roster{}) && len(k.file.Warnings) > 0 {
		k.Roster = First(settings, &book)
	}
	return k
}

// Commit returns at once. There is no file until there is someone to remember.
func (k *Kept) Commit() {
	if k.file == nil || k.Roster == k.committed {
		return
	}
	if k.saver == nil {
		k.saver = k.file.Keep(k.file.Value, k.warn)
	}
	k.committed = k.Roster
	k.saver.Save(k.Roster)
}

// Check has the file written back if it has lost anything. It returns at once.
func (k *Kept) Check() {
	if k.saver == nil && k.file != nil && k.committed != (Roster{}) {
		k.saver = k.file.Keep(k.file.Value, k.warn)
	}
	if k.saver != nil {
		k.saver.Check()
	}
}

// Close waits for the last change to be written.
func (k *Kept) Close() {
	k.Check()
	if k.saver != nil {
		k.saver.Close()
	}
}
