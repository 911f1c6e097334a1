package typeset

import (
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/language"
)

// fallbacks is what a setter has had from its library, and what it is waiting for.
type fallbacks struct {
	search   *search
	faces    map[*installed]*face
	found    map[writing][]*face
	answered map[request]bool // false while it is awaited
	named    map[string]bool  // the damaged files that Collect has returned
}

// A writing is a script as one language draws it.
type writing struct {
	script   language.Script
	japanese bool // or else Han characters take their Chinese forms
}

type request struct {
	piece string
	writing
}

// UseLibrary says where to look for the letters that the embedded fonts lack, or with nil, nowhere.
func (s *Setter) UseLibrary(library *Library) {
	s.system.search = &search{library: library, wait: func() {}}
	s.system.found, s.system.answered = map[writing][]*face{}, map[request]bool{}
	clear(s.shaper.lines)
}

// faceFor chooses the font for a piece of a text, and asks the library if it has none that will do.
// It is nil while there is nothing to show until the answer comes.
func (s *Setter) faceFor(piece, text string, han *face) *face {
	first := []rune(piece)[0]
	switch {
	case (takesWideForm(first, text) || isWide(first)) && han.covers(piece):
		return han
	case s.latin.covers(piece):
		return s.latin
	case han.covers(piece):
		return han
	}
	want := request{piece, writing{pieceScript(piece), han == s.japanese}}
	if i := slices.IndexFunc(s.system.found[want.writing], func(f *face) bool { return f.covers(piece) }); i >= 0 {
		return s.system.found[want.writing][i]
	}
	answered, asked := s.system.answered[want]
	if !asked {
		s.system.answered[want] = false
		s.system.search.ask(want)
	}
	switch {
	case s.chinese.covers(piece): // the other language's form of a character is better than none
		return s.chinese
	case s.japanese.covers(piece):
		return s.japanese
	case !answered:
		return nil
	}
	return s.latin // which draws a box for each character that it lacks
}

// Script is a way of writing, such as Thai.
type Script = language.Script

// ScriptOf is the script that a character belongs to.
func ScriptOf(r rune) Script { return language.LookupScript(r) }

// Collect takes up the fonts that have been found. It returns the characters that newly turn out to be in none,
// and once each, the damaged files that would or might have drawn something.
func (s *Setter) Collect() (lacking []rune, damaged []string) {
	for _, a := range s.system.search.take() {
		s.system.answered[a.request] = true
		clear(s.shaper.lines)
		for _, path := range a.damaged {
			if !s.system.named[path] {
				s.system.named[path], damaged = true, append(damaged, path)
			}
		}
		if a.font != nil {
			s.adopt(a.font, a.writing)
		} else if i := strings.IndexFunc(a.piece, func(r rune) bool { return !s.Has(string(r)) }); i >= 0 {
			lacking = append(lacking, []rune(a.piece[i:])[0])
		}
	}
	return lacking, damaged
}

func (s *Setter) adopt(from *installed, suits writing) {
	f := s.system.faces[from]
	if f == nil {
		f = systemFace(from)
		s.system.faces[from] = f
	}
	if !slices.Contains(s.system.found[suits], f) {
		s.system.found[suits] = append(s.system.found[suits], f)
	}
}

// Wait blocks until Collect has an answer for every letter that has been set.
func (s *Setter) Wait() { s.system.search.wait() }

// A search answers requests in the background, in order.
type search struct {
	library *Library
	wait    func() // for the latest request's answer

	lock    sync.Mutex
	answers []answer
}

type answer struct {
	request
	font    *installed // nil if none has the piece
	damaged []string   // the files that were passed over
}

func (q *search) ask(want request) {
	if q.library == nil {
		q.answers = append(q.answers, answer{request: want})
		return
	}
	waitForEarlier := q.wait
	q.wait = sync.OnceFunc(func() {
		waitForEarlier()
		found := q.library.find(want)
		q.lock.Lock()
		defer q.lock.Unlock()
		q.answers = append(q.answers, found)
	})
	go q.wait()
}

func (q *search) take() (answers []answer) {
	q.lock.Lock()
	defer q.lock.Unlock()
	answers, q.answers = q.answers, nil
	return answers
}
