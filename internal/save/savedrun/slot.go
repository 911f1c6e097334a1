package savedrun

import (
	"errors"
	"sync"

	"numberhunt/internal/save"
	"numberhunt/internal/save/background"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

const largest textfile.Megabytes = 1

// Slot holds the one saved run. After Open, only Close waits for the disk.
type Slot struct {
	path   string // empty to keep nothing on disk
	warn   func(words.Notice)
	worker *background.Worker // nil until there is something to write
	alarm  background.Alarm

	lock sync.Mutex
	run  *Run // replaced, and never changed
	owed bool
}

// Open reads the folder's run. It calls warn now, and later from another goroutine.
func Open(folder save.Folder, warn func(words.Notice)) *Slot {
	s := &Slot{warn: warn, alarm: background.Alarm{Warn: warn, Sentence: words.FileRunUnsaved}}
	if folder == "" {
		return s
	}
	s.path = folder.Path(save.ExpeditionName)
	var err error
	switch s.run, err = read(s.path); {
	case errors.Is(err, words.FileNewer):
		warn(words.FileIsNewer(save.ExpeditionName))
	case err != nil:
		warn(words.FileRunUnreadable(save.ExpeditionName, err))
	}
	return s
}

func read(path string) (*Run, error) {
	text, err := textfile.Read(path, largest)
	switch {
	case textfile.IsMissing(err):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return Decode(text)
}

// Peek is the saved run, or nil. The caller must not change it.
func (s *Slot) Peek() *Run {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.run
}

// Load is a copy of the saved run, which there must be.
func (s *Slot) Load() *Run { return s.Peek().clone() }

// Save takes a copy of a run, and returns at once.
func (s *Slot) Save(r *Run) { s.put(r.clone()) }

// Clear forgets the run.
func (s *Slot) Clear() { s.put(nil) }

func (s *Slot) put(r *Run) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.run, s.owed = r, true
	s.wake()
}

func (s *Slot) wake() {
	switch {
	case s.path == "":
	case s.worker == nil:
		s.worker = background.Start(s.work)
	default:
		s.worker.Wake()
	}
}

// Check has the file looked at, in case it has lost the run. It returns at once.
func (s *Slot) Check() {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.run != nil {
		s.wake()
	}
}

// Close waits for the last change to be written.
func (s *Slot) Close() {
	if s.worker != nil && !s.worker.Close() {
		s.warn(words.FileRunUnsaved(words.FileHung))
	}
}

// work also writes back a run whose file has been deleted or damaged since it was saved.
func (s *Slot) work() error {
	s.lock.Lock()
	run, owed := s.run, s.owed
	s.owed = false
	s.lock.Unlock()
	if !owed && (run == nil || !s.isLost()) {
		return nil
	}
	err := safefile.Locked(s.path, func() error { return s.write(run) })
	s.alarm.Note(err)
	if err == nil || errors.Is(err, words.FileNewer) { // for which trying again cannot help
		return nil
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	s.owed = true
	return err
}

// isLost is not true of a file that another copy of the game has saved to, or cleared.
func (s *Slot) isLost() bool {
	text, err := textfile.Read(s.path, largest)
	if err == nil {
		_, err = Decode(text)
	}
	return textfile.IsMissing(err) || textfile.IsDamage(err) || err == nil && text == ""
}

func (s *Slot) write(run *Run) error {
	switch _, fault := read(s.path); {
	case fault == nil:
		return safefile.Write(s.path, Encode(run))
	case !textfile.IsDamage(fault):
		return fault
	}
	keptAs, err := safefile.WriteOverDamaged(s.path, Encode(run))
	if err == nil {
		s.warn(words.FileKeptAs(save.ExpeditionName, keptAs))
	}
	return err
}
