package app_test

import (
	"testing"

	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/words"
)

func inLanguage(l words.Language) playtest.Option {
	return func(c *app.Config) { c.Settings.Language = l }
}

// The canvas is the same at every window size, so what fits here fits at 800×450.
func TestTextStaysInItsBoxesInEveryLanguage(t *testing.T) {
	for _, scene := range playtest.Scenes {
		t.Run(scene.Name, func(t *testing.T) {
			for _, l := range words.Languages()[1:] {
				r := scene.Open(func(c *app.Config) { c.Settings.Language, c.Settings.LargerText = l, true })
				expectScreen(t, r, scene.Screen)
				if fault, at := textFault(r.List); fault != "" {
					t.Errorf("%s: at %v, text %s", l.Code(), at, fault)
				}
			}
		})
	}
}
