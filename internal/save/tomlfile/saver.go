package tomlfile

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"numberhunt/internal/save/background"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// A Saver keeps a file up to date with the running game, on its own goroutine. It remembers
// the file as it last was, and writes that back if the file is damaged, emptied or deleted.
type Saver[S comparable] struct {
	format         *Format[S]
	path           string
	warn           func(words.Notice)
	worker         *background.Worker
	loaded, played S // at the start: the file's value, and that with the flags applied

	lock   sync.Mutex
	latest S
	asked  bool // Save was called since the worker last looked

	// The rest belongs to the worker.
	lastGood *reading[S] // nil until the file has been readable
	saved    S           // the game's value at the last save
	owed     bool
	alarm    background.Alarm
}

// Keep starts saving to the file. The running value is the file's with the flags
// applied, and what the flags set is never written. warn is called from another goroutine.
func (f *File[S]) Keep(running S, warn func(words.Notice)) *Saver[S] {
	s := &Saver[S]{
		format: f.format, path: f.path, warn: warn, loaded: f.Value, played: running, latest: running,
		lastGood: f.read, saved: f.Value, alarm: background.Alarm{Warn: warn, Sentence: f.format.Unsaved},
	}
	s.worker = background.Start(s.work)
	return s
}

// Save returns at once. Of several quick changes, only the last may be written.
func (s *Saver[S]) Save(value S) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.latest, s.asked = value, true
	s.worker.Wake()
}

// Check has the file looked at, and restored if need be. It returns at once.
func (s *Saver[S]) Check() { s.worker.Wake() }

// Close checks the file, and waits for the last change to be written.
func (s *Saver[S]) Close() {
	if !s.worker.Close() {
		s.warn(s.format.Unsaved(words.FileHung))
	}
}

func (s *Saver[S]) work() error {
	s.lock.Lock()
	latest, asked := s.latest, s.asked
	s.asked = false
	s.lock.Unlock()

	wanted := s.withoutFlags(latest)
	s.owed = wanted != s.saved || s.format.OnRequest && (asked || s.owed)
	if !s.owed && !s.needsMending() {
		return nil
	}
	err := safefile.Locked(s.path, func() error { return s.save(wanted) })
	if err == nil {
		s.saved, s.owed = wanted, false
	}
	if err != nil && !s.owed && s.lastGood == nil {
		return nil // only a first file of defaults could not be made
	}
	s.alarm.Note(err)
	if errors.Is(err, words.FileNewer) {
		return nil // trying again cannot help
	}
	return err
}

// withoutFlags gives each field that still has a flag's value the file's instead.
func (s *Saver[S]) withoutFlags(value S) S {
	for _, f := range s.format.Fields {
		if f.differs(&s.loaded, &s.played) && !f.differs(&value, &s.played) {
			f.copy(&value, s.loaded)
		}
	}
	return value
}

// needsMending takes no lock, so a healthy file in a read-only folder raises no alarm.
func (s *Saver[S]) needsMending() bool {
	now, err := s.format.readFile(s.path)
	switch {
	case err == nil && len(s.lostFrom(now)) == 0:
		s.warnOfNew(now)
		s.lastGood = now // with whatever someone else has edited
		return false
	case err == nil:
		return true
	}
	return (textfile.IsMissing(err) || textfile.IsDamage(err)) && (s.lastGood != nil || !s.format.OnRequest)
}

// lostFrom lists the fields that had a value of their own, and for which the file now gives none.
func (s *Saver[S]) lostFrom(now *reading[S]) (lost []Field[S]) {
	if s.lastGood == nil || now.newer {
		return nil
	}
	isEmptied := len(now.lines) == 0
	for _, f := range s.format.Fields {
		if s.lastGood.lines[f.Name] > 0 && now.lines[f.Name] == 0 && (isEmptied || f.differs(&s.lastGood.literal, &now.literal)) {
			lost = append(lost, f)
		}
	}
	return lost
}

func (s *Saver[S]) warnOfNew(now *reading[S]) {
	for _, warning := range now.warnings {
		if s.lastGood == nil || !slices.Contains(s.lastGood.warnings, warning) {
			s.warn(warning)
		}
	}
}

// save applies the game's changes to the file as it is on disk now, so it keeps
// what an editor or another copy of the game has written meanwhile.
func (s *Saver[S]) save(wanted S) error {
	ft := s.format
	now, fault := ft.readFile(s.path)
	var lost []Field[S]
	switch {
	case fault == nil && now.newer:
		return words.FileNewer
	case fault == nil:
		lost = s.lostFrom(now)
	case textfile.IsMissing(fault) || textfile.IsDamage(fault):
		lost = ft.Fields
	default:
		return fault
	}
	base := now
	if fault != nil || now.isBlank() {
		base = s.lastText()
	}
	text := ft.edit(base, s.merged(base.value, lost, wanted))
	written, err := ft.read(text)
	if !largestFile.Holds(int64(len(text))) {
		err = words.FileWouldBeTooLarge(int(largestFile))
	}
	if err != nil {
		return err // never write what could not be read back
	}
	if err := s.write(text, fault, lost); err != nil {
		return err
	}
	if now != nil {
		s.warnOfNew(now)
	}
	s.lastGood = written
	return nil
}

func (d *document) isBlank() bool {
	return !slices.ContainsFunc(d.statements, func(s statement) bool { return strings.TrimSpace(s.text) != "" })
}

// lastText is what takes a lost file's place: the file as it was, comments and all, or else a new one.
func (s *Saver[S]) lastText() *reading[S] {
	if s.lastGood != nil && !s.lastGood.newer && !s.lastGood.isBlank() {
		return s.lastGood
	}
	fresh, _ := s.format.read(s.format.Encode(s.format.Defaults())) // the game's own text always reads
	return fresh
}

// merged is the file's value, with what it lost put back and the game's changes laid over it.
func (s *Saver[S]) merged(value S, lost []Field[S], wanted S) S {
	if s.format.OnRequest && s.owed {
		return wanted
	}
	if s.lastGood != nil {
		for _, f := range lost {
			f.copy(&value, s.lastGood.value)
		}
	}
	if s.format.Merge != nil {
		return s.format.Merge(value, s.saved, wanted)
	}
	changed := map[string]int{}
	for _, f := range s.format.Fields {
		if f.differs(&s.saved, &wanted) {
			f.copy(&value, wanted)
			changed[f.Name] = 1
		}
	}
	if s.format.Reconcile != nil {
		s.format.Reconcile(&value, changed)
	}
	return value
}

// write tells the player if the text takes the place of something that was lost.
func (s *Saver[S]) write(text string, fault error, lost []Field[S]) error {
	name := s.format.Name
	if !textfile.IsDamage(fault) {
		err := safefile.Write(s.path, []byte(text))
		if err == nil && s.lastGood != nil && len(lost) > 0 {
			s.warn(words.FileRestored(name))
		}
		return err
	}
	keptAs, err := safefile.WriteOverDamaged(s.path, []byte(text))
	if err == nil && s.lastGood != nil {
		s.warn(words.FileRepaired(name, fault, keptAs))
	} else if err == nil {
		s.warn(words.FileKeptAs(name, keptAs))
	}
	return err
}
