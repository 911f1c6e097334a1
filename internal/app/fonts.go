package app

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
)

// fontWatch is what has been asked of the computer's fonts, and said about them.
type fontWatch struct {
	names  [game.MaxSeats]seating.Name
	warned []typeset.Script
}

// useLanguage also tells the fonts, as Japanese and Chinese draw some letters differently.
func (a *App) useLanguage() {
	words.Use(cmp.Or(a.prefs.Language, a.prefs.SystemLanguage))
	typeset.Shared().SetLanguage(words.Current().Code())
}

// followFonts takes up the fonts that have been found, and warns once for each that is damaged and each script that none has.
func (a *App) followFonts() {
	setter := typeset.Shared()
	if a.fonts.names != a.prefs.Names {
		a.fonts.names = a.prefs.Names
		for _, name := range a.fonts.names {
			setter.Set(name.Shown(), false) // so that its font is here before it is first shown
		}
	}
	lacking, damaged := setter.Collect()
	for _, path := range damaged {
		a.Warn(words.FontIsDamaged(path))
	}
	for _, letter := range lacking {
		if !slices.Contains(a.fonts.warned, typeset.ScriptOf(letter)) {
			a.fonts.warned = append(a.fonts.warned, typeset.ScriptOf(letter))
			a.Warn(words.NoFontHas(letter))
		}
	}
}
