package playtest

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/typeset"
)

// FontFolder holds a few letters of several scripts, and stands in for a computer's own fonts.
func FontFolder() string { return filepath.Join(checkout, "internal/testkit/playtest/testdata/fonts") }

// A test starts in its own package's folder, which is somewhere below the checkout's.
var checkout = func() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
}()

var testFonts = sync.OnceValue(func() *typeset.Library { return typeset.NewLibrary(FontFolder()) })

// Named is the option to give the seats names, on a computer with the fonts in FontFolder.
func Named(names ...seating.Name) Option {
	return func(c *app.Config) {
		copy(c.Settings.Names[:], names)
		c.Fonts = testFonts()
	}
}

// AwaitFonts runs a frame once every font that has been asked for is found, or known to be missing.
func (r *Rig) AwaitFonts() {
	typeset.Shared().Wait()
	r.Send()
}

// Paste copies text in another program, and pastes it.
func (r *Rig) Paste(text string) {
	r.Copied = text
	r.Send(input.Event{Kind: input.PasteAsked})
}

var (
	easternNames = Named("李雷", "김민준", "प्रिया लक्ष्मी", "น้ำผึ้ง")
	turningNames = Named("שָׂרָה 2", "عائشہ", "Bob محمد", "Ελένη Việt")
	awaitFonts   = (*Rig).AwaitFonts
)

// nameScenes show names that need shaping, or the computer's fonts.
var nameScenes = []Scene{
	{"names-eastern", "match", with(SkipMenus, asRush, fourPeople, easternNames), after(awaitFonts, streak(10, 700*ms))},
	{"names-eastern-results", "results", with(SkipMenus, fourPeople, easternNames), after(awaitFonts, claims(99), results, wait(2*time.Second))},
	{"names-turning-results", "results", with(SkipMenus, fourPeople, turningNames), after(awaitFonts, claims(99), results, wait(2*time.Second))},
	{"names-turning-typed", "setup", with(fourLongNames, turningNames), after(awaitFonts, keys(enter, input.KeyF5), func(r *Rig) { r.Type("דוד") }, wait(4*time.Second))},
	{"names-no-font", "match", with(SkipMenus, Named("ሰላም", "Zoë")), after(awaitFonts, claims(5))},
}
