package tomlfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/unicode/norm"

	"numberhunt/internal/text/words"
)

// A Value is what follows an equals sign, as text: one item, or those of a list.
// Quotes make no difference, so "60" and 60 are the same.
type Value []string

// Word is the value with case, spacing and a closing full stop ignored.
func (v Value) Word() string { return strings.TrimSuffix(Plain(strings.Join(v, ",")), ".") }

// Plain drops case and spaces, and reads the full-width letters of an East Asian keyboard as ASCII.
func Plain(text string) string {
	const longestWord = 100 // bytes; a longer text matches nothing, and normalising it is slow
	if len(text) > longestWord {
		return text
	}
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(text)), ""))
}

func (v Value) truth() (truth, ok bool) {
	switch v.Word() {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// WholeNumber also reads 60% and 60.0.
func (v Value) WholeNumber(low, high int) (_ int, ok bool) {
	n, err := strconv.ParseFloat(strings.TrimSuffix(v.Word(), "%"), 64)
	return int(n), err == nil && n >= float64(low) && n <= float64(high) && n == float64(int(n))
}

// Quote writes text as a TOML string.
func Quote(text string) string {
	encoded, _ := toml.Marshal(strings.ToValidUTF8(text, "\uFFFD")) // a string always encodes
	return string(encoded)
}

// Excerpt is text from a file, made short and safe to show on one line.
func Excerpt(text string) string { return fmt.Sprintf("%.40q", text) }

// A Codec moves one setting between the value S and its file.
type Codec[S comparable] struct {
	// Read returns a warning, and changes nothing, if it cannot use the value.
	Read  func(s *S, v Value, at words.FileLine) (warning words.Notice)
	Write func(*S) string
}

// Parsed is the codec for one part of S. Advice is the warning for a value that parse refuses.
func Parsed[S, T comparable](part func(*S) *T, parse func(Value) (T, bool), spell func(T) string, advice func(words.FileLine) words.Notice) Codec[S] {
	return Codec[S]{
		Read: func(s *S, v Value, at words.FileLine) words.Notice {
			parsed, ok := parse(v)
			if !ok {
				return advice(at)
			}
			*part(s) = parsed
			return words.Notice{}
		},
		Write: func(s *S) string { return spell(*part(s)) },
	}
}

// OneOf is the advice for a setting with a few choices.
func OneOf(names []string) func(words.FileLine) words.Notice {
	return func(at words.FileLine) words.Notice { return at.NeedsOneOf(names) }
}

// Boolean is a setting that is on or off.
func Boolean[S comparable](part func(*S) *bool) Codec[S] {
	return Parsed(part, Value.truth, strconv.FormatBool, words.FileLine.NeedsTruth)
}

// Number is a whole number within limits.
func Number[S comparable, T ~int | ~int64](part func(*S) *T, low, high T) Codec[S] {
	parse := func(v Value) (T, bool) {
		n, ok := v.WholeNumber(int(low), int(high))
		return T(n), ok
	}
	advice := func(at words.FileLine) words.Notice { return at.NeedsNumber(int(low), int(high)) }
	return Parsed(part, parse, func(n T) string { return strconv.Itoa(int(n)) }, advice)
}

// Choice is one of some names, which stand for the values from 0 up.
func Choice[S comparable, T ~int](part func(*S) *T, names ...string) Codec[S] {
	parse := func(v Value) (T, bool) {
		word := v.Word()
		if truth, ok := v.truth(); ok {
			word = map[bool]string{true: "on", false: "off"}[truth]
		}
		return T(slices.Index(names, word)), slices.Contains(names, word)
	}
	return Parsed(part, parse, func(choice T) string { return Quote(names[choice]) }, OneOf(names))
}

// Text is any one string.
func Text[S comparable](part func(*S) *string) Codec[S] {
	parse := func(v Value) (string, bool) { return strings.Join(v, ""), len(v) == 1 }
	return Parsed(part, parse, Quote, words.FileLine.NeedsText)
}
