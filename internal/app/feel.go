package app

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/save/store"
	"numberhunt/internal/screens/lab"
)

// myFeel is the tuning that the player saved in the Lab, and its file.
type myFeel struct {
	lab.MyFeel
	saver *store.FeelSaver // nil until the first save, so that only a player who asks gets a file
}

// load leaves the file's warnings to whoever reports those of the settings.
func (f *myFeel) load(folder store.Folder, warn func(string)) {
	onDisk := effects.GameFeel()
	if folder != "" {
		onDisk, _ = folder.LoadFeel()
	}
	f.Saved, f.Draft = onDisk, onDisk
	f.Save = func(feel effects.Feel) {
		if folder == "" {
			return
		}
		if f.saver == nil {
			f.saver = store.NewFeelSaver(folder, onDisk, warn)
		}
		f.saver.Save(feel)
	}
}

func (f *myFeel) close() {
	if f.saver != nil {
		f.saver.Close()
	}
}
