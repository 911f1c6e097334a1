// Package po reads and writes gettext catalogues, the format that translators' tools know.
package po

import (
	"fmt"
	"strconv"
	"strings"
)

// An Entry is one message. The entry with no ID is the file's header.
type Entry struct {
	Notes               []string // for the translator; Parse leaves them out
	Remarks             []string // by the translator, each with its "#"
	Fuzzy               bool     // the translator is not sure of it yet
	Context, ID, Plural string
	Forms               []string // the translation, or one for each plural form
}

// Key is the entry's ID, after its context and a bar if it has one.
func (e Entry) Key() string {
	if e.Context == "" {
		return e.ID
	}
	return e.Context + "|" + e.ID
}

// Parse reads a catalogue. A byte order mark, CRLF and blank lines make no difference.
func Parse(text string) ([]Entry, error) {
	var p parser
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		number++
		err := p.read(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if p.field != nil && p.entry.Forms == nil {
		return nil, fmt.Errorf("line %d: the last message has no msgstr", number)
	}
	p.finish()
	return p.entries, nil
}

type parser struct {
	entries []Entry
	entry   Entry
	field   *string // the one that a bare string continues
}

func (p *parser) finish() {
	if p.entry.Forms != nil {
		p.entries, p.entry, p.field = append(p.entries, p.entry), Entry{}, nil
	}
}

func (p *parser) read(line string) error {
	if line == "" {
		return nil
	}
	if line[0] == '#' {
		p.comment(line)
		return nil
	}
	keyword, _, _ := strings.Cut(line, `"`)
	value, err := strconv.Unquote(line[len(keyword):])
	if err != nil {
		return fmt.Errorf("%.40q needs its text in one pair of quotes", line)
	}
	err = p.open(strings.TrimSpace(keyword))
	if err == nil {
		*p.field += value
	}
	return err
}

func (p *parser) comment(line string) {
	p.finish()
	switch {
	case strings.HasPrefix(line, "#~"): // an obsolete entry, which takes its comments with it
		p.entry = Entry{}
	case strings.HasPrefix(line, "#,"):
		p.entry.Fuzzy = strings.Contains(line, "fuzzy")
	case strings.HasPrefix(line, "# "):
		p.entry.Remarks = append(p.entry.Remarks, line)
	}
}

// open picks the field that a keyword starts.
func (p *parser) open(keyword string) error {
	switch {
	case keyword == "" && p.field != nil:
	case keyword == "msgctxt":
		p.finish()
		p.field = &p.entry.Context
	case keyword == "msgid" && p.field != &p.entry.ID:
		p.finish()
		p.field = &p.entry.ID
	case keyword == "msgid_plural":
		p.field = &p.entry.Plural
	case keyword == "msgstr" && p.entry.Forms == nil, keyword == "msgstr["+strconv.Itoa(len(p.entry.Forms))+"]":
		p.entry.Forms = append(p.entry.Forms, "")
		p.field = &p.entry.Forms[len(p.entry.Forms)-1]
	default:
		return fmt.Errorf("%.40q does not belong here", keyword)
	}
	return nil
}

// Format writes a catalogue.
func Format(entries []Entry) string {
	var lines []string
	for _, e := range entries {
		lines = append(lines, e.Remarks...)
		for _, note := range e.Notes {
			lines = append(lines, "#. "+note)
		}
		if e.Fuzzy {
			lines = append(lines, "#, fuzzy")
		}
		if e.Context != "" {
			lines = append(lines, "msgctxt "+quote(e.Context))
		}
		lines = append(lines, "msgid "+quote(e.ID))
		if e.Plural == "" {
			lines = append(lines, "msgstr "+quote(e.Forms[0]), "")
			continue
		}
		lines = append(lines, "msgid_plural "+quote(e.Plural))
		for i, form := range e.Forms {
			lines = append(lines, fmt.Sprintf("msgstr[%d] %s", i, quote(form)))
		}
		lines = append(lines, "")
	}
	return strings.Join(lines, "\n")
}

// Gettext knows fewer escapes than Go does.
var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`, "\r", `\r`, "\n", "\\n\"\n\"")

func quote(text string) string { return strings.TrimSuffix(`"`+escapes.Replace(text)+`"`, "\n\"\"") }
