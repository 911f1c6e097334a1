package words

import (
	"cmp"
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
	read  [len(languages)]atomic.Pointer[catalogue]
)

func current() *catalogue { return cmp.Or(inUse.Load(), &inEnglish) }

// Current is the language that messages are said in. It is never SystemLanguage.
func Current() Language { return current().language }

// Use changes the language. A catalogue is read when it is first needed, and SystemLanguage counts as English.
func Use(l Language) {
	if l <= English {
		inUse.Store(nil)
		return
	}
	if read[l].Load() == nil {
		read[l].Store(readCatalogue(l))
	}
	inUse.Store(read[l].Load())
}

// In speaks another language for as long as say runs, as for a phone that has its own. Only the game's goroutine may call it.
func In(l Language, say func()) {
	defer Use(Current())
	Use(l)
	say()
}

func readCatalogue(l Language) *catalogue {
	text, _ := catalogueFiles.ReadFile("catalogues/" + l.Code() + ".po") // a test opens each
	entries, err := po.Parse(string(text))
	if err != nil {
		panic(fmt.Sprintf("%s.po: %v", l.Code(), err))
	}
	c := &catalogue{language: l, tag: language.Make(l.Code()), forms: make(map[Text][]string, len(entries))}
	for _, e := range entries {
		if e.ID != "" && !e.Fuzzy && !slices.Contains(e.Forms, "") {
			c.forms[Text(e.Key())] = e.Forms
		}
	}
	return c
}

// formFor is which of a translation's forms goes with a count.
func (c *catalogue) formFor(forms []string, n int) string {
	form := cldr.Cardinal.MatchPlural(c.tag, max(n, -n), 0, 0, 0, 0)
	return forms[min(max(slices.Index(languages[c.language].forms, form), 0), len(forms)-1)]
}
