package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"

	"numberhunt/internal/eventlog"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// terminal takes standard error's place while the game runs.
var terminal atomic.Pointer[backlog]

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")

func complain(message string) {
	message = oneLine.Replace(message)
	gameLog.note(message)
	var out io.Writer = os.Stderr
	if queued := terminal.Load(); queued != nil {
		out = queued
	}
	_, _ = fmt.Fprintln(out, "numberhunt:", message) // there is nowhere left to report a failure
}

// outputs are the streams that a running game writes: the event log, and standard error,
// which is often the same pipe. Whatever their readers do, the game plays on.
type outputs struct {
	log    *eventlog.Log      // nil with no --event-log
	warn   func(words.Notice) // set before the first line is logged
	events *backlog
}

func openOutputs(eventLogPath string) (*outputs, error) {
	signal.Ignore(syscall.SIGPIPE)
	o := &outputs{warn: func(warning words.Notice) { complain(warning.Error()) }}
	if eventLogPath != "" {
		events, err := createBacklog(eventLogPath, o.reportEventLog)
		if err != nil {
			return nil, fmt.Errorf("cannot write %s: %w; choose another place with --event-log", eventLogPath, textfile.Cause(err))
		}
		o.log, o.events = eventlog.New(events), events
	}
	if !isPlainFile(os.Stderr) {
		terminal.Store(backlogOver(os.Stderr, func(error) {})) // what it loses is in the log file
	}
	window.OnDisplayLost(func() {
		complain("the connection to the display was lost, so the game has stopped")
		o.close()
	})
	return o, nil
}

func (o *outputs) reportEventLog(err error) {
	if errors.Is(err, errStalled) {
		o.warn(words.EventLogStalled)
	} else {
		o.warn(words.EventLogStopped)
	}
}

func (o *outputs) close() {
	if o.events != nil {
		o.events.Close()
	}
	queued := terminal.Swap(nil)
	if queued != nil {
		queued.Close()
	}
}
