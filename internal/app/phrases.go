package app

import "strconv"

// phrases joins words for a screen that says them again in every frame. Only
// a phrase's first use allocates, so a still screen makes no garbage.
type phrases struct {
	known   map[string]string
	scratch []byte
}

const mostPhrases = 2048

func (p *phrases) join(parts ...string) string {
	p.scratch = p.scratch[:0]
	for _, part := range parts {
		p.scratch = append(p.scratch, part...)
	}
	return p.keep(p.scratch)
}

func (p *phrases) digits(n int) string {
	p.scratch = strconv.AppendInt(p.scratch[:0], int64(n), 10)
	return p.keep(p.scratch)
}

func (p *phrases) keep(text []byte) string {
	phrase, ok := p.known[string(text)]
	if !ok {
		if p.known == nil || len(p.known) == mostPhrases {
			p.known = map[string]string{}
		}
		phrase = string(text)
		p.known[phrase] = phrase
	}
	return phrase
}
