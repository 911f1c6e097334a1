package replay

import (
	"strconv"
	"strings"
)

// A refusal is why a file is not played. It keeps its values apart from its words, so that a game can translate it.
type refusal struct {
	template string
	values   []string // for {0} and {1}
}

func refuse(template string, values ...string) error { return &refusal{template, values} }

func (r *refusal) Parts() (template string, values []string) { return r.template, r.values }

func (r *refusal) Error() string {
	var places []string
	for i, value := range r.values {
		places = append(places, "{"+strconv.Itoa(i)+"}", value)
	}
	return strings.NewReplacer(places...).Replace(r.template)
}
