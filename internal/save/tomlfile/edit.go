package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A layout is how far a save goes to keep the file valid TOML. The first that works is used.
type layout int

const (
	addAtTop     layout = iota // new settings go above the first heading
	addInSection               // they go under [settings], because a heading such as [shake] has one's name
	flattened                  // every heading, and every line that has no effect, becomes a comment
)

const section = "settings"

// edit returns the file as valid TOML that reads as wanted. Nothing that a player
// wrote is dropped: a line is kept, put into TOML, or turned into a comment.
func (ft *Format[S]) edit(r *reading[S], wanted S) string {
	for _, l := range []layout{addAtTop, addInSection} {
		text := ft.rewrite(r, wanted, l)
		again, err := ft.read(text)
		if err == nil && again.literal == wanted && len(again.warnings) <= len(r.warnings) && isTOML(text) {
			return text
		}
	}
	return ft.rewrite(r, wanted, flattened)
}

func (ft *Format[S]) rewrite(r *reading[S], wanted S, l layout) string {
	var lines []string
	written, addAt := map[string]bool{}, -1
	for _, s := range r.statements {
		if s.heading != nil && l == addAtTop && addAt < 0 {
			addAt = len(lines)
		}
		lines = append(lines, ft.rewriteStatement(r, s, wanted, l, written)...)
		if l == addInSection && slices.Equal(s.heading, []string{section}) {
			addAt = len(lines)
		}
	}
	var added []string
	if !written[versionName] {
		added = append(added, fmt.Sprintf("%s = %d", versionName, ft.Version))
	}
	for _, f := range ft.Fields {
		if !written[f.Name] && f.differs(&r.literal, &wanted) {
			added = append(added, f.Name+" = "+f.Write(&wanted))
		}
	}
	if addAt < 0 {
		addAt = len(lines)
		if l == addInSection && added != nil {
			added = slices.Insert(added, 0, "["+section+"]")
		}
	}
	text := escaped(strings.Join(slices.Insert(lines, addAt, added...), "\n")) + "\n"
	return strings.ReplaceAll(text, "\n", r.newline)
}

// rewriteStatement notes in written each field that the file now names.
func (ft *Format[S]) rewriteStatement(r *reading[S], s statement, wanted S, l layout, written map[string]bool) (lines []string) {
	switch {
	case s.heading != nil && l != flattened && s.repaired:
		return []string{s.code + s.tail}
	case s.heading != nil && l != flattened:
		return []string{s.text}
	case s.entries == nil:
		return commented(s.text)
	}
	var inEffect []Field[S]
	superseded := false
	for _, e := range s.entries {
		f, known := ft.field(e)
		switch {
		case !known:
		case r.lines[f.Name] == s.line && !slices.ContainsFunc(inEffect, func(g Field[S]) bool { return g.Name == f.Name }):
			inEffect = append(inEffect, f)
		case r.lines[f.Name] > 0 || written[f.Name] || f.differs(&r.literal, &wanted):
			superseded = true // another line has its value, or soon will
		case !s.repaired && l != flattened:
			written[f.Name] = true // a bad value, which stays to be warned of
		}
	}
	isInline := s.entries[0].inline
	if len(inEffect) == 1 && !isInline {
		written[inEffect[0].Name] = true
		return rewriteSetting(r, s, inEffect[0], wanted, l)
	}
	if !s.repaired && l != flattened && (!superseded || isInline) {
		for _, f := range inEffect {
			written[f.Name] = true
		}
		return []string{s.text}
	}
	lines = commented(s.text)
	for _, f := range inEffect {
		written[f.Name] = true
		lines = append(lines, f.Name+" = "+f.Write(&wanted))
	}
	return lines
}

// rewriteSetting is for the line that a field takes its value from.
func rewriteSetting[S comparable](r *reading[S], s statement, f Field[S], wanted S, l layout) (lines []string) {
	head := s.code[:s.valueAt]
	switch {
	case s.repaired || l == flattened:
		head = f.Name + " = "
	case !f.differs(&r.literal, &wanted):
		return []string{s.text}
	}
	if f.differs(&r.literal, &r.value) { // the game overruled it, so the player has not seen it go
		return append(commented(s.text), head+f.Write(&wanted))
	}
	return append(slices.Clip(s.inner), head+f.Write(&wanted)+s.tail)
}

func commented(text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if rest := strings.TrimLeft(line, " \t"); rest != "" && rest[0] != '#' {
			lines[i] = "# " + line
		}
	}
	return lines
}

// escaped spells out the bytes that TOML forbids even in a comment, such as those of another encoding.
func escaped(text string) string {
	var safe strings.Builder
	for text != "" {
		letter, size := utf8.DecodeRuneInString(text)
		if isControl := size == 1 && unicode.IsControl(letter) && letter != '\t' && letter != '\n'; isControl || size == 1 && letter == utf8.RuneError {
			fmt.Fprintf(&safe, `\x%02X`, text[0])
		} else {
			safe.WriteString(text[:size])
		}
		text = text[size:]
	}
	return safe.String()
}
