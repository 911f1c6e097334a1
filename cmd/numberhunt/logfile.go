package main

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
)

const (
	largestLog  = 256 << 10 // bytes
	longestLine = 2 << 10
)

// A logFile keeps what the game says for someone who has no terminal. It is never worth
// a complaint of its own, so it drops what it cannot write, as does one that is not open.
type logFile struct {
	lock sync.Mutex // the saver warns from its own goroutine
	file *os.File
}

var gameLog logFile

// openLog starts the log for a run of the game. A crash is written there too.
func openLog(folder save.Folder) {
	if gameLog.open(folder) == nil {
		_ = debug.SetCrashOutput(gameLog.file, debug.CrashOptions{})
		gameLog.note(fmt.Sprintf("started %s on %s/%s", versionLine(), runtime.GOOS, runtime.GOARCH))
	}
}

func (l *logFile) open(folder save.Folder) (err error) {
	if err = safefile.MakeFolder(string(folder)); err == nil {
		l.file, err = os.OpenFile(folder.Path(save.LogName), os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	}
	return err
}

func (l *logFile) note(message string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.file == nil {
		return
	}
	line := fmt.Sprintf("%s %.*s\n", time.Now().Format(time.DateTime), longestLine, message)
	if info, err := l.file.Stat(); err == nil && info.Size()+int64(len(line)) > largestLog {
		l.keepNewerHalf(info.Size())
	}
	_, _ = l.file.WriteString(line)
}

// keepNewerHalf rewrites the file in place, so that a crash, or another copy of the game, still finds it.
func (l *logFile) keepNewerHalf(size int64) {
	newer := make([]byte, largestLog/2)
	if _, err := l.file.ReadAt(newer, size-largestLog/2); err == nil {
		_, wholeLines, _ := bytes.Cut(newer, []byte("\n"))
		_ = os.WriteFile(l.file.Name(), wholeLines, 0o600)
	}
}
