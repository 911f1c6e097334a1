package present

import "os"

// A Bell wakes the presenter's thread.
type Bell interface {
	Ring()
	// Await returns once for each Ring. It reports false after Close.
	Await() bool
	Close()
}

// NewBell returns a bell that is a pipe. Waiting on a channel would now and then allocate,
// and would wake the presenter's thread only by way of another.
func NewBell() (Bell, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	from.Fd() // makes reads block in the system, and not in Go's scheduler
	return &pipeBell{from: from, to: to}, nil
}

type pipeBell struct {
	from, to    *os.File
	sent, heard [1]byte
}

func (b *pipeBell) Ring()  { _, _ = b.to.Write(b.sent[:]) } // it holds one byte at most, and is never full
func (b *pipeBell) Close() { b.to.Close() }

func (b *pipeBell) Await() bool {
	_, err := b.from.Read(b.heard[:])
	if err != nil {
		b.from.Close()
	}
	return err == nil
}
