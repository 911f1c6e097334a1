package words

import (
	"embed"
	"fmt"
	"slices"
	"sync/atomic"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"numberhunt/internal/text/words/po"
)

//go:embed catalogues/*.po
var catalogueFiles embed.FS

// A catalogue is one language's translations. English has none, and any message that a catalogue
// lacks is said in English.
type catalogue struct {
	language Language
	tag      language.Tag
	forms    map[Text][]string
}

var (
	inEnglish = catalogue{language: English, tag: language.English}
	// inUse is read by the goroutines that save files too. It is nil until a language is chosen.
	inUse atomic.Pointer[catalogue]
)

func current() *catalogue {
	c := inUse.Load()
	if c == nil {
		return &inEnglish
	}
	return c
}

// Current is the language that messages are said in. It is never SystemLanguage.
func Current() Language { return current().language }

// Use changes the language. Only that language's catalogue is read, and SystemLanguage counts as English.
func Use(l Language) {
	switch {
	case l <= English:
		inUse.Store(nil)
	case l != Current():
		text, _ := catalogueFiles.ReadFile("catalogues/" + l.Code() + ".po") // a test opens each
		c, err := readCatalogue(l, string(text))
		if err != nil {
			panic(fmt.Sprintf("%s.po: %v", l.Code(), err))
		}
		inUse.Store(c)
	}
}

func readCatalogue(l Language, text string) (*catalogue, error) {
	entries, err := po.Parse(text)
	c := &catalogue{language: l, tag: language.Make(l.Code()), forms: make(map[Text][]string, len(entries))}
	for _, e := range entries {
		if e.ID != "" && !e.Fuzzy && !slices.Contains(e.Forms, "") {
			c.forms[Text(e.Key())] = e.Forms
		}
	}
	return c, err
}

// formFor is which of a translation's forms goes with a count.
func (c *catalogue) formFor(forms []string, n int) string {
	form := cldr.Cardinal.MatchPlural(c.tag, max(n, -n), 0, 0, 0, 0)
	return forms[min(max(slices.Index(languages[c.language].forms, form), 0), len(forms)-1)]
}
