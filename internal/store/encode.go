package store

import (
	"fmt"
	"slices"
	"strings"
)

// Encode writes the settings as a complete, commented TOML file.
func Encode(settings Settings) string {
	var file strings.Builder
	fmt.Fprintf(&file, "%sversion = %d\n", preamble, formatVersion)
	for _, f := range fields {
		if f.help != "" {
			file.WriteString(f.help + "\n")
		}
		fmt.Fprintf(&file, "%s = %s\n", f.name, f.write(&settings))
	}
	return file.String()
}

// edit returns the document with the values that differ between two settings
// rewritten or added. Every other byte stays as it was.
func (d *document) edit(before, after Settings) string {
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
		added = fmt.Sprintf("version = %d%s", formatVersion, newline)
	}
	for _, f := range changedFields(before, after) {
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

func changedFields(before, after Settings) (changed []field) {
	for _, f := range fields {
		// The seats go as a pair, or the one that a flag had set could clash with the other.
		isSeat := f.name == "p1" || f.name == "p2"
		if f.write(&before) != f.write(&after) || isSeat && before.Lineup != after.Lineup {
			changed = append(changed, f)
		}
	}
	return changed
}
