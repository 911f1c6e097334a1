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

// Saver saves the settings.
type Saver = saver[Settings]

// A saver writes a file on its own goroutine, so a slow or full disk never holds up a frame.
type saver[S comparable] struct {
	latest chan S
	done   chan struct{}
}

// NewSaver takes the settings that the run starts with. Only later changes to
// them are written, so what a flag set is never saved. It first makes sure that
// there is a readable file to edit, and calls warn from its goroutine.
func NewSaver(folder Folder, initial Settings, warn func(string)) *Saver {
	return settingsFormat.newSaver(folder, initial, warn)
}

func (ft *format[S]) newSaver(folder Folder, initial S, warn func(string)) *saver[S] {
	s := &saver[S]{latest: make(chan S, 1), done: make(chan struct{})}
	go s.run(ft, folder, initial, warn)
	return s
}

// Save returns at once. Of several quick changes, only the last may be written.
func (s *saver[S]) Save(settings S) {
	select {
	case <-s.latest:
	default:
	}
	s.latest <- settings
}

// Close waits for the last change to be written, unless the disk has hung.
func (s *saver[S]) Close() {
	close(s.latest)
	flush(s.done)
}

func flush(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(flushWait):
	}
}

func (s *saver[S]) run(ft *format[S], folder Folder, saved S, warn func(string)) {
	defer close(s.done)
	wanted, owed, failing := saved, false, false
	attempt := func() {
		keptAs, err := ft.save(folder, saved, wanted)
		if keptAs != "" {
			warn(fmt.Sprintf("The unreadable %s is kept as %s", ft.fileName, keptAs))
		}
		switch {
		case err == nil:
			saved, owed, failing = wanted, false, false
		case owed && !failing:
			failing = true
			warn(fmt.Sprintf("%s cannot be saved: %s. Changes last until you quit", ft.title, reason(err)))
		}
	}
	if !ft.savedWhole {
		attempt()
	}
	for open := true; open; {
		var retry <-chan time.Time
		if owed {
			retry = time.After(retryEvery)
		}
		select {
		case next, ok := <-s.latest:
			if open = ok; ok {
				wanted, owed = next, ft.savedWhole || next != saved
			}
		case <-retry:
		}
		if owed {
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
