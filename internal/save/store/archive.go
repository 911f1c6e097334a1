package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"numberhunt/game/replay"
	"numberhunt/internal/save/records"
)

const (
	recordsName    = "records.json"
	largestRecords = 5 // MB
)

// Archive keeps records and replays. It writes on its own goroutine, and holds
// on to what it could not write, to try again. With no folder it keeps them in memory.
type Archive struct {
	folder     Folder
	warn       func(string)
	wake, done chan struct{}

	lock    sync.Mutex
	saved   records.Book
	unsaved []finished
}

type finished struct {
	result records.Result
	replay *replay.Replay
}

// OpenArchive reads the records. It calls warn now, and later from its goroutine.
func OpenArchive(folder Folder, warn func(string)) *Archive {
	a := &Archive{folder: folder, warn: warn, wake: make(chan struct{}, 1), done: make(chan struct{})}
	if folder == "" {
		close(a.done)
		return a
	}
	switch skipped, err := a.Refresh(); {
	case errors.Is(err, records.ErrNewer):
		warn(recordsName + " is from a newer Number Hunt, so this one will not save to it")
	case err != nil:
		warn(fmt.Sprintf("%s is unreadable: %v; starting with no records", recordsName, err))
	case skipped > 0:
		warn(fmt.Sprintf("%s has damaged entries (%d); the rest are in use", recordsName, skipped))
	}
	go a.run()
	return a
}

// Refresh picks up what another copy of the game has saved.
func (a *Archive) Refresh() (skipped int, err error) {
	if a.folder == "" {
		return 0, nil
	}
	// Held over the read, so that a save which ends meanwhile is not forgotten.
	a.lock.Lock()
	defer a.lock.Unlock()
	book, skipped, err := a.folder.readRecords()
	if err == nil || errors.Is(err, records.ErrNewer) {
		a.saved = book
	}
	return skipped, err
}

func (f Folder) readRecords() (book records.Book, skipped int, err error) {
	text, _, err := f.readText(recordsName, largestRecords)
	if err != nil {
		return book, 0, err
	}
	return records.Decode([]byte(text))
}

// Book is the records with every result so far, saved or not.
func (a *Archive) Book() records.Book {
	a.lock.Lock()
	defer a.lock.Unlock()
	return adding(a.saved, a.unsaved)
}

func adding(book records.Book, matches []finished) records.Book {
	for _, f := range matches {
		book = book.Add(f.result)
	}
	return book
}

// Add waits for no write. It returns the result under its replay's name and the records that it set.
func (a *Archive) Add(result records.Result, recording *replay.Replay) (records.Result, records.Broken) {
	_, _ = a.Refresh() // another copy may have set a better record; a bad file is the save's to report
	book := a.Book()
	broken := book.Breaks(result)
	result.Replay = replayName(recording, broken.Any())
	a.lock.Lock()
	defer a.lock.Unlock()
	a.unsaved = append(a.unsaved, finished{result, recording})
	select {
	case a.wake <- struct{}{}:
	default:
	}
	return result, broken
}

// Replay opens one by the name that the records give it.
func (a *Archive) Replay(name string) (*replay.Replay, error) {
	for _, f := range a.waiting() {
		if f.result.Replay == name {
			return f.replay, nil
		}
	}
	return a.folder.loadReplay(name)
}

func (a *Archive) waiting() []finished {
	a.lock.Lock()
	defer a.lock.Unlock()
	return slices.Clone(a.unsaved)
}

// Close waits for the last result to be written, unless the disk has hung.
func (a *Archive) Close() {
	close(a.wake)
	flush(a.done)
}

func (a *Archive) run() {
	defer close(a.done)
	var retry <-chan time.Time
	for open, failing := true, false; open; {
		select {
		case _, open = <-a.wake:
		case <-retry:
		}
		err := a.save(a.waiting())
		if err != nil && !failing {
			a.warn(fmt.Sprintf("Records cannot be saved: %s. New ones last until you quit", reason(err)))
		}
		if failing, retry = err != nil, nil; failing && !errors.Is(err, errNewerFile) {
			retry = time.After(retryEvery)
		}
	}
}

// save adds to the file as it is on disk now, so that two copies of the game keep each other's results.
func (a *Archive) save(matches []finished) error {
	if len(matches) == 0 {
		return nil
	}
	return a.folder.locked(".records.lock", func() error {
		if err := a.folder.saveReplays(matches, a.warn); err != nil {
			return err
		}
		book, skipped, err := a.folder.readRecords()
		if errors.Is(err, records.ErrNewer) {
			return errNewerFile
		}
		if err != nil { // carry on from what this run last read
			a.lock.Lock()
			book = a.saved
			a.lock.Unlock()
		}
		if err != nil || skipped > 0 {
			keptAs, err := a.folder.setAside(recordsName)
			if err != nil {
				return err
			}
			a.warn(fmt.Sprintf("The damaged %s is kept as %s", recordsName, keptAs))
		}
		book = adding(book, matches)
		if err := a.folder.writeText(recordsName, string(book.Encode()), largestRecords); err != nil {
			return err
		}
		a.lock.Lock()
		defer a.lock.Unlock()
		a.saved, a.unsaved = book, slices.Delete(a.unsaved, 0, len(matches))
		return nil
	})
}
