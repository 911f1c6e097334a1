package lab

import (
	"go/scanner"
	"go/token"
	"strings"

	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A kind of token has one colour.
type kind int

const (
	plain kind = iota
	keyword
	value
	library // a package's name
	member  // what follows one, or a method
	comment
)

// A codeToken is one token, and the blank before it.
type codeToken struct {
	text    string
	kind    kind
	blank   float32 // in ems
	changed bool
}

type line struct {
	tokens  []codeToken
	changed bool
}

// A listing draws a few lines of Go in colour, and points out what has just changed in them.
type listing struct{ lines []line }

// Set replaces the code. Where it has as many lines as before, what differs is pointed out until the next change.
func (l *listing) Set(source []string) {
	before := l.lines
	l.lines = make([]line, len(source))
	anyChanged := false
	for i, text := range source {
		l.lines[i].tokens = scan(text)
		if len(before) == len(source) {
			l.lines[i].compare(before[i])
			anyChanged = anyChanged || l.lines[i].changed
		}
	}
	if len(before) == len(source) && !anyChanged {
		l.lines = before
	}
}

func (l *line) compare(before line) {
	l.changed = len(l.tokens) != len(before.tokens)
	if l.changed {
		return
	}
	for i := range l.tokens {
		l.tokens[i].changed = l.tokens[i].text != before.tokens[i].text
		l.changed = l.changed || l.tokens[i].changed
	}
}

func scan(text string) (tokens []codeToken) {
	const space, tab = 0.42, 1.6
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), nil, scanner.ScanComments)
	end, previous := 0, token.ILLEGAL
	for {
		position, t, literal := s.Scan()
		if t == token.EOF {
			return tokens
		}
		if literal == "\n" { // a semicolon that nobody typed
			continue
		}
		if literal == "" {
			literal = t.String()
		}
		start := file.Offset(position)
		blank := space*float32(strings.Count(text[end:start], " ")) + tab*float32(strings.Count(text[end:start], "\t"))
		tokens = append(tokens, codeToken{text: literal, kind: kindOf(t, literal, previous), blank: blank})
		end, previous = start+len(literal), t
	}
}

func kindOf(t token.Token, literal string, previous token.Token) kind {
	switch {
	case t == token.COMMENT:
		return comment
	case t.IsKeyword():
		return keyword
	case t == token.IDENT && (literal == "juice" || literal == "audio"):
		return library
	case t == token.IDENT && previous == token.PERIOD:
		return member
	case t.IsLiteral() && t != token.IDENT, literal == "true", literal == "false":
		return value
	}
	return plain
}

// tracking keeps dots and brackets apart, which the font sets tighter than code can be read.
const tracking = 0.05

// Draw sets the code from the top of an area, as large as fits.
func (l *listing) Draw(p *ui.Painter, area draw.Rect) {
	const largest, leading = 20, 1.22
	pitch := min(area.H/float32(len(l.lines)), 1.35*largest)
	size := min(largest, pitch/leading)
	for _, line := range l.lines {
		size = min(size, area.W/line.width(p.Font))
	}
	colors := [...]draw.Color{
		plain: p.Tile, keyword: p.Seats[2].Bright, value: p.Seats[0].Bright, library: p.Seats[1].Bright, member: p.Seats[3].Bright, comment: p.Quiet,
	}
	for i, line := range l.lines {
		at := draw.Vec{X: area.X, Y: area.Y + pitch*(float32(i)+0.5)}
		if line.changed {
			p.Disc(at.Sub(draw.Vec{X: 11}), 4, colors[value])
		}
		for _, w := range line.tokens {
			at.X += (w.blank + tracking) * size
			width := p.Font.Width(w.text, size)
			p.Text(at, w.text, draw.Style{Size: size, Color: colors[w.kind], Align: draw.AlignLeft})
			if w.changed {
				p.Line(at.Add(draw.Vec{Y: 0.56 * size}), at.Add(draw.Vec{X: width, Y: 0.56 * size}), 2.5, colors[w.kind])
			}
			at.X += width
		}
	}
}

// width is in ems.
func (l *line) width(font *draw.Font) (ems float32) {
	for _, w := range l.tokens {
		ems += w.blank + tracking + font.Width(w.text, 1)
	}
	return ems
}
