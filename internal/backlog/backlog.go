// Package backlog writes lines from a goroutine of its own, so that the game
// never waits for a slow disk, or for a reader that has stopped reading.
package backlog

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"
)

// Limit is how many bytes may wait for a reader. It holds about a thousand boards.
const Limit = 4 << 20

// How long Close waits for a pipe's reader: for its next line, and for all of them.
const (
	patience    = time.Second
	longestWait = 5 * time.Second
)

// ErrStalled says that lines were dropped because the reader did not take them.
var ErrStalled = errors.New("its reader has stopped reading")

// A Writer takes whole lines, and passes them on in order. A plain file gets
// every one. Anything else, such as a pipe or a terminal, loses the lines that
// come while Limit bytes are waiting.
type Writer struct {
	open     func() (io.WriteCloser, error)
	keepsAll bool
	report   func(error)
	start    sync.Once
	stalled  sync.Once
	progress chan struct{}
	done     chan struct{}

	lock      sync.Mutex
	changed   sync.Cond
	waiting   []byte
	unwritten int // bytes in waiting, and in the batch that is being written
	ended     bool
}

// Create empties or makes the file at path. Once lines are flowing, report may be called from
// any goroutine: once with ErrStalled, and once with an error that has ended the writing.
func Create(path string, report func(error)) (*Writer, error) {
	create := func() (*os.File, error) { return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666) }
	info, err := os.Stat(path)
	if err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		// Opening a FIFO waits for a reader, so that is the goroutine's work too.
		return newWriter(func() (io.WriteCloser, error) { return create() }, false, report), nil
	}
	file, err := create()
	if err != nil {
		return nil, err
	}
	return newWriter(func() (io.WriteCloser, error) { return file, nil }, IsPlain(file), report), nil
}

// Over writes to a stream that is already open, such as standard error, and leaves it open.
func Over(stream io.Writer, report func(error)) *Writer {
	return newWriter(func() (io.WriteCloser, error) { return leftOpen{stream}, nil }, false, report)
}

// IsPlain reports whether the file is one on a disk, which has no reader to wait for.
func IsPlain(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }

func newWriter(open func() (io.WriteCloser, error), keepsAll bool, report func(error)) *Writer {
	w := &Writer{open: open, keepsAll: keepsAll, report: report, progress: make(chan struct{}, 1), done: make(chan struct{})}
	w.changed.L = &w.lock
	return w
}

// Write queues lines. It never fails, since trouble goes to the report function.
func (w *Writer) Write(lines []byte) (int, error) {
	w.start.Do(func() { go w.run() })
	if !w.queue(lines) {
		w.reportStall()
	}
	return len(lines), nil
}

func (w *Writer) queue(lines []byte) (fitted bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	for !w.ended && w.unwritten >= Limit {
		if !w.keepsAll {
			return false
		}
		w.changed.Wait() // a disk has hung for a very long time, and a file must lose nothing
	}
	if !w.ended {
		w.waiting = append(w.waiting, lines...)
		w.unwritten += len(lines)
		w.changed.Broadcast()
	}
	return true
}

func (w *Writer) reportStall() { w.stalled.Do(func() { w.report(ErrStalled) }) }

// Close waits until a plain file has every line. It gives up on a reader that takes too long.
func (w *Writer) Close() {
	w.start.Do(func() { go w.run() })
	w.end()
	if w.keepsAll {
		<-w.done
		return
	}
	deadline := time.After(longestWait)
	for {
		select {
		case <-w.done:
			return
		case <-w.progress:
			continue
		case <-time.After(patience):
		case <-deadline:
		}
		w.reportStall()
		return
	}
}

func (w *Writer) end() {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.ended = true
	w.changed.Broadcast()
}

func (w *Writer) run() {
	defer close(w.done)
	out, err := w.open()
	if err == nil {
		err = errors.Join(w.drain(out), out.Close())
	}
	if err != nil {
		w.end()
		w.report(err)
	}
}

// drain writes a line at a time, so that a reader which is given up on is left with whole lines.
func (w *Writer) drain(out io.Writer) error {
	for batch := w.nextBatch(nil); len(batch) > 0; batch = w.nextBatch(batch) {
		for line := range bytes.Lines(batch) {
			_, err := out.Write(line)
			if err != nil {
				return err
			}
			select {
			case w.progress <- struct{}{}:
			default:
			}
		}
	}
	return nil
}

// nextBatch waits for lines, and takes the written batch back as the place for later ones.
// It returns none once the writer has ended.
func (w *Writer) nextBatch(written []byte) (batch []byte) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.unwritten -= len(written)
	w.changed.Broadcast()
	for len(w.waiting) == 0 && !w.ended {
		w.changed.Wait()
	}
	batch, w.waiting = w.waiting, written[:0]
	return batch
}
