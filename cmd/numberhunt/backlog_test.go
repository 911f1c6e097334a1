package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

// reports collects what a backlog says.
type reports chan error

func newReports() reports       { return make(reports, 100) }
func (r reports) add(err error) { r <- err }

func (r reports) expectOnly(t *testing.T, wanted error) {
	t.Helper()
	if len(r) != 1 {
		t.Fatalf("%d reports, where one of %q was wanted", len(r), wanted)
	}
	got := <-r
	if !errors.Is(got, wanted) {
		t.Errorf("it reported %q, not %q", got, wanted)
	}
}

const lineLength = 1024

// writeLines writes numbered lines, and returns what it wrote.
func writeLines(w io.Writer, count int) string {
	var all strings.Builder
	for number := range count {
		_, _ = fmt.Fprintf(io.MultiWriter(w, &all), "%*d\n", lineLength-1, number)
	}
	return all.String()
}

func readAll(r io.Reader) <-chan string {
	text := make(chan string, 1)
	go func() {
		data, _ := io.ReadAll(r)
		text <- string(data)
	}()
	return text
}

func overPipe(keepsAll bool) (*backlog, *io.PipeReader, reports) {
	reader, pipe := io.Pipe()
	said := newReports()
	return newBacklog(func() (io.WriteCloser, error) { return pipe, nil }, keepsAll, said.add), reader, said
}

func TestAReaderThatStallsWithinTheLimitLosesNothing(t *testing.T) {
	w, reader, said := overPipe(false)
	wrote := writeLines(w, backlogLimit/lineLength)
	read := readAll(reader)
	w.Close()
	if <-read != wrote || len(said) != 0 {
		t.Errorf("lines were lost, with %d reports", len(said))
	}
}

func TestPastTheLimitWholeLinesAreLostAndItIsSaidOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, reader, said := overPipe(false)
		wrote := writeLines(w, 3*backlogLimit/lineLength)
		read := readAll(reader)
		synctest.Wait()
		_, _ = io.WriteString(w, "it goes on\n")
		w.Close()
		if got := <-read; got != wrote[:backlogLimit]+"it goes on\n" {
			t.Errorf("the reader got %d bytes", len(got))
		}
		said.expectOnly(t, errStalled)
	})
}

func TestAHungDiskLosesNothingEvenPastTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, reader, said := overPipe(true)
		wrote := make(chan string, 1)
		go func() {
			wrote <- writeLines(w, 2*backlogLimit/lineLength)
			w.Close()
		}()
		time.Sleep(time.Hour)
		if <-readAll(reader) != <-wrote || len(said) != 0 {
			t.Errorf("lines were lost, with %d reports", len(said))
		}
	})
}

func TestCloseWaitsForASlowReaderButNotForEver(t *testing.T) {
	for name, c := range map[string]struct {
		lines       int
		each, waits time.Duration
		loses       bool
	}{
		"slow":      {lines: 8, each: linePatience / 2, waits: 4 * linePatience},
		"trickling": {lines: 1000, each: linePatience / 2, waits: closePatience, loses: true},
		"stalled":   {lines: 1, each: time.Hour, waits: linePatience, loses: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			w, reader, said := overPipe(false)
			writeLines(w, c.lines)
			go func() {
				for range c.lines {
					time.Sleep(c.each)
					_, _ = reader.Read(make([]byte, lineLength))
				}
			}()
			began := time.Now()
			w.Close()
			if time.Since(began) != c.waits || (len(said) == 1) != c.loses {
				t.Errorf("%s: it waited %v, with %d reports", name, time.Since(began), len(said))
			}
			time.Sleep(2 * time.Hour) // for the reader to finish
		})
	}
}

func TestAReaderThatLeavesIsSaidOnce(t *testing.T) {
	w, reader, said := overPipe(false)
	_ = reader.Close()
	writeLines(w, 1)
	<-w.done
	writeLines(w, 2*backlogLimit/lineLength)
	w.Close()
	said.expectOnly(t, io.ErrClosedPipe)
}

func TestAFileGetsEveryLineInPlaceOfWhatItHeld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "events")
	rapid.Check(t, func(t *rapid.T) {
		w, err := createBacklog(path, func(err error) { t.Error(err) })
		if err != nil || !w.keepsAll {
			t.Fatalf("%v, or it may drop lines", err)
		}
		var wrote bytes.Buffer
		for _, frame := range rapid.SliceOf(rapid.StringMatching(`([a-z]{0,40}\n){0,5}`)).Draw(t, "frames") {
			_, _ = io.WriteString(io.MultiWriter(w, &wrote), frame)
		}
		w.Close()
		got, _ := os.ReadFile(path)
		if !bytes.Equal(got, wrote.Bytes()) {
			t.Fatalf("the file holds %q", got)
		}
	})
}
