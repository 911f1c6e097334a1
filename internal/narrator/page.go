package narrator

import (
	"bytes"
	"hash/maphash"
	"math"
	"slices"
	"strings"
	"unicode"

	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

// A page is a screen's words that are on no control, and which of them have been read. Looking at one allocates nothing.
type page struct {
	script       ui.Script
	rows, before []row
	loose        []ui.ScriptLine
	text         []byte
}

// A row is labels that were drawn one after another at one height, such as a caption and its figure.
type row struct {
	text   []byte
	key    uint64 // stands for the text in the next look, which overwrites it
	size   float32
	looks  int // that it has been through unchanged
	isRead bool
}

const headingSize = 36 // at least

var seed = maphash.MakeSeed()

func (p *page) forget() { p.rows = p.rows[:0] }

func (p *page) gather(controls ui.Controls) {
	p.findLoose(controls)
	p.rows, p.before, p.text = p.before[:0], p.rows, p.text[:0]
	for rest := p.loose; len(rest) > 0; {
		lines := firstRow(rest)
		if rest = rest[len(lines):]; isAxis(lines) {
			continue
		}
		start := len(p.text)
		for i, line := range lines {
			if i > 0 && bytes.Equal(line.Text, lines[i-1].Text) && hasLetters(line.Text) {
				continue
			}
			p.text = append(append(p.text, line.Text...), ", "...)
		}
		r := row{text: p.text[start : len(p.text)-len(", ")], key: maphash.Bytes(seed, p.text[start:]), size: lines[0].Size}
		if i := slices.IndexFunc(p.before, func(old row) bool { return old.key == r.key }); i >= 0 {
			r.looks, r.isRead = p.before[i].looks+1, p.before[i].isRead
			p.before = slices.Delete(p.before, i, i+1) // so that a second row with the same words is news
		}
		p.rows = append(p.rows, r)
	}
}

func firstRow(lines []ui.ScriptLine) []ui.ScriptLine {
	const sameHeight = 6
	count, first := 1, lines[0]
	for count < len(lines) && first.Size < headingSize && math.Abs(float64(lines[count].At.Y-first.At.Y)) < sameHeight {
		count++
	}
	return lines[:count]
}

// isAxis reports a row of amounts along a chart.
func isAxis(lines []ui.ScriptLine) bool {
	return len(lines) > 4 && !slices.ContainsFunc(lines, func(l ui.ScriptLine) bool { return !unicode.IsDigit(rune(l.Text[0])) })
}

// findLoose leaves out a run of bare figures, which is a board.
func (p *page) findLoose(controls ui.Controls) {
	const longestRun = 2
	run := 0
	p.loose = p.loose[:0]
	for _, line := range p.script.Lines {
		if _, isOnControl := controls.At(line.At); isOnControl || !bytes.ContainsFunc(line.Text, isSpoken) {
			continue
		}
		if run++; hasLetters(line.Text) {
			run = 0
		}
		switch {
		case run <= longestRun:
			p.loose = append(p.loose, line)
		case run == longestRun+1:
			p.loose = p.loose[:len(p.loose)-longestRun]
		}
	}
}

func isSpoken(letter rune) bool { return unicode.IsLetter(letter) || unicode.IsNumber(letter) }

func hasLetters(text []byte) bool { return bytes.ContainsFunc(text, unicode.IsLetter) }

// takeHeading is the largest words, if any are large.
func (p *page) takeHeading() string {
	var heading *row
	for i := range p.rows {
		if r := &p.rows[i]; r.size >= headingSize && hasLetters(r.text) && (heading == nil || r.size > heading.size) {
			heading = r
		}
	}
	if heading == nil {
		return ""
	}
	heading.isRead = true
	return string(heading.text)
}

// isStill reports whether every row has stood for so many looks.
func (p *page) isStill(looks int) bool {
	return !slices.ContainsFunc(p.rows, func(r row) bool { return r.looks < looks })
}

// takeNews is the unread rows that have stood for a range of looks.
func (p *page) takeNews(least, most int) string {
	var news []string
	for i := range p.rows {
		if r := &p.rows[i]; !r.isRead && least <= r.looks && r.looks <= most {
			r.isRead, news = true, append(news, string(r.text))
		}
	}
	return words.InTurn(news...)
}

// wordsOn is what is drawn on a control besides its label and values: a note, a blurb or a shortcut.
func (p *page) wordsOn(c ui.Control) (found []string) {
	var keys []string
	for _, line := range p.script.Lines {
		switch text := string(line.Text); {
		case !c.Rect.Contains(line.At), text == c.Label, text == words.SignName(c.Value), slices.Contains(c.Options, text):
		case line.IsKey && c.Role == ui.Button:
			keys = append(keys, words.Shortcut(text))
		case hasLetters(line.Text) && !strings.Contains(c.Value, text):
			found = append(found, text)
		}
	}
	return append(found, keys...)
}
