package words

import "strings"

// A warning goes to standard error and the log as well as to the screen, and its cause may be any
// error. So both travel as English text, and Notice translates them at the last moment.
type (
	warningText string
	causeText   string
)

// A noticeKind is the context that the catalogues give to each of those types.
type noticeKind string

const (
	aWarning noticeKind = "warning"
	aCause   noticeKind = "cause"
)

// warning is fill for a warning, which stays English.
func warning(template warningText, values ...string) string {
	return string(appendValues(nil, string(template), values, false))
}

// cause is fill for the part of a warning that says why, which stays English.
func cause(template causeText, values ...string) string {
	return warning(warningText(template), values...)
}

// Notice is a warning in the player's language. One that no catalogue has stays as it is.
func Notice(english string) string { return current().translate(aWarning, english) }

// translate finds the template that the text was made from, and fills its translation with the same values.
// Of several that fit, the longest is the one that leaves the least English in the values.
func (c *catalogue) translate(kind noticeKind, english string) string {
	best, translation, values := "", "", [10]string{}
	for _, e := range c.notices[kind] {
		var found [10]string
		if len(e.ID) > len(best) && unfill(e.ID, english, &found) {
			best, translation, values = e.ID, e.Forms[0], found
		}
	}
	if best == "" {
		return english
	}
	for i, value := range values {
		if kind == aWarning && strings.Contains(best, ": {"+Count(i)+"}") { // where a cause stands
			values[i] = c.translate(aCause, value)
		}
	}
	return string(appendTemplate(nil, translation, values[:]...))
}

// unfill is the reverse of fill. Each value is the shortest that the template's next words follow.
func unfill(template, text string, values *[10]string) bool {
	lead, template, hasPlace := strings.Cut(template, "{")
	text, fits := strings.CutPrefix(text, lead)
	for fits && hasPlace {
		value := &values[template[0]-'0']
		lead, template, hasPlace = strings.Cut(template[len("0}"):], "{")
		if !hasPlace {
			*value, fits = strings.CutSuffix(text, lead)
			return fits
		}
		*value, text, fits = strings.Cut(text, lead)
	}
	return fits && text == ""
}
