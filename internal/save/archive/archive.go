// Package archive keeps finished matches: their records and their replays.
//
// The game only ever talks to memory. A worker brings the disk and that memory
// together: it adds new results, picks up those of another copy of the game,
// and writes back whatever the files have lost.
package archive

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"numberhunt/game/replay"
	"numberhunt/internal/save"
	"numberhunt/internal/save/background"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/text/words"
)

// Archive holds on to what it could not write, to try again. After Open, only Close waits for the disk.
type Archive struct {
	folder save.Folder
	warn   func(words.Notice)
	worker *background.Worker // nil with no folder

	lock       sync.Mutex // never held over disk work
	book       records.Book
	edition    int
	newResults []records.Result
	newReplays map[string]*replay.Replay

	// The rest belongs to the worker.
	library                    *library
	saved                      records.Book // the book without newResults
	recordsAlarm, replaysAlarm background.Alarm
}

// Open reads records.json. It calls warn now, and later from another goroutine.
// With no folder, it keeps everything in memory.
func Open(folder save.Folder, warn func(words.Notice)) *Archive {
	a := &Archive{
		folder: folder, warn: warn, newReplays: map[string]*replay.Replay{}, library: newLibrary(folder, warn),
		recordsAlarm: background.Alarm{Warn: warn, Sentence: words.FileRecordsUnsaved},
		replaysAlarm: background.Alarm{Warn: warn, Sentence: words.FileReplaysUnsaved},
	}
	if folder != "" {
		a.library.readVolume(a.library.current) // the years' files can wait for the worker
		a.saved, a.book = a.library.current.book, a.library.current.book
		a.worker = background.Start(a.work)
	}
	return a
}

// Examine lists what a run of the game would warn of in its records and replays. It writes nothing.
func Examine(folder save.Folder) (warnings []words.Notice) {
	newLibrary(folder, func(warning words.Notice) { warnings = append(warnings, warning) }).read(records.Book{})
	return append(warnings, replays.In(folder).Examine()...)
}

// Book is the records with every result so far, saved or not.
func (a *Archive) Book() records.Book {
	a.lock.Lock()
	defer a.lock.Unlock()
	return a.book
}

// Edition rises whenever the book changes, so that a screen knows to read it again.
func (a *Archive) Edition() int {
	a.lock.Lock()
	defer a.lock.Unlock()
	return a.edition
}

// Add returns the result under its replay's name, and the records that it set.
func (a *Archive) Add(result records.Result, recording *replay.Replay) (records.Result, records.Broken) {
	defer a.Check()
	a.lock.Lock()
	defer a.lock.Unlock()
	result.Played, recording.Played = records.Writable(result.Played), records.Writable(recording.Played)
	broken := a.book.Breaks(result)
	result.Replay = replays.Name(recording, broken.Any())
	a.book, a.edition = a.book.Add(result), a.edition+1
	a.newResults, a.newReplays[result.Replay] = append(a.newResults, result), recording
	return result, broken
}

// Note adds an Expedition's progress that came with no board, such as a perk that was found.
func (a *Archive) Note(result records.Result) {
	defer a.Check()
	a.lock.Lock()
	defer a.lock.Unlock()
	result.Played = records.Writable(result.Played)
	a.book, a.edition, a.newResults = a.book.Add(result), a.edition+1, append(a.newResults, result)
}

// Check has the files looked at: for another copy's results, and for losses.
func (a *Archive) Check() {
	if a.worker != nil {
		a.worker.Wake()
	}
}

// Fetched is a replay, or why it cannot be played.
type Fetched struct {
	Replay *replay.Replay
	Err    error
}

// Fetch opens a replay by the name that the records give it. The channel gets one answer.
func (a *Archive) Fetch(name string) <-chan Fetched {
	a.lock.Lock()
	defer a.lock.Unlock()
	answer := make(chan Fetched, 1)
	if unsaved := a.newReplays[name]; unsaved != nil {
		answer <- Fetched{Replay: unsaved}
		return answer
	}
	go func() {
		r, err := replays.In(a.folder).Load(name)
		answer <- Fetched{r, err}
	}()
	return answer
}

// Close waits for the last result to be written.
func (a *Archive) Close() {
	if a.worker != nil && !a.worker.Close() {
		a.warn(words.FileRecordsUnsaved(words.FileHung))
	}
}

func (a *Archive) work() error {
	a.lock.Lock()
	results, recordings := slices.Clone(a.newResults), maps.Clone(a.newReplays)
	a.lock.Unlock()

	if len(results)+len(recordings) == 0 { // so the files can be read without their lock
		a.publish(a.library.read(a.saved), 0)
		if !a.library.needsWriting() {
			return nil
		}
	}
	var replaysErr error
	err := safefile.Locked(a.folder.Path(save.RecordsName), func() error {
		replaysErr = a.saveReplays(recordings)
		return a.saveRecords(results)
	})
	a.recordsAlarm.Note(err)
	if err == nil || errors.Is(err, words.FileNewer) {
		a.replaysAlarm.Note(replaysErr)
		return replaysErr
	}
	return err
}

// saveRecords adds to the files as they are now, so that two copies of the game keep each other's results.
func (a *Archive) saveRecords(results []records.Result) error {
	book := a.library.read(a.saved)
	a.publish(book, 0)
	for _, result := range results {
		book = book.Add(result)
	}
	if err := a.library.write(book); err != nil {
		return err
	}
	a.publish(book, len(results))
	if len(results) > 0 {
		latest := a.Book()
		replays.In(a.folder).Prune(records.LatestMatches, latest.Replays())
	}
	return nil
}

// publish takes the book that the files hold, or should, with so many of the new results in it.
func (a *Archive) publish(saved records.Book, included int) {
	_, hasNews := a.saved.Merge(saved)
	a.saved = saved
	a.lock.Lock()
	defer a.lock.Unlock()
	a.newResults = a.newResults[included:]
	if hasNews {
		for _, result := range a.newResults {
			saved = saved.Add(result)
		}
		a.book, a.edition = saved, a.edition+1
	}
}

// saveReplays keeps in memory those that it cannot write, for as long as the records name them.
func (a *Archive) saveReplays(recordings map[string]*replay.Replay) (failure error) {
	book := a.Book()
	inUse := book.Replays()
	for name, recording := range recordings {
		err := replays.In(a.folder).Save(name, recording)
		if errors.Is(err, replays.ErrTooLarge) {
			a.warn(replays.ErrTooLarge)
		} else if err != nil && inUse[name] {
			failure = err
			continue
		}
		a.lock.Lock()
		delete(a.newReplays, name)
		a.lock.Unlock()
	}
	return failure
}
