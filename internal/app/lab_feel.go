package app

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/save/store"
)

// myFeel is the tuning that the player saved in the Lab.
type myFeel struct {
	saved effects.Feel
	draft effects.Feel     // as the Lab was left, to carry on from
	saver *store.FeelSaver // nil until the first save, so that only a player who asks gets a file
}

// loadFeel leaves the file's warnings to whoever reports those of the settings.
func (a *App) loadFeel() {
	if a.myFeel.saved = effects.GameFeel(); a.folder != "" {
		a.myFeel.saved, _ = a.folder.LoadFeel()
	}
	a.myFeel.draft = a.myFeel.saved
	a.effects.SetFeel(a.myFeel.saved)
}

func (a *App) saveFeel(feel effects.Feel) {
	mine := &a.myFeel
	if mine.saver == nil && a.folder != "" {
		mine.saver = store.NewFeelSaver(a.folder, mine.saved, a.Warn)
	}
	if mine.saved = feel; mine.saver != nil {
		mine.saver.Save(feel)
	}
	a.announce("Every match now uses this feel")
}

func (f *myFeel) close() {
	if f.saver != nil {
		f.saver.Close()
	}
}
