package store

import (
	"fmt"
	"slices"
	"strings"
)

// Encode writes the settings as a complete, commented TOML file.
func Encode(settings Settings) string { return settingsFormat.encode(settings) }

func (ft *format[S]) encode(settings S) string {
	var file strings.Builder
	fmt.Fprintf(&file, "%sversion = %d\n", ft.preamble, ft.version)
	for _, f := range ft.fields {
		if f.help != "" {
			file.WriteString(f.help + "\n")
		}
		fmt.Fprintf(&file, "%s = %s\n", f.name, f.write(&settings))
	}
	return file.String()
}

// edit returns the document with the values that differ between two settings
// rewritten or added. Every other byte stays as it was.
func (ft *format[S]) edit(d *document, before, after S) string {
	type replacement struct {
		from, to int
		text     string
	}
	newline := "\n"
	if strings.Contains(d.text, "\r\n") {
		newline = "\r\n"
	}
	var replacements []replacement
	var added string
	if _, ok := d.find("version"); !ok {
		added = fmt.Sprintf("version = %d%s", ft.version, newline)
	}
	for _, f := range ft.changedFields(before, after) {
		if s, ok := d.find(f.name); ok {
			replacements = append(replacements, replacement{s.from, s.to, f.write(&after)})
		} else {
			added += f.name + " = " + f.write(&after) + newline
		}
	}
	if added != "" && d.topEnd > 0 && d.text[d.topEnd-1] != '\n' {
		added = newline + added
	}
	replacements = append(replacements, replacement{d.topEnd, d.topEnd, added})

	slices.SortStableFunc(replacements, func(a, b replacement) int { return a.from - b.from })
	text := d.text
	for _, r := range slices.Backward(replacements) {
		text = text[:r.from] + r.text + text[r.to:]
	}
	return text
}

func (ft *format[S]) changedFields(before, after S) (changed []field[S]) {
	differs := func(f field[S]) bool { return f.write(&before) != f.write(&after) }
	tied := func(f field[S]) bool { return slices.Contains(ft.savedTogether, f.name) }
	tiedChanged := slices.ContainsFunc(ft.fields, func(f field[S]) bool { return tied(f) && differs(f) })
	for _, f := range ft.fields {
		if differs(f) || tiedChanged && tied(f) {
			changed = append(changed, f)
		}
	}
	return changed
}
