// Package background does a file's disk work on a goroutine of its own, so that
// a slow, full or hung disk never holds up a frame.
package background

import (
	"errors"
	"sync"
	"time"

	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

const (
	retryEvery = 5 * time.Second
	closeWait  = 10 * time.Second
)

// Worker runs one job whenever it is woken, and again while the job fails.
type Worker struct {
	wake, closing, done chan struct{}
	close               sync.Once
}

// Start runs the job for the first time, and returns at once.
func Start(job func() error) *Worker {
	w := &Worker{wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	go w.run(job)
	return w
}

func (w *Worker) run(job func() error) {
	defer close(w.done)
	for {
		var retry <-chan time.Time
		if job() != nil {
			retry = time.After(retryEvery)
		}
		select {
		case <-w.wake:
		case <-retry:
		case <-w.closing:
			finish(job)
			return
		}
	}
}

// finish is the last chance, so it outwaits another copy of the game that is saving.
func finish(job func() error) {
	for start := time.Now(); time.Since(start) < closeWait/2; {
		if !errors.Is(job(), words.FileLocked) {
			return
		}
	}
}

// Wake asks for another run, and returns at once.
func (w *Worker) Wake() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Close runs the job a last time and waits for it. It reports false if the disk has hung.
func (w *Worker) Close() (finished bool) {
	w.close.Do(func() { close(w.closing) })
	select {
	case <-w.done:
		return true
	case <-time.After(closeWait):
		return false
	}
}

// An Alarm warns of a failure once, and again only after a success.
type Alarm struct {
	Warn     func(words.Notice)
	Sentence func(why error) words.Notice
	raised   bool
}

// Note takes the result of each attempt.
func (a *Alarm) Note(err error) {
	if err != nil && !a.raised {
		a.Warn(a.Sentence(textfile.Cause(err)))
	}
	a.raised = err != nil
}
