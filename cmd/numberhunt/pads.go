package main

import (
	"os"
	"runtime"
	"sync"

	"numberhunt/internal/pads"
	"numberhunt/internal/save"
	"numberhunt/internal/save/padmap"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

func loadPads(folder save.Folder) (_ *pads.Hub, warnings []words.Notice) {
	config, warnings := padmap.Load(folder.Path(padmap.FileName), os.Getenv, runtime.GOOS)
	return pads.NewHub(config), warnings
}

// keepPads passes on the hub's warnings, and saves what it learns in the background, in order.
// The function that it returns is for the end of the run, and waits for the saving.
func keepPads(hub *pads.Hub, folder save.Folder, warn func(words.Notice)) (wait func()) {
	var saving sync.Mutex
	hub.Warn = warn
	hub.Learned = func(mapping pads.Mapping) {
		saving.Lock() // waits only if the last setup's save has taken as long as this whole setup
		go func() {
			defer saving.Unlock()
			err := padmap.Save(folder.Path(padmap.FileName), mapping, runtime.GOOS)
			if err != nil {
				warn(words.PadMappingNotSaved(padmap.FileName, textfile.Cause(err)))
			}
		}()
	}
	return saving.Lock
}
