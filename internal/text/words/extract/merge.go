package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"numberhunt/internal/text/words"
	"numberhunt/internal/text/words/po"
)

func byKey(entries []po.Entry) map[string]po.Entry {
	found := map[string]po.Entry{}
	for _, e := range entries {
		found[e.Key()] = e
	}
	return found
}

// merge is a catalogue of exactly the messages, with the old one's header, translations and remarks.
func merge(l words.Language, messages, old []po.Entry) []po.Entry {
	kept := byKey(old)
	header, found := kept[""]
	if !found {
		header = newHeader(l)
	}
	merged := []po.Entry{header}
	for _, m := range messages {
		was := kept[m.Key()]
		m.Forms, m.Fuzzy, m.Remarks = make([]string, formsOf(l, m)), was.Fuzzy, was.Remarks
		copy(m.Forms, was.Forms)
		merged = append(merged, m)
	}
	return merged
}

func newHeader(l words.Language) po.Entry {
	_, rule := l.PluralForms()
	return po.Entry{Forms: []string{"Project-Id-Version: Number Hunt\nLanguage: " + strings.ReplaceAll(l.Code(), "-", "_") +
		"\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nPlural-Forms: " + rule + "\n"}}
}

func formsOf(l words.Language, message po.Entry) int {
	if message.Plural == "" {
		return 1
	}
	count, _ := l.PluralForms()
	return count
}

// faults are the ways in which a catalogue differs from a whole translation of the messages.
func faults(l words.Language, messages, catalogue []po.Entry) (found []string) {
	wanted, have := byKey(messages), map[string]po.Entry{}
	for _, e := range catalogue {
		if _, twice := have[e.Key()]; twice {
			found = append(found, fmt.Sprintf("%q is there twice", e.Key()))
		}
		if _, used := wanted[e.Key()]; !used && e.ID != "" {
			found = append(found, fmt.Sprintf("%q is unused", e.Key()))
		}
		have[e.Key()] = e
	}
	for _, m := range messages {
		if fault := faultIn(l, m, have[m.Key()]); fault != "" {
			found = append(found, fmt.Sprintf("%q %s", m.Key(), fault))
		}
	}
	return found
}

func faultIn(l words.Language, message, e po.Entry) string {
	switch {
	case e.ID == "":
		return "is missing"
	case l == words.English:
		return ""
	case len(e.Forms) != formsOf(l, message):
		return "has the wrong number of plural forms"
	case e.Fuzzy || slices.Contains(e.Forms, ""):
		return "is not translated"
	}
	must, may := placesIn(message.ID), placesIn(message.ID+message.Plural)
	if message.Plural != "" { // the singular may say "once", and a language with one form may not
		must = slices.DeleteFunc(slices.Clone(may), func(place string) bool { return place == "{0}" && len(e.Forms) > 1 && len(must) < len(may) })
	}
	for _, form := range e.Forms {
		places := placesIn(form)
		switch {
		case !utf8.ValidString(form):
			return "is not UTF-8 text"
		case !within(must, places) || !within(places, may):
			return fmt.Sprintf("has the placeholders %v, and needs %v", places, may)
		}
	}
	return ""
}

// A brace that is not part of a placeholder counts as a wrong one.
var placeholder = regexp.MustCompile(`\{\d\}|[{}]`)

func placesIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(s string) bool { return !slices.Contains(all, s) })
}
