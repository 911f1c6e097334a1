package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/internal/text/words"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), not %q", path, got, err, want)
	}
}

func expectFiles(t *testing.T, folder string, want int) {
	t.Helper()
	if got, err := os.ReadDir(folder); err != nil || len(got) != want {
		t.Errorf("%s holds %v (%v), not %d files", folder, got, err, want)
	}
}

func TestWriteMakesTheFolderAndLeavesOnlyTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "nested", "a.txt")
	must(t, Write(path, []byte("the first text")))
	must(t, Write(path, []byte("second")))
	expectText(t, path, "second")
	expectFiles(t, filepath.Dir(path), 1)
}

func TestEachDamagedFileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	must(t, Write(path, []byte("1")))
	for _, n := range []int{1, 2} {
		keptAs, err := WriteOverDamaged(path, []byte(strconv.Itoa(n+1)))
		if want := "a.txt.unreadable-" + strconv.Itoa(n); err != nil || keptAs != want {
			t.Errorf("kept as %q (%v), not %q", keptAs, err, want)
		}
	}
	expectText(t, path+".unreadable-1", "1")
	expectText(t, path+".unreadable-2", "2")
	expectText(t, path, "3")
}

func TestAFolderInTheFilesPlaceIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	must(t, os.Mkdir(path, 0o700))
	if _, err := WriteOverDamaged(path, nil); !errors.Is(err, words.FileNotPlain) {
		t.Error(err)
	}
	expectFiles(t, filepath.Dir(path), 1)
}

func TestHardLinksStayJoined(t *testing.T) {
	path, other := filepath.Join(t.TempDir(), "a.txt"), filepath.Join(t.TempDir(), "b.txt")
	must(t, Write(other, []byte("first")))
	must(t, os.Link(other, path))
	for _, text := range []string{"a longer text", "short"} {
		must(t, Write(path, []byte(text)))
		expectText(t, other, text)
	}
	_, err := WriteOverDamaged(path, []byte("mended"))
	must(t, err)
	expectText(t, other, "mended")
	expectText(t, path+".unreadable-1", "short")
	expectFiles(t, filepath.Dir(path), 2)
}

func TestLockedChangesDoNotOverlap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count.txt")
	var copies sync.WaitGroup
	for range 4 {
		copies.Go(func() {
			if err := Locked(path, func() error {
				text, _ := os.ReadFile(path)
				return Write(path, append(text, '+'))
			}); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	expectText(t, path, "++++")
	expectText(t, filepath.Join(filepath.Dir(path), ".count.lock"), "")
}

func TestAFileInUseIsTriedForTwoSeconds(t *testing.T) {
	inUse, other := errors.New("in use"), errors.New("no such file")
	for _, c := range []struct {
		fault, want error
		lasts, took time.Duration
	}{
		{fault: inUse, lasts: 1500 * time.Millisecond, took: 1500 * time.Millisecond},
		{fault: inUse, lasts: time.Hour, want: inUse, took: 2 * time.Second},
		{fault: other, lasts: time.Hour, want: other},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := whileInUse(func(err error) bool { return errors.Is(err, inUse) }, func() error {
				if time.Since(start) < c.lasts {
					return c.fault
				}
				return nil
			})
			if !errors.Is(err, c.want) || time.Since(start) != c.took {
				t.Errorf("%+v: got %v after %v", c, err, time.Since(start))
			}
		})
	}
}
