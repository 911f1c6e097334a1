package words

import "errors"

// A Notice is a warning, or the cause that a warning gives, before it is put into any language. The screen
// says it with String. Standard error and the log say it with Error, in English. The zero Notice is no warning.
type Notice struct {
	Template Text
	Values   [7]string // for {0} to {6}; they are never translated

	why      error
	whyPlace int
}

// These types give their templates a context in the catalogues.
type (
	warningText string
	causeText   string
)

func warning(template warningText, values ...string) Notice {
	return notice("warning|"+string(template), values)
}

// cause is the part of a warning that says why. It travels as an error until a warning takes it in.
func cause(template causeText, values ...string) error {
	return notice("cause|"+string(template), values)
}

func notice(template string, values []string) Notice {
	n := Notice{Template: Text(template)}
	copy(n.Values[:], values)
	return n
}

// because fills one of the template's places with a cause, or with any other error.
func (n Notice) because(place int, why error) Notice {
	n.whyPlace, n.why = place, why
	return n
}

// Error is the notice in English.
func (n Notice) Error() string {
	if n.why != nil {
		n.Values[n.whyPlace] = n.why.Error()
	}
	return string(appendValues(nil, n.Template.english(), n.Values[:], false))
}

// InEnglish is the Error of each notice.
func InEnglish(notices []Notice) (lines []string) {
	for _, n := range notices {
		lines = append(lines, n.Error())
	}
	return lines
}

// String is the notice in the player's language.
func (n Notice) String() string { return n.in(current()) }

func (n Notice) in(c *catalogue) string {
	if n.why != nil {
		n.Values[n.whyPlace] = causeIn(c, n.why)
	}
	return string(appendValues(nil, n.Template.in(c), n.Values[:], true))
}

// A templated error is one of package replay's, which cannot import this package.
type templated interface {
	error
	Parts() (template string, values []string)
}

// causeIn leaves an error in English if it is not the game's own, or among the system's in causes.go.
func causeIn(c *catalogue, why error) string {
	if refusal, ok := errors.AsType[templated](why); ok {
		template, values := refusal.Parts()
		why = cause(causeText(template), values...)
	}
	if n, ok := errors.AsType[Notice](why); ok {
		return n.in(c)
	}
	return Text("cause|" + why.Error()).in(c)
}
