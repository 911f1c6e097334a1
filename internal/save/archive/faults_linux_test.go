package archive

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/seating"
)

func TestOneDamagedEntryAndAFullDiskLoseNothing(t *testing.T) {
	var book records.Book
	for n := range 30000 {
		book.Rivalries = append(book.Rivalries, records.Rivalry{Names: [2]seating.Name{"Ann", seating.Name(fmt.Sprint("Guest ", n))}, Wins: records.Tally{1, 0}})
	}
	folder := save.Folder(t.TempDir())
	path, damaged := folder.Path(save.RecordsName), bytes.Replace(book.Encode(), []byte("[1,0]"), []byte("true"), 1)
	mustWrite(t, path, damaged)

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	v := newVisit(t, folder)
	v.win("Guest 7", 0, 0)
	v.Close()
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	v.expect("Guest 7", 2, "Records cannot be saved: file too large")
	if left, _ := filepath.Glob(folder.Path("*records.json*")); len(left) != 1 || !bytes.Equal(contents(t, path), damaged) {
		t.Errorf("left %v", left)
	}
}

func TestLinkedRecordsAndReplaysStayLinks(t *testing.T) {
	folder, cloud := save.Folder(t.TempDir()), save.Folder(t.TempDir())
	for _, name := range []string{save.RecordsName, save.ReplaysName} {
		must(t, os.Symlink(cloud.Path(name), folder.Path(name)))
	}
	v := newVisit(t, folder)
	name := v.win("Bo", 0, 0)
	v.settle()
	mustWrite(t, cloud.Path(save.RecordsName), []byte("{"))
	v.win("Bo", 1, 0)
	v.Close()

	elsewhere := reopened(t, cloud)
	elsewhere.expect("Bo", 2, "")
	must(t, (<-elsewhere.Fetch(name)).Err)
	for _, name := range []string{save.RecordsName, save.ReplaysName} {
		if target, err := os.Readlink(folder.Path(name)); target != cloud.Path(name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
