package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"numberhunt/internal/text/words"
	"numberhunt/internal/text/words/po"
)

var sourceMessages = sync.OnceValues(func() ([]po.Entry, error) { return messagesIn("..") })

func eachCatalogue(t *testing.T, check func(t *testing.T, l words.Language, messages, catalogue []po.Entry)) {
	messages, err := sourceMessages()
	if err != nil || len(messages) < 500 {
		t.Fatalf("%d messages: %v", len(messages), err)
	}
	for _, l := range words.Languages() {
		t.Run(l.Code(), func(t *testing.T) {
			catalogue, err := read(cataloguePath("..", l))
			if err != nil {
				t.Fatal(err)
			}
			check(t, l, messages, catalogue)
		})
	}
}

func TestEveryCatalogueIsWhole(t *testing.T) {
	eachCatalogue(t, func(t *testing.T, l words.Language, messages, catalogue []po.Entry) {
		for _, fault := range faults(l, messages, catalogue) {
			t.Errorf(`%s; run "make catalogues"`, fault)
		}
		if _, rule := l.PluralForms(); !strings.Contains(catalogue[0].Forms[0], rule) {
			t.Errorf("its header lacks %q", rule)
		}
	})
}

func TestEachCallTellsATranslatorItsBounds(t *testing.T) {
	messages, _ := sourceMessages()
	known := byKey(messages)
	for call, want := range map[string]string{"Over {0}": "{0} itself is not right.", "{0} to {1}": "Both {0} and {1} are right."} {
		if !slices.Contains(known[call].Notes, want) {
			t.Errorf("%q has the notes %q", call, known[call].Notes)
		}
	}
}

func TestTheCheckSeesEachFault(t *testing.T) {
	over, points := po.Entry{ID: "Over {0}"}, po.Entry{ID: "{0} point", Plural: "{0} points"}
	as := func(e po.Entry, forms ...string) po.Entry { e.Forms = forms; return e }
	good := []po.Entry{as(over, "Über {0}"), as(points, "{0} Punkt", "{0} Punkte")}
	unsure := good[0]
	unsure.Fuzzy = true
	for _, c := range []struct {
		want      string
		catalogue []po.Entry
	}{
		{"", good},
		{"is missing", good[1:]},
		{"is unused", append(slices.Clone(good), as(po.Entry{ID: "Gone"}, "Weg"))},
		{"is there twice", append(slices.Clone(good), good[0])},
		{"is not translated", []po.Entry{as(over, ""), good[1]}},
		{"is not translated", []po.Entry{unsure, good[1]}},
		{"placeholders", []po.Entry{as(over, "Über"), good[1]}},
		{"placeholders", []po.Entry{as(over, "Über {1}"), good[1]}},
		{"placeholders", []po.Entry{as(over, "Über {0} {"), good[1]}},
		{"plural forms", []po.Entry{good[0], as(points, "{0} Punkte")}},
		{"not UTF-8", []po.Entry{as(over, "\xdcber {0}"), good[1]}},
	} {
		found := strings.Join(faults(words.German, []po.Entry{over, points}, c.catalogue), "\n")
		if !strings.Contains(found, c.want) || c.want == "" && found != "" {
			t.Errorf("found %q, want %q", found, c.want)
		}
	}
}

func TestEveryWarningIsTranslatedWithItsValuesAndItsCause(t *testing.T) {
	defer words.Use(words.English)
	values := strings.NewReplacer("{0}", "a.toml", "{1}", "11", "{2}", "p2", "{3}", "x3", "{4}", "44", "{5}", "55", "{6}", "y6")
	eachCatalogue(t, func(t *testing.T, l words.Language, _, catalogue []po.Entry) {
		words.Use(l)
		for _, e := range catalogue {
			if e.Context != "warning" && e.Context != "cause" {
				continue
			}
			n := words.Notice{Template: words.Text(e.Key()), Values: [7]string{"a.toml", "11", "p2", "x3", "44", "55", "y6"}}
			english, want := values.Replace(e.ID), values.Replace(cmp.Or(e.Forms[0], e.ID))
			if n.String() != want || n.Error() != english {
				t.Errorf("%q is shown as %q and logged as %q, want %q", english, n.String(), n.Error(), want)
			}
			if got := words.FileCannotBeWritten("b.json", n).String(); !strings.Contains(got, want) {
				t.Errorf("as a cause, %q is shown as %q, want %q", english, got, want)
			}
		}
	})
}

func TestACatalogueSurvivesAnEditorAndAMerge(t *testing.T) {
	messages, _ := sourceMessages()
	clean, err := os.ReadFile(cataloguePath("..", words.Russian))
	if err != nil {
		t.Fatal(err)
	}
	edited := "\uFEFF" + regexp.MustCompile("\n").ReplaceAllString(string(clean), "\r\n\r\n")
	entries, err := po.Parse(edited)
	if err != nil || po.Format(merge(words.Russian, messages, entries)) != string(clean) {
		t.Errorf(`it came back changed (%v); run "make catalogues"`, err)
	}
	if _, err := po.Parse("msgid \"a\"\nmsgstr b\n"); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("text without quotes gives %v", err)
	}
}

func TestEachRefusalOfAReplayIsAMessage(t *testing.T) {
	messages, _ := sourceMessages()
	known, found := byKey(messages), 0
	paths, _ := filepath.Glob("../../../../game/replay/*.go")
	for _, path := range paths {
		source, _ := os.ReadFile(path)
		for _, call := range regexp.MustCompile(`refuse\("([^"]*)"`).FindAllSubmatch(source, -1) {
			found++
			if _, ok := known["cause|"+string(call[1])]; !ok {
				t.Errorf("%s: %q is not in causes.go", path, call[1])
			}
		}
	}
	if found == 0 {
		t.Error("found no refusals")
	}
}
