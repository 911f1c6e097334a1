// Package snippet writes out an effect as code, with a feel's numbers in it: a whole Go program,
// the few lines of it that matter, and the same effect for the web.
package snippet

import (
	"embed"
	"strings"
	"text/template"
	"time"

	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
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

var templates = template.Must(template.New("").Funcs(functions).ParseFS(files, "templates/*"))

type values struct {
	Subject
	*effects.Figures
	AtPress, EachFrame words.Text
}

// Write is the code for a subject.
func Write(subject Subject, figures *effects.Figures) Snippet {
	name, v := subject.Technique, values{subject, figures, words.LabAtThePress, words.LabInEachFrame}
	s := Snippet{File: name + ".go"}
	s.Program, s.Lines = unmarked(execute(s.File+".tmpl", v))
	switch {
	case templates.Lookup(name+".css") != nil:
		s.Web, s.WebCode = CSS, execute(name+".css", v)
	case templates.Lookup(name+".js") != nil:
		s.Web, s.WebCode = WebAudio, execute(name+".js", v)
	}
	return s
}

func execute(name string, v values) string {
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, name, v)
	if err != nil {
		panic(err) // the templates are part of the program
	}
	return strings.ReplaceAll(text.String(), "\r", "") // which a checkout on Windows may have added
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
