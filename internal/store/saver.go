package store

import (
	"fmt"
	"strings"
	"time"
)

const (
	retryEvery = 5 * time.Second
	flushWait  = 3 * time.Second
)

// Saver writes settings on its own goroutine, so a slow or full disk never holds up a frame.
type Saver struct {
	latest chan Settings
	done   chan struct{}
}

// NewSaver takes the settings that the run starts with. Only later changes to
// them are written, so what a flag set is never saved. It first makes sure that
// there is a readable file to edit, and calls warn from its goroutine.
func NewSaver(folder Folder, initial Settings, warn func(string)) *Saver {
	s := &Saver{latest: make(chan Settings, 1), done: make(chan struct{})}
	go s.run(folder, initial, warn)
	return s
}

// Save returns at once. Of several quick changes, only the last may be written.
func (s *Saver) Save(settings Settings) {
	select {
	case <-s.latest:
	default:
	}
	s.latest <- settings
}

// Close waits for the last change to be written, unless the disk has hung.
func (s *Saver) Close() {
	close(s.latest)
	select {
	case <-s.done:
	case <-time.After(flushWait):
	}
}

func (s *Saver) run(folder Folder, saved Settings, warn func(string)) {
	defer close(s.done)
	wanted, failing := saved, false
	attempt := func() {
		keptAs, err := folder.save(saved, wanted)
		if keptAs != "" {
			warn(fmt.Sprintf("The unreadable %s is kept as %s", fileName, keptAs))
		}
		switch {
		case err == nil:
			saved, failing = wanted, false
		case wanted != saved && !failing:
			failing = true
			warn(fmt.Sprintf("Settings cannot be saved: %s. Changes last until you quit", reason(err)))
		}
	}
	attempt()
	for open := true; open; {
		var retry <-chan time.Time
		if wanted != saved {
			retry = time.After(retryEvery)
		}
		select {
		case next, ok := <-s.latest:
			if open = ok; ok {
				wanted = next
			}
		case <-retry:
		}
		if wanted != saved {
			attempt()
		}
	}
}

// reason is an error's last clause, such as "no space left on device". The
// atomic package flattens its errors to text, so they cannot be unwrapped.
func reason(err error) string {
	clauses := strings.Split(err.Error(), ": ")
	return strings.TrimSuffix(clauses[len(clauses)-1], ".")
}
