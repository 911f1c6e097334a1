package background

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/internal/text/words"
)

func TestAFailingJobIsTriedEveryFiveSecondsAndReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs []time.Duration
		var told []string
		alarm := Alarm{Warn: func(warning words.Notice) { told = append(told, warning.Error()) }, Sentence: words.FileRecordsUnsaved}
		start := time.Now()
		w := Start(func() (err error) {
			runs = append(runs, time.Since(start)/time.Second)
			if len(runs) < 3 {
				err = errors.New("full")
			}
			alarm.Note(err)
			return err
		})
		time.Sleep(time.Minute)
		if !w.Close() || !slices.Equal(runs, []time.Duration{0, 5, 10, 60}) || !slices.Equal(told, []string{"Records cannot be saved: full. New ones last until you quit"}) {
			t.Errorf("ran at %d s, and told %q", runs, told)
		}
	})
}

func TestQuittingOutwaitsAnotherCopyButNotAHungDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, saved := time.Now(), false
		w := Start(func() error {
			time.Sleep(time.Second)
			if time.Since(start) < 4*time.Second {
				return words.FileLocked
			}
			saved = true
			return nil
		})
		if !w.Close() || !saved {
			t.Error("quit without saving")
		}

		hung := make(chan error)
		defer close(hung)
		if Start(func() error { return <-hung }).Close() {
			t.Error("a hung job is said to have finished")
		}
	})
}
