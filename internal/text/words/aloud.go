package words

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// InTurn joins parts so that a voice pauses after each.
func InTurn(parts ...string) (text string) {
	for _, part := range parts {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		if part == strings.ToUpper(part) && shouted.MatchString(part) { // some voices spell capitals out
			part = strings.ToLower(part)
		}
		if last, _ := utf8.DecodeLastRuneInString(text); text != "" && !strings.ContainsRune(".!?:…。！？：", last) {
			text += "."
		}
		text = strings.TrimPrefix(text+" "+part, " ")
	}
	return text
}

var shouted = regexp.MustCompile(`\p{Lu}{4}`)

// Aloud is InTurn with the screen's signs and abbreviations spelled out, as voices skip them or read their letters.
func Aloud(parts ...string) string {
	text := strings.Map(dropMarks, InTurn(parts...))
	text = amount.ReplaceAllStringFunc(text, spellUnit)
	for _, sign := range signs {
		text = sign.written.ReplaceAllString(text, places.Replace(sign.spoken.String()))
	}
	return strings.Join(strings.Fields(separator.ReplaceAllString(text, ", ")), " ")
}

// dropMarks drops those that keep a name's direction on screen, and makes each kind of space a plain one.
func dropMarks(letter rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, letter):
		return -1
	case unicode.IsSpace(letter):
		return ' '
	}
	return letter
}

var separator = regexp.MustCompile(` *[·–] *`)

var places = strings.NewReplacer("{0}", "${1}", "{1}", "${2}")

// Only a voice says these, in place of a sign.
const (
	sizeAloud   Text = "aloud: 5×5|{0} by {1}"
	factorAloud Text = "aloud: ×2|times {0}"
	scoreAloud  Text = "aloud: a score of 3–1|{0} to {1}"
	outOfAloud  Text = "aloud: 2 / 6|{0} of {1}"
	plusAloud   Text = "aloud: +2|plus {0}"
	minusAloud  Text = "aloud: −2|minus {0}"
	underAloud  Text = "aloud: < 8|under {0}"
	overAloud   Text = "aloud: > 8|over {0}"
)

var signs = [...]struct {
	written *regexp.Regexp
	spoken  Text
}{
	{regexp.MustCompile(`(\d+) ?× ?(\d+)`), sizeAloud},
	{regexp.MustCompile(`×(\d+)`), factorAloud},
	{regexp.MustCompile(`(\d+) ?– ?(\d+(?: ?– ?\d+)*)`), scoreAloud},
	{regexp.MustCompile(`(\d+) ?/ ?(\d+)`), outOfAloud},
	{regexp.MustCompile(`\B\+(\d+)`), plusAloud},
	{regexp.MustCompile(`−(\d+)`), minusAloud},
	{regexp.MustCompile(`< (\d+)`), underAloud},
	{regexp.MustCompile(`> (\d+)`), overAloud},
}

// amount is a number and the word after it.
var amount = regexp.MustCompile(`(\d+)([.,]\d+)? ?([\pL/]+)`)

func spellUnit(written string) string {
	parts := amount.FindStringSubmatch(written)
	count, _ := strconv.Atoi(parts[1])
	if parts[2] != "" {
		count = 2 // every language here gives a fraction the form that it gives two
	}
	is := func(unit Text) bool { return parts[3] == strings.TrimSpace(strings.TrimPrefix(unit.String(), "{0}")) }
	spoken := ""
	switch {
	case is("{0} s"):
		spoken = plural("aloud|{0} second", "{0} seconds", count)
	case is("{0} ms"):
		spoken = plural("aloud|{0} millisecond", "{0} milliseconds", count)
	case is("{0} fps"):
		spoken = plural("aloud|{0} frame a second", "{0} frames a second", count)
	case is("{0} px"):
		spoken = plural("aloud|{0} pixel", "{0} pixels", count)
	case is("{0} px/s"):
		spoken = plural("aloud|{0} pixel a second", "{0} pixels a second", count)
	case is("{0} Hz"):
		spoken = fill("aloud|{0} hertz", Count(count))
	default:
		return written
	}
	return strings.Replace(spoken, Count(count), parts[1]+parts[2], 1)
}
