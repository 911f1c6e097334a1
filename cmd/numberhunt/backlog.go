package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"
)

// backlogLimit is how many bytes may wait for a reader. It holds about a thousand boards.
const backlogLimit = 4 << 20

// How long Close waits for a pipe's reader: for its next line, and for all of them.
const (
	linePatience  = time.Second
	closePatience = 5 * time.Second
)

// errStalled says that lines were dropped because the reader did not take them.
var errStalled = errors.New("its reader has stopped reading")

// A backlog writes whole lines in order from a goroutine of its own, so that the game never waits for
// a slow disk, or for a reader that has stopped reading. A plain file gets every line. Anything
// else, such as a pipe or a terminal, loses those that come while backlogLimit bytes are waiting.
type backlog struct {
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

// createBacklog empties or makes the file at path. Once lines are flowing, report may be called from
// any goroutine: once with errStalled, and once with an error that has ended the writing.
func createBacklog(path string, report func(error)) (*backlog, error) {
	create := func() (*os.File, error) { return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666) }
	info, err := os.Stat(path)
	if err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		// Opening a FIFO waits for a reader, so that is the goroutine's work too.
		return newBacklog(func() (io.WriteCloser, error) { return create() }, false, report), nil
	}
	file, err := create()
	if err != nil {
		return nil, err
	}
	return newBacklog(func() (io.WriteCloser, error) { return file, nil }, isPlainFile(file), report), nil
}

// backlogOver writes to a stream that is already open, such as standard error, and leaves it open.
func backlogOver(stream io.Writer, report func(error)) *backlog {
	return newBacklog(func() (io.WriteCloser, error) { return leftOpen{stream}, nil }, false, report)
}

// isPlainFile reports whether the file is one on a disk, which has no reader to wait for.
func isPlainFile(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }

func newBacklog(open func() (io.WriteCloser, error), keepsAll bool, report func(error)) *backlog {
	b := &backlog{open: open, keepsAll: keepsAll, report: report, progress: make(chan struct{}, 1), done: make(chan struct{})}
	b.changed.L = &b.lock
	return b
}

// Write queues lines. It never fails, since trouble goes to the report function.
func (b *backlog) Write(lines []byte) (int, error) {
	b.start.Do(func() { go b.run() })
	if !b.queue(lines) {
		b.reportStall()
	}
	return len(lines), nil
}

func (b *backlog) queue(lines []byte) (fitted bool) {
	b.lock.Lock()
	defer b.lock.Unlock()
	for !b.ended && b.unwritten >= backlogLimit {
		if !b.keepsAll {
			return false
		}
		b.changed.Wait() // a disk has hung for a very long time, and a file must lose nothing
	}
	if !b.ended {
		b.waiting = append(b.waiting, lines...)
		b.unwritten += len(lines)
		b.changed.Broadcast()
	}
	return true
}

func (b *backlog) reportStall() { b.stalled.Do(func() { b.report(errStalled) }) }

// Close waits until a plain file has every line. It gives up on a reader that takes too long.
func (b *backlog) Close() {
	b.start.Do(func() { go b.run() })
	b.end()
	if b.keepsAll {
		<-b.done
		return
	}
	deadline := time.After(closePatience)
	for {
		select {
		case <-b.done:
			return
		case <-b.progress:
			continue
		case <-time.After(linePatience):
		case <-deadline:
		}
		b.reportStall()
		return
	}
}

func (b *backlog) end() {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.ended = true
	b.changed.Broadcast()
}

func (b *backlog) run() {
	defer close(b.done)
	out, err := b.open()
	if err == nil {
		err = errors.Join(b.drain(out), out.Close())
	}
	if err != nil {
		b.end()
		b.report(err)
	}
}

// drain writes a line at a time, so that a reader which is given up on is left with whole lines.
func (b *backlog) drain(out io.Writer) error {
	for batch := b.nextBatch(nil); len(batch) > 0; batch = b.nextBatch(batch) {
		for line := range bytes.Lines(batch) {
			_, err := out.Write(line)
			if err != nil {
				return err
			}
			select {
			case b.progress <- struct{}{}:
			default:
			}
		}
	}
	return nil
}

// nextBatch waits for lines, and takes the written batch back as the place for later ones.
// It returns none once the writer has ended.
func (b *backlog) nextBatch(written []byte) (batch []byte) {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.unwritten -= len(written)
	b.changed.Broadcast()
	for len(b.waiting) == 0 && !b.ended {
		b.changed.Wait()
	}
	batch, b.waiting = b.waiting, written[:0]
	return batch
}
