package app

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/screens/lab"
)

// openFiles reads the feel, the records, the roster and the saved run. From here on, their disk work happens off the frame's thread.
func (a *App) openFiles(folder save.Folder) {
	a.myFeel = lab.MyFeel{Saved: effects.GameFeel(), Save: func(effects.Feel) {}}
	if folder != "" {
		file := myfeel.Open(folder)
		for _, warning := range file.Warnings {
			a.Warn(warning)
		}
		a.feelSaver = file.Keep(file.Value, a.Warn)
		a.myFeel.Saved, a.myFeel.Save = file.Value, a.feelSaver.Save
	}
	a.myFeel.Draft = a.myFeel.Saved
	a.kit.Effects.SetFeel(a.myFeel.Saved)
	a.archive, a.savedRun = archive.Open(folder, a.Warn), savedrun.Open(folder, a.Warn)
	book := a.archive.Book()
	a.tonight, a.roster = book.Tonight(a.desktop.Today()), roster.Keep(folder, &a.prefs.Settings, book, a.Warn)
}

// CheckFiles has all of those written back if their files have lost anything. It returns at once.
func (a *App) CheckFiles() {
	a.archive.Check()
	a.roster.Check()
	a.savedRun.Check()
	if a.feelSaver != nil {
		a.feelSaver.Check()
	}
}

// Close says goodbye to any phones, and waits for what is still being saved.
func (a *App) Close() {
	a.kit.Phones.TurnOff()
	a.archive.Close()
	a.roster.Close()
	a.savedRun.Close()
	if a.feelSaver != nil {
		a.feelSaver.Close()
	}
}
