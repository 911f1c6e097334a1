package store

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

// A document is a settings file cut into statements. A TOML parser gives up on
// a whole file at one unquoted word; given one value at a time, it loses only that.
type document struct {
	text       string
	statements []statement
	newer      bool // it says that it is in a later format than this build's
	topEnd     int  // where the first [table] starts, or the end of the text
}

// A statement is one "name = value".
type statement struct {
	line     int
	name     string // as typed, after its table's name if it is in one
	from, to int    // the value's place in the text
}

// longestValue bounds the search for the end of a list or string that was never closed.
const longestValue = 1024

var (
	otherComment  = regexp.MustCompile(`\s(;|//).*`)
	tableLine     = regexp.MustCompile(`^\[\[?([^\[\]]+)\]\]?\s*(#.*)?$`)
	statementHead = regexp.MustCompile(`^[\s\p{Zs}]*([\pL\pN_"'“”][\pL\pN_"'“”. -]*?)[\t\p{Zs}]*[=:][\t\p{Zs}]*`)
)

// A file is read before the window opens, so its work is bounded. The game's own has about 55.
const mostStatements = 2000

// parseDocument fails at a line that is no statement, table, comment or blank,
// unless a later version than this one wrote it.
func parseDocument(text string, version int) (*document, error) {
	doc, table := &document{text: text, topEnd: len(text)}, ""
	stray := 0
	for at, number := 0, 1; at < len(text); number++ {
		line := text[at:lineEnd(text, at)]
		trimmed, last := strings.TrimSpace(line), at
		if head := statementHead.FindStringSubmatch(line); head != nil {
			if len(doc.statements) == mostStatements {
				return nil, fmt.Errorf("it has over %d settings", mostStatements)
			}
			from := at + len(head[0])
			last = from + valueLength(text[from:])
			doc.statements = append(doc.statements, statement{number, table + head[1], from, last})
			number += strings.Count(text[from:last], "\n")
		} else if header := tableLine.FindStringSubmatch(trimmed); header != nil {
			table, doc.topEnd = tablePrefix(header[1]), min(doc.topEnd, at)
		} else if stray == 0 && !isCommentOrBlank(trimmed) {
			stray = number
		}
		at = lineEnd(text, last)
		if strings.HasPrefix(text[at:], "\r\n") {
			at++
		}
		at++
	}
	if s, ok := doc.find("version"); ok {
		_, doc.newer = doc.value(s).wholeNumber(version+1, math.MaxInt32)
	}
	if stray > 0 && !doc.newer {
		return nil, fmt.Errorf("line %d is not a setting or a # comment", stray)
	}
	return doc, nil
}

// tablePrefix is empty for the headings that people add to mirror the tabs of Settings or the Lab.
func tablePrefix(heading string) string {
	switch heading = plain(heading); heading {
	case "settings", "motion", "sound", "audio", "controls", "display", "match",
		"feel", "myfeel", "coin", "squash", "hitstop", "shake", "particles":
		return ""
	}
	return excerptText(heading) + "."
}

func lineEnd(text string, from int) int {
	if i := strings.IndexAny(text[from:], "\r\n"); i >= 0 {
		return from + i
	}
	return len(text)
}

// isCommentOrBlank also passes the fence that comes along when settings are pasted from a chat.
func isCommentOrBlank(line string) bool {
	return line == "" || line[0] == '#' || line[0] == ';' || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// valueToken matches brackets, the ends of values, and the strings that can hide them.
var valueToken = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(?:[^"\\\r\n]|\\[^\r\n])*"|'[^'\r\n]*'|#[^\r\n]*|[\[\]{}=\r\n]`)

// valueLength measures the value that starts the text, without a comment after it.
// Only a list or string that is properly closed can run past its own line.
func valueLength(text string) int {
	window, ownEnd := text[:min(len(text), longestValue)], lineEnd(text, 0)
	trimmed := func(end int) int { return len(strings.TrimRight(text[:end], " \t")) }
	lists, tables, at := 0, 0, 0
	for token := valueToken.FindStringIndex(window); token != nil; token = valueToken.FindStringIndex(window[at:]) {
		start := at + token[0]
		at += token[1]
		switch window[start] {
		case '[':
			lists++
		case ']':
			lists--
		case '{':
			tables++
		case '}':
			tables--
		case '=':
			if tables <= 0 && start > ownEnd {
				return trimmed(ownEnd) // the next statement: this list was left open
			}
		case '#', '\r', '\n':
			if lists <= 0 && tables <= 0 {
				return trimmed(start)
			}
			ownEnd = min(ownEnd, start)
		}
	}
	if lists == 0 && tables == 0 && len(window) == len(text) {
		return trimmed(len(text))
	}
	return trimmed(ownEnd)
}

func (d *document) raw(s statement) string { return d.text[s.from:s.to] }

// value reads a statement as TOML, or else as the bare words that someone typed.
func (d *document) value(s statement) value {
	source := "v = " + d.raw(s)
	if len(source) > longestValue {
		return nil
	}
	var one struct{ V item }
	var list struct{ V []item }
	if _, err := toml.Decode(source, &list); err == nil {
		items := make(value, len(list.V))
		for i, it := range list.V {
			items[i] = string(it)
		}
		return items
	}
	if _, err := toml.Decode(source, &one); err == nil {
		return value{string(one.V)}
	}
	return bareValue(d.raw(s))
}

// bareValue forgives missing, curly or unclosed quotes, also inside a list.
func bareValue(raw string) value {
	raw = otherComment.ReplaceAllString(raw, "")
	words := value{raw}
	switch {
	case strings.HasPrefix(raw, "{"):
		return nil
	case strings.HasPrefix(raw, "[") && strings.HasSuffix(raw, "]"):
		words = strings.Split(raw[1:len(raw)-1], ",")
	}
	for i, word := range words {
		if word = strings.TrimSpace(word); len(word) > 1 { // alone, such a mark is a key's name
			word = strings.Trim(strings.TrimRight(word, ",;"), `"'“”‘’„`)
		}
		words[i] = word
	}
	return words
}

// An item is any one TOML string, number or truth value, as text.
type item string

// UnmarshalText implements encoding.TextUnmarshaler.
func (i *item) UnmarshalText(text []byte) error {
	*i = item(text)
	return nil
}

var nameNoise = strings.NewReplacer("_", "", "-", "", `"`, "", "'", "", "“", "", "”", "")

// fold makes "Reduced Motion", reduced-motion and reducedMotion one name.
func fold(name string) string { return nameNoise.Replace(plain(name)) }

// excerpt is text from the file, made short and safe to show on one line.
func excerpt(text string) string { return fmt.Sprintf("%q", excerptText(strings.Trim(text, `"`))) }

func excerptText(text string) string { return fmt.Sprintf("%.40s", text) }
