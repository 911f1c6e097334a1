package main

import (
	"fmt"
	"slices"

	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
)

// examineFonts says of each name that the game's own fonts cannot draw whether the system's can.
func examineFonts(settings setting.Settings, players roster.Roster) {
	var lines []string
	names := settings.Names[:]
	for _, player := range players {
		names = append(names, player.Name)
	}
	setter, library := typeset.New(), typeset.SystemLibrary()
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if setter.Has(string(name)) {
			continue
		}
		setter.UseLibrary(library) // so that a letter is reported for each name that has it
		setter.Set(string(name), false)
		setter.Wait()
		verdict := "drawn with the system's fonts"
		lacking, damaged := setter.Collect()
		for _, path := range damaged {
			lines = append(lines, words.FontIsDamaged(path).Error())
		}
		if len(lacking) > 0 {
			verdict = words.NoFontHas(lacking[0]).Error()
		}
		lines = append(lines, fmt.Sprintf("%q: %s", name, verdict))
	}
	if len(lines) == 0 {
		lines = []string{"the game's own fonts have every letter of the players' names"}
	}
	finding("Fonts", lines...)
}
