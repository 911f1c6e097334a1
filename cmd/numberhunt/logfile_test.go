package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/internal/save"
)

func TestTheLogKeepsItsNewestWholeLinesWithinItsLimit(t *testing.T) {
	folder := save.Folder(t.TempDir())
	rapid.Check(t, func(t *rapid.T) {
		const old = "2020-01-01 00:00:00 old\n"
		kept := rapid.IntRange(largestLog-20_000, 2*largestLog).Draw(t, "bytes already there") / len(old)
		var log logFile
		if err := os.WriteFile(folder.Path(save.LogName), []byte(strings.Repeat(old, kept)), 0o600); err != nil || log.open(folder) != nil {
			t.Fatal("cannot make the log")
		}
		defer log.file.Close()

		lengths := rapid.SliceOfN(rapid.IntRange(0, 2*largestLog), 1, 12).Draw(t, "lengths")
		for i, length := range lengths {
			log.note(fmt.Sprintf("<%d>%s", i, strings.Repeat("é", length)))
		}
		data, _ := os.ReadFile(folder.Path(save.LogName))
		text := string(data)
		if _, err := time.Parse(time.DateTime, text[:len(time.DateTime)]); err != nil || len(text) > largestLog || !strings.Contains(text, old) {
			t.Fatalf("%d bytes, starting %.40q", len(text), text)
		}
		for i := range lengths {
			if !strings.Contains(text, fmt.Sprintf("<%d>", i)) {
				t.Fatalf("line %d is lost", i)
			}
		}
	})
}
