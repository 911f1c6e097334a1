package main

import (
	"os"
	"runtime"
	"strconv"
	"time"

	"numberhunt/internal/platform/loop"
	"numberhunt/internal/platform/surface"
	"numberhunt/internal/save/textfile"
)

// vitalsVariable names a file for what cannot be seen from outside the process.
const vitalsVariable = "NUMBERHUNT_VITALS"

// vitals writes a JSON line each second. It allocates nothing, since it counts allocations.
// A nil *vitals does nothing.
type vitals struct {
	file          *os.File
	surface       *surface.Surface
	started, next time.Time
	frames, draws uint64
	memory        runtime.MemStats
	line          []byte
}

func openVitals(win *surface.Surface) *vitals {
	path := os.Getenv(vitalsVariable)
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		complain("cannot write " + path + ": " + textfile.Cause(err).Error() + "; choose another place with " + vitalsVariable)
		return nil
	}
	win.Objects() // so that the first line has a count
	return &vitals{file: file, surface: win, started: time.Now(), line: make([]byte, 0, 256)}
}

func (v *vitals) close() {
	if v != nil {
		v.file.Close()
	}
}

func (v *vitals) count(frame loop.Report) {
	if v == nil {
		return
	}
	v.frames++
	if frame.Drawn {
		v.draws++
	}
	now := time.Now()
	if now.After(v.next) {
		v.next = now.Add(time.Second)
		v.write(now.Sub(v.started))
	}
}

func (v *vitals) write(age time.Duration) {
	runtime.ReadMemStats(&v.memory)
	line := v.line
	field := func(opening string, value uint64) { line = strconv.AppendUint(append(line, opening...), value, 10) }
	field(`{"ms":`, uint64(age.Milliseconds()))
	field(`,"frames":`, v.frames)
	field(`,"draws":`, v.draws)
	field(`,"allocations":`, v.memory.Mallocs)
	field(`,"cpu_ms":`, uint64(processCPU().Milliseconds()))
	field(`,"heap_goal":`, v.memory.NextGC)
	field(`,"goroutines":`, uint64(runtime.NumGoroutine()))
	field(`,"gl_objects":`, v.surface.Objects())
	_, _ = v.file.Write(append(line, "}\n"...)) // a lost line must not stop the game
}
