package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"

	"numberhunt/internal/text/letters"
)

// A run is a stretch of text with one font, script and direction.
type run struct {
	start, end int // in runes
	letters    int
	face       *face // nil while it is being looked for
	script     language.Script
	level      int // in Unicode's bidirectional algorithm: odd is right to left
}

// itemize cuts a line into runs, and puts them in order from left to right.
func (s *Setter) itemize(text string) (runes []rune, runs []run) {
	text = strings.Map(breakAsSpace, text)
	runes = []rune(text)
	levels, han, start := embeddingLevels(runes), s.hanFace(text), 0
	for _, piece := range pieces(text) {
		script, pieceFace := pieceScript(piece), s.faceFor(piece, text, han)
		for _, letter := range letters.Split(piece) {
			next := run{start, start + utf8.RuneCountInString(letter), 1, pieceFace, script, levels[start]}
			if len(runs) == 0 || !runs[len(runs)-1].absorb(next) {
				runs = append(runs, next)
			}
			start = next.end
		}
	}
	reorder(runs)
	return runes, runs
}

func breakAsSpace(r rune) rune {
	if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}

// absorb takes in the run that follows, if the two can be shaped as one.
func (r *run) absorb(next run) bool {
	if r.face != next.face || r.level != next.level || r.script != next.script && r.script.Strong() && next.script.Strong() {
		return false
	}
	if next.script.Strong() {
		r.script = next.script
	}
	r.end, r.letters = next.end, r.letters+next.letters
	return true
}

// pieces are the parts of a text that must each come from one font: a letter with its accents, or a joined Arabic word.
func pieces(text string) (all []string) {
	for _, letter := range letters.Split(text) {
		if last := len(all) - 1; last >= 0 && pieceScript(letter) == language.Arabic && pieceScript(all[last]) == language.Arabic {
			all[last] += letter
		} else {
			all = append(all, letter)
		}
	}
	return all
}

func pieceScript(piece string) language.Script {
	for _, r := range piece {
		if script := language.LookupScript(r); script.Strong() {
			return script
		}
	}
	return language.Common
}

// embeddingLevels has a level for each rune. The first letter outside any isolate gives the line its direction.
//
// The library's runs merge neighbouring levels of one direction, which would put "2" on the wrong side of a Hebrew
// name that ends with it. So each isolate is taken by itself, and unisolatedLevels parts a number from what follows.
func embeddingLevels(runes []rune) []int {
	start := len(runes) // of what is inside the last isolate, which can hold no other
	for start > 0 && letters.IsolateDepth(runes[start-1]) <= 0 {
		start--
	}
	if start == 0 {
		return unisolatedLevels(runes)
	}
	end := start
	for end < len(runes) && letters.IsolateDepth(runes[end]) == 0 {
		end++
	}
	const neutral = '\uFFFC'
	around := slices.Concat(runes[:start-1], []rune{neutral}, runes[end:])
	if end < len(runes) {
		around[start] = neutral
	}
	levels, inside := embeddingLevels(around), unisolatedLevels(runes[start:end])
	for i := range inside {
		inside[i] += levels[start-1] + levels[start-1]%2
	}
	return slices.Insert(levels, start, inside...)
}

var leadingNumber = regexp.MustCompile(`^\PL*\p{Nd}[%°\p{Sc}]*`)

func unisolatedLevels(runes []rune) (levels []int) {
	runs, leftward := new(bidi.Paragraph).Segment(runes, bidi.Neutral), letters.RunsLeftward(string(runes))
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		raised := run.End - run.Start
		if run.Level == 2 && !leftward { // a number after words that run from right to left
			raised = utf8.RuneCountInString(leadingNumber.FindString(string(runes[run.Start:run.End])))
		}
		levels = append(levels, slices.Repeat([]int{int(run.Level)}, raised)...)
		levels = append(levels, make([]int, run.End-len(levels))...)
	}
	for i, r := range runes {
		if r >= '\u0660' && r <= '\u0669' { // Arabic's own digits are raised after any words
			levels[i] = 2
		}
	}
	return levels
}

// reorder is rule L2 of the bidirectional algorithm: from the highest level down, it reverses each stretch at or above it.
func reorder(runs []run) {
	highest := 0
	for _, r := range runs {
		highest = max(highest, r.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
