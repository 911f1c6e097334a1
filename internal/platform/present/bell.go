package present

import (
	"os"
	"runtime"
)

// A Bell wakes the presenter's thread.
type Bell interface {
	Ring()
	// Await returns once for each Ring. It reports false after Close.
	Await() bool
	Close()
}

// NewBell returns a bell that is a pipe. Waiting on a channel would now and then allocate.
func NewBell() (Bell, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	return &pipeBell{from: from, to: to}, nil
}

type pipeBell struct {
	from, to    *os.File
	sent, heard [1]byte
}

func (b *pipeBell) Ring() {
	_, _ = b.to.Write(b.sent[:]) // it holds one byte at most, and is never full
	runtime.Gosched()            // which sets an idle thread to watch the pipe, if none is doing so
}

func (b *pipeBell) Close() { b.to.Close() }

func (b *pipeBell) Await() bool {
	_, err := b.from.Read(b.heard[:])
	if err != nil {
		b.from.Close()
	}
	return err == nil
}
