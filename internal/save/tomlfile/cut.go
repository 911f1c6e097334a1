package tomlfile

import (
	"cmp"
	"strings"

	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// A file is read before the window opens, and the library's work grows faster than
// a name's depth. These limits keep it short.
const (
	mostSettings = 2000  // with the headings
	mostItems    = 20000 // with the comments among them
	mostLeftOpen = 20
	deepest      = 32  // dots in a name, and lists and tables within each other
	longestName  = 500 // bytes, with the names of the inline tables around it
)

const largestFile textfile.Megabytes = 1

// A piece is one line of a file, or the lines of one value that runs over several.
type piece struct {
	text    string
	code    string   // the text without its comments
	valueAt int      // where the value starts, in both
	inner   []string // the comments between the lines of the value
	tail    string   // the last comment, with the space before it
	size
}

// size is what the limits measure.
type size struct{ settings, items, depth, name int }

// cut takes the piece that starts the text. It only finds where that ends: the
// library reads it. leftOpen is a value that ran on to the end of the file.
func cut(text string) (p piece, leftOpen bool) {
	p, end := scan(text)
	if end == atLineEnd {
		return p, false
	}
	line, _, _ := strings.Cut(text, "\n")
	p, _ = scan(line)
	return p, end == atOpenEnd
}

type ending int

const (
	atLineEnd ending = iota
	atOpenEnd
	atNextSetting // inside a list, which shows that the list was never closed
)

// A level is a place in the tree of names and brackets.
type level struct {
	depth, name int
	inTable     bool
}

func scan(text string) (p piece, end ending) {
	var code strings.Builder
	var open []level // the brackets around this point
	var outer, here level
	at, copied, nameAt, dots, laterLine := 0, 0, 0, 0, false
	for ; at < len(text) && (text[at] != '\n' || len(open) > 0) && p.items <= mostItems; at++ {
		switch text[at] {
		case '"', '\'':
			length, closed := quoted(text[at:])
			if !closed && at+length == len(text) {
				end = atOpenEnd
			}
			if comment := strings.IndexByte(text[at:at+length], '#'); !closed && comment > 0 {
				length = comment // the mark was an apostrophe
			}
			at += length - 1
		case '#':
			comment, _, _ := strings.Cut(text[at:], "\n")
			code.WriteString(text[copied:at])
			p.inner, copied = append(p.inner, comment), at+len(comment)
			at, nameAt, p.items = copied-1, copied, p.items+1
		case '.':
			dots++
		case '=':
			if laterLine && !outer.inTable {
				return p, atNextSetting
			}
			here = level{depth: outer.depth + dots + 1, name: outer.name + len(strings.TrimSpace(text[nameAt:at]))}
			p.valueAt = cmp.Or(p.valueAt, len(text)-len(strings.TrimLeft(text[at+1:], " \t")))
			p.settings, nameAt, dots = p.settings+1, at, 0
		case '[', '{':
			open = append(open, outer)
			outer = level{here.depth + 1, here.name, text[at] == '{'}
			here, nameAt, dots, p.items = outer, at+1, 0, p.items+1
		case ']', '}':
			if p.settings == 0 { // a heading
				here = level{depth: dots + 1, name: at - nameAt}
			}
			if last := len(open) - 1; last >= 0 {
				outer, open = open[last], open[:last]
			}
		case ',':
			here, nameAt, dots, p.items = outer, at+1, 0, p.items+1
		case '\n':
			laterLine = true
		}
		p.depth, p.name = max(p.depth, here.depth), max(p.name, here.name)
	}
	code.WriteString(text[copied:at])
	p.text, p.code = text[:at], strings.TrimRight(code.String(), " \t")
	p.tail = code.String()[len(p.code):]
	if last := len(p.inner) - 1; last >= 0 && copied == at {
		p.inner, p.tail = p.inner[:last], p.tail+p.inner[last]
	}
	p.valueAt = min(p.valueAt, len(p.code))
	if len(open) > 0 && p.items <= mostItems {
		end = atOpenEnd
	}
	return p, end
}

// quoted measures the string that starts the text. One that is not closed takes all that it could.
func quoted(text string) (length int, closed bool) {
	mark := text[:1]
	if triple := strings.Repeat(mark, 3); strings.HasPrefix(text, triple) {
		mark = triple
	}
	for at := len(mark); at < len(text); at++ {
		switch {
		case text[at] == '\n' && len(mark) == 1:
			return at, false
		case text[at] == '\\' && mark[0] == '"' && !strings.HasPrefix(text[at:], "\\\n"):
			at++
		case strings.HasPrefix(text[at:], mark) && (len(mark) == 1 || !strings.HasPrefix(text[at+1:], mark)):
			return at + len(mark), true
		}
	}
	return len(text), false
}

// A budget adds up a file's pieces, and refuses the one that passes a limit.
type budget struct{ settings, items, leftOpen int }

func (b *budget) spend(p piece, leftOpen bool, line int) error {
	b.settings, b.items = b.settings+max(p.settings, 1), b.items+p.items
	if leftOpen {
		b.leftOpen++
	}
	switch {
	case p.depth > deepest:
		return textfile.Damage(words.FileTooDeep(line, deepest))
	case p.name > longestName:
		return textfile.Damage(words.FileNameTooLong(line, longestName))
	case b.settings > mostSettings:
		return textfile.Damage(words.FileTooManySettings(mostSettings))
	case b.items > mostItems:
		return textfile.Damage(words.FileTooManyItems(mostItems))
	case b.leftOpen > mostLeftOpen:
		return textfile.Damage(words.FileTooManyLeftOpen(mostLeftOpen))
	}
	return nil
}
