package words

import (
	"strings"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A Language is one that the game speaks, or SystemLanguage.
type Language int

// The languages, in the order in which Settings lists them.
const (
	SystemLanguage Language = iota
	English
	Spanish
	French
	German
	Portuguese
	Russian
	Japanese
	Chinese
)

// A grammar is a language's plural forms in the order of its catalogue, and gettext's rule for them.
type grammar struct {
	forms []cldr.Form
	rule  string
}

var (
	noPlural       = grammar{[]cldr.Form{cldr.Other}, "nplurals=1; plural=0;"}
	singularOne    = grammar{[]cldr.Form{cldr.One, cldr.Other}, "nplurals=2; plural=(n != 1);"}
	singularZero   = grammar{[]cldr.Form{cldr.One, cldr.Other}, "nplurals=2; plural=(n > 1);"}
	eastSlavicRule = grammar{
		[]cldr.Form{cldr.One, cldr.Few, cldr.Many},
		"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
	}
)

var languages = [...]struct {
	code, ownName string
	grammar
}{
	SystemLanguage: {code: "system"},
	English:        {"en", "English", singularOne},
	Spanish:        {"es", "Español", singularOne},
	French:         {"fr", "Français", singularZero},
	German:         {"de", "Deutsch", singularOne},
	Portuguese:     {"pt-BR", "Português (Brasil)", singularZero},
	Russian:        {"ru", "Русский", eastSlavicRule},
	Japanese:       {"ja", "日本語", noPlural},
	Chinese:        {"zh-Hans", "简体中文", noPlural},
}

// Languages are those that the game speaks, English first.
func Languages() (all []Language) {
	for l := English; int(l) < len(languages); l++ {
		all = append(all, l)
	}
	return all
}

// LanguageCodes are the choices as settings and flags spell them, from SystemLanguage on.
func LanguageCodes() (all []string) {
	for _, l := range languages {
		all = append(all, l.code)
	}
	return all
}

// ParseLanguage reads a code in any letter case, with a hyphen or an underscore.
func ParseLanguage(code string) (_ Language, ok bool) {
	for i, l := range languages {
		if strings.EqualFold(l.code, strings.ReplaceAll(code, "_", "-")) {
			return Language(i), true
		}
	}
	return SystemLanguage, false
}

// Code is the language's BCP 47 tag.
func (l Language) Code() string { return languages[l].code }

// OwnName is what the language's speakers call it.
func (l Language) OwnName() string { return languages[l].ownName }

// PluralForms is how many forms the language's catalogue has for a count, and its header's rule for them.
func (l Language) PluralForms() (count int, rule string) {
	return len(languages[l].forms), languages[l].rule
}

// Nearest is the language for someone who prefers these BCP 47 tags, most wanted first. If the game has
// none of them in any region or script, it is one that their speakers often read, and failing that English.
func Nearest(preferred []string) Language {
	var spoken, wanted []language.Tag
	for _, l := range Languages() {
		spoken = append(spoken, language.Make(l.Code()))
	}
	for _, code := range preferred {
		tag := language.Make(code)
		wanted = append(wanted, tag)
		for i := range spoken {
			if baseOf(spoken[i]) == baseOf(tag) {
				return English + Language(i)
			}
		}
	}
	_, i, confidence := language.NewMatcher(spoken).Match(wanted...)
	if confidence == language.No {
		return English
	}
	return English + Language(i)
}

func baseOf(tag language.Tag) language.Base {
	base, _, _ := tag.Raw()
	return base
}
