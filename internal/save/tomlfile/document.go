package tomlfile

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// A document is a file cut into statements. The library gives up on a whole
// file at one unquoted word; given one statement at a time, it loses only that.
type document struct {
	statements []statement
	newline    string
	newer      bool // it says that it is in a later format than this build's
}

// A statement is a run of comments, a heading or a "name = value".
type statement struct {
	piece
	line     int
	repaired bool     // its text is not TOML, but its code now is
	heading  []string // the name of the table that it starts
	entries  []entry  // one, or all those of an inline table
}

// An entry is one value with its full name.
type entry struct {
	name    []string
	key     string // the name as fields are looked up, or "" for one in some other table
	value   Value
	inline  bool // it is inside { }
	garbled bool // it was not UTF-8
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// parse fails past a limit, and at a line that is no statement, unless a later version wrote it.
func parse(text string, version int) (*document, error) {
	if strings.ContainsRune(text, 0) {
		return nil, textfile.Damage(words.FileNotUTF8)
	}
	doc := &document{newline: "\n"}
	if strings.Contains(text, "\r\n") {
		doc.newline = "\r\n"
	}
	var spent budget
	var table []string
	var stray error
	for rest, line := lineEndings.Replace(text), 1; rest != ""; {
		s := statement{line: line}
		if comments := leadingComments(rest); comments != "" {
			s.text = strings.TrimSuffix(comments, "\n")
		} else {
			p, leftOpen := cut(rest)
			if err := spent.spend(p, leftOpen, line); err != nil {
				return nil, err
			}
			s.piece = p
			if !s.read(table) && stray == nil {
				stray = strayLine(s)
			}
		}
		if s.heading != nil {
			table = s.heading
		}
		doc.statements = append(doc.statements, s)
		rest, line = rest[min(len(s.text)+1, len(rest)):], line+1+strings.Count(s.text, "\n")
	}
	for _, s := range doc.statements {
		for _, e := range s.entries {
			if e.key == versionName {
				_, doc.newer = e.value.WholeNumber(version+1, math.MaxInt32)
			}
		}
	}
	if stray != nil && !doc.newer {
		return nil, stray
	}
	return doc, nil
}

func leadingComments(text string) string {
	length := 0
	for line := range strings.Lines(text) {
		if !isComment(line) {
			break
		}
		length += len(line)
	}
	return text[:length]
}

func strayLine(s statement) error {
	if !utf8.ValidString(s.code) {
		return textfile.Damage(words.FileNotUTF8)
	}
	return textfile.Damage(words.FileStrayLine(s.line))
}

// read has the library decode the statement, after a repair if it needs one.
func (s *statement) read(table []string) (ok bool) {
	garbled := !utf8.ValidString(s.code)
	var tree map[string]toml.Primitive
	found, err := toml.Decode(s.code, &tree)
	if err != nil || len(tree) == 0 {
		s.code, s.repaired = strings.ToValidUTF8(s.code, "?"), true
		s.piece, ok = repair(s.piece)
		if !ok {
			return false
		}
		found, err = toml.Decode(s.code, &tree)
		if err != nil {
			return false
		}
	}
	if strings.HasPrefix(strings.TrimSpace(s.code), "[") {
		s.heading = found.Keys()[0]
		return true
	}
	s.entries = entriesOf(&found, tree, table)
	for i := range s.entries {
		s.entries[i].garbled, s.entries[i].inline = garbled, strings.HasPrefix(s.code[s.valueAt:], "{")
	}
	return true
}

// entriesOf flattens tables, so that a heading, a dotted name and an inline table all read alike.
func entriesOf(found *toml.MetaData, table map[string]toml.Primitive, tableName []string) (all []entry) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		e := newEntry(append(slices.Clip(tableName), key))
		var inner map[string]toml.Primitive
		var one item
		var list []item
		switch {
		case found.PrimitiveDecode(table[key], &inner) == nil && len(inner) > 0:
			all = append(all, entriesOf(found, inner, e.name)...)
			continue
		case found.PrimitiveDecode(table[key], &list) == nil:
			for _, it := range list {
				e.value = append(e.value, string(it))
			}
		case found.PrimitiveDecode(table[key], &one) == nil:
			e.value = Value{string(one)}
		}
		all = append(all, e)
	}
	return all
}

// An item is any one TOML string, number or truth value, as text.
type item string

// UnmarshalText implements encoding.TextUnmarshaler.
func (i *item) UnmarshalText(text []byte) error {
	*i = item(text)
	return nil
}

func isTOML(text string) bool {
	_, err := toml.Decode(text, &struct{}{})
	return err == nil
}

// People add these headings to mirror the tabs of Settings or the Lab. They mean nothing.
var tabHeadings = strings.Fields("settings motion sound audio controls display remembered match feel myfeel coin squash hitstop shake particles")

// newEntry drops such headings from the name.
func newEntry(name []string) entry {
	for len(name) > 1 && slices.Contains(tabHeadings, fold(name[0])) {
		name = name[1:]
	}
	if len(name) > 1 {
		return entry{name: name}
	}
	return entry{name: name, key: fold(name[0])}
}

var nameNoise = strings.NewReplacer("_", "", "-", "", `"`, "", "'", "", "“", "", "”", "")

// fold makes "Reduced Motion", reduced-motion and reducedMotion one name.
func fold(name string) string { return nameNoise.Replace(Plain(name)) }
