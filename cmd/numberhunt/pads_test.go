package main

import (
	"os"
	"strings"
	"testing"

	"numberhunt/internal/pads"
	"numberhunt/internal/save"
	"numberhunt/internal/save/padmap"
	"numberhunt/internal/text/words"
)

func TestThePlayerIsToldIfALearnedMappingCannotBeSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	err := os.Mkdir(folder.Path(padmap.FileName), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	hub := pads.NewHub(pads.Config{})
	wait := keepPads(hub, folder, func(warning words.Notice) { told = append(told, warning.Error()) })
	hub.Learned(pads.Mapping{})
	wait()
	if len(told) != 1 || !strings.Contains(told[0], "works until you quit") {
		t.Errorf("the player was told %q", told)
	}
}
