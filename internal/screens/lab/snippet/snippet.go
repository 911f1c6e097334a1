// Package snippet writes out an effect as code, with a feel's numbers in it: a whole Go program,
// the few lines of it that matter, and the same effect for the web.
package snippet

import (
	"embed"
	"os"
	"strings"
	"time"

	"numberhunt/internal/effects"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Subject is what a station is showing, apart from the feel. Each technique reads the fields that it needs.
type Subject struct {
	Technique string // the name of its templates
	Streak    int
	Hold      time.Duration
	Shake     juice.Shake
	Seed      uint64  // of a burst
	Chain     int     // its tiles
	Pitch     float32 // from one tile to the next

	Lamp             draw.Rect
	Rest, Hue, Light draw.Color    // a lamp's own colour, and those that a press gives it; clear for one that is off
	Beat             time.Duration // between presses
}

// Web is the kind of code that a browser needs for an effect.
type Web int

// The kinds.
const (
	NoWeb Web = iota
	CSS
	WebAudio
)

// Snippet is one effect as code.
type Snippet struct {
	File    string // the name to save the program under
	Program string
	Lines   []string // of the program, to show
	Web     Web
	WebCode string
}

// In a program's template, a line that starts with shownMark is also shown.
const shownMark = ">"

//go:embed templates
var files embed.FS

// Write is the code for a subject.
func Write(subject Subject, figures *effects.Figures) Snippet {
	name, b := subject.Technique, blanksFor(subject, figures)
	b["how"] = b.fill("how.txt")
	s := Snippet{File: name + ".go"}
	s.Program, s.Lines = unmarked(b.fill(s.File + ".tmpl"))
	switch css, script := b.fill(name+".css"), b.fill(name+".js"); {
	case css != "":
		s.Web, s.WebCode = CSS, css
	case script != "" && figures.Voicing.NoDucking:
		s.Web, s.WebCode = WebAudio, script
	case script != "":
		s.Web, s.WebCode = WebAudio, script+b.fill("ducking.js")
	}
	return s
}

// fill is a template with each ${blank} filled in, or empty if there is no such template.
// With text/template the linker would keep every method in the program, which adds a megabyte to each download.
func (b blanks) fill(name string) string {
	text, _ := files.ReadFile("templates/" + name)
	return os.Expand(strings.ReplaceAll(string(text), "\r", ""), func(blank string) string { // a checkout on Windows may add those
		value, found := b[blank]
		if !found {
			panic(name + " has no value for " + blank) // the templates are part of the program
		}
		return value
	})
}

// unmarked picks out the shown lines. Each run of them loses the indent of its first.
func unmarked(marked string) (program string, shown []string) {
	var whole strings.Builder
	indent, inRun := "", false
	for line := range strings.Lines(marked) {
		line, isShown := strings.CutPrefix(line, shownMark)
		whole.WriteString(line)
		if isShown && !inRun {
			indent = strings.TrimSuffix(line, strings.TrimLeft(line, "\t"))
		}
		inRun = isShown
		if isShown {
			shown = append(shown, strings.TrimSuffix(strings.TrimPrefix(line, indent), "\n"))
		}
	}
	return whole.String(), shown
}
