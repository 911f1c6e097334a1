// Package tomlfile reads and saves the TOML files that players edit.
//
// The TOML library reads each statement, after a small repair step for what
// people type by hand. A save rewrites only what it must, and keeps comments.
package tomlfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"numberhunt/internal/text/words"
)

const (
	versionName  = "version"
	mostWarnings = 20
)

// A Format is one kind of file. It holds the plain value S.
type Format[S comparable] struct {
	Name     string
	Version  int // the newest that this build may write to
	Preamble string
	Fields   []Field[S]
	Defaults func() S
	// Reconcile, if set, mends values that clash. It gets the line that set each field.
	Reconcile func(s *S, lines map[string]int) (warnings []words.Notice)
	// Merge, if set, lays the game's changes over the file in place of copying each changed field.
	Merge func(onDisk, saved, wanted S) S

	// OnRequest is for a Save button: there is no file until the first save,
	// and after each one the file reads as the screen does, whatever it held.
	OnRequest bool
	Unsaved   func(why error) words.Notice
}

// A Field ties a name in the file to a part of S.
type Field[S comparable] struct {
	Name string
	Help string // comment lines above it; after a blank line if it starts with one
	Codec[S]
}

// Encode writes a complete, commented file.
func (ft *Format[S]) Encode(value S) string {
	var file strings.Builder
	fmt.Fprintf(&file, "%s%s = %d\n", ft.Preamble, versionName, ft.Version)
	for _, f := range ft.Fields {
		if f.Help != "" {
			file.WriteString(f.Help + "\n")
		}
		fmt.Fprintf(&file, "%s = %s\n", f.Name, f.Write(&value))
	}
	return file.String()
}

// field finds the one that an entry names. The version counts as a field that holds nothing.
func (ft *Format[S]) field(e entry) (_ Field[S], found bool) {
	if e.key == versionName {
		version := Number(func(*S) *int { return new(ft.Version) }, 1, math.MaxInt32)
		return Field[S]{Name: versionName, Codec: version}, true
	}
	if i := slices.IndexFunc(ft.Fields, func(f Field[S]) bool { return strings.ReplaceAll(f.Name, "_", "") == e.key }); i >= 0 {
		return ft.Fields[i], true
	}
	return Field[S]{}, false
}

// A reading is what a document says.
type reading[S comparable] struct {
	*document
	value    S
	literal  S              // before Reconcile
	lines    map[string]int // where each field got its value
	warnings []words.Notice
}

// read gives whatever it cannot use its default and a warning.
func (ft *Format[S]) read(text string) (*reading[S], error) {
	doc, err := parse(text, ft.Version)
	if err != nil {
		return nil, err
	}
	r := &reading[S]{document: doc, literal: ft.Defaults(), lines: map[string]int{}}
	for _, s := range doc.statements {
		for _, e := range s.entries {
			if warning := ft.readEntry(r, e, s.line); warning != (words.Notice{}) {
				r.warnings = append(r.warnings, warning)
			}
		}
	}
	if extra := len(r.warnings) - mostWarnings; extra > 0 {
		r.warnings = append(r.warnings[:mostWarnings], words.FileMoreProblems(ft.Name, extra))
	}
	r.value = r.literal
	if ft.Reconcile != nil {
		r.warnings = append(r.warnings, ft.Reconcile(&r.value, r.lines)...)
	}
	if doc.newer {
		r.warnings = append(r.warnings, words.FileIsNewer(ft.Name))
	}
	return r, nil
}

func (ft *Format[S]) readEntry(r *reading[S], e entry, line int) (warning words.Notice) {
	f, known := ft.field(e)
	at := words.FileLine{File: ft.Name, Number: line, Name: f.Name, Value: Excerpt(strings.Join(e.value, ", "))}
	if !known {
		at.Name = Excerpt(strings.Join(e.name, "."))
	}
	switch {
	case !known && r.newer:
		return words.Notice{}
	case e.garbled:
		return at.NotUTF8()
	case len(e.name) > 1:
		return at.UnderHeading()
	case !known:
		return at.Unknown()
	}
	before, earlier := r.literal, r.lines[f.Name]
	if warning := f.Read(&r.literal, e.value, at); warning != (words.Notice{}) {
		return warning
	}
	r.lines[f.Name] = line
	if earlier > 0 && r.literal != before {
		return at.AlsoSetOn(earlier)
	}
	return words.Notice{}
}

func (f Field[S]) differs(a, b *S) bool { return *a != *b && f.Write(a) != f.Write(b) }

// copy goes by way of the file's spelling, which every codec reads back.
func (f Field[S]) copy(to *S, from S) {
	s := statement{piece: piece{code: "value = " + f.Write(&from)}}
	if s.read(nil) {
		_ = f.Read(to, s.entries[0].value, words.FileLine{})
	}
}
