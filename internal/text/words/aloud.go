package words

import (
	"slices"
	"strings"
)

// Aloud joins parts into a phrase for a voice.
func Aloud(parts ...[]string) string { return strings.Join(slices.Concat(parts...), ". ") }
