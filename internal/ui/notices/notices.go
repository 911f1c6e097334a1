// Package notices shows one-line messages at the edge of the screen, one at a time.
package notices

import (
	"slices"
	"sync"
	"time"

	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	warningTime      = 7 * time.Second
	announcementTime = 2 * time.Second
	readingTime      = 65 * time.Millisecond // for each byte of a long one, which also suits scripts with more to a letter
	mostWarnings     = 4                     // the rest are still on standard error
)

// Line is the notice on show, and the warnings that wait for their turn.
type Line struct {
	lock    sync.Mutex
	waiting []words.Notice

	warning    words.Notice // none during an announcement
	shown      string
	shownIn    words.Language
	serial     Serial
	now, until time.Duration
}

// A Serial tells one showing of a notice from the next.
type Serial int

// Warn tells the player about a problem. Any goroutine may call it.
func (l *Line) Warn(warning words.Notice) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if len(l.waiting) < mostWarnings {
		l.waiting = append(l.waiting, warning)
	}
}

// Announce confirms something that the player did, ahead of any warning.
func (l *Line) Announce(text string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.isWarning() && l.now < l.until {
		l.waiting = slices.Insert(l.waiting, 0, l.warning)
	}
	l.shown, l.warning, l.until = text, words.Notice{}, l.now+max(announcementTime, readingTime*time.Duration(len(text)))
	l.serial++
}

// Advance moves on to the next warning once the notice on show has had its time.
func (l *Line) Advance(now time.Duration) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.now = now
	if now >= l.until && len(l.waiting) > 0 {
		l.warning, l.until, l.waiting = l.waiting[0], now+warningTime, l.waiting[1:]
		l.shownIn = words.SystemLanguage // none yet
		l.serial++
	}
	if l.isWarning() && l.shownIn != words.Current() {
		l.shown, l.shownIn = l.warning.String(), words.Current()
	}
}

func (l *Line) isWarning() bool { return l.warning != words.Notice{} }

// Latest is the notice that was last put on show.
func (l *Line) Latest() (text string, serial Serial, isWarning bool) {
	return l.shown, l.serial, l.isWarning()
}

// IsShowing reports whether a notice has the place.
func (l *Line) IsShowing() bool { return l.now < l.until }

// A Place is a strip of the screen for notices and the one-button sign. A screen keeps its controls out of it.
type Place int

// The places.
const (
	Foot      Place = iota // under everything, on any screen
	OverBoard              // for a replay, whose bar has the foot
)

// TextSize is that of the words in either place.
const TextSize = 15

// Plate is a rectangle of that width in the middle of the place.
func (place Place) Plate(width float32) draw.Rect {
	return draw.Centered(draw.Vec{X: draw.Width / 2, Y: [...]float32{Foot: 709, OverBoard: 106}[place]}, width, 22)
}

// Draw puts the notice in a place.
func (l *Line) Draw(p *ui.Painter, place Place) {
	if !l.IsShowing() {
		return
	}
	fill := p.Tile
	if l.isWarning() {
		fill = p.Alert
	}
	r := place.Plate(min(p.Font.Width(l.shown, p.TextSize(TextSize)), draw.Width-64))
	p.Box(place.Plate(r.W+32), r.H/2, fill)
	p.Label(r, l.shown, TextSize, p.Ink, draw.AlignCenter)
}
