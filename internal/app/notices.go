package app

import (
	"slices"
	"sync"
	"time"

	"numberhunt/render/draw"
)

const (
	warningTime      = 7 * time.Second
	announcementTime = 2 * time.Second
	mostWarnings     = 4 // the rest are still on standard error
)

// notices are one-line messages at the edge of the screen, shown one at a time.
type notices struct {
	lock    sync.Mutex
	waiting []string

	text    string
	warning bool
	until   time.Duration
}

// Warn tells the player about a problem. Any goroutine may call it.
func (a *App) Warn(text string) {
	if a.complain != nil {
		a.complain(text)
	}
	n := &a.notices
	n.lock.Lock()
	defer n.lock.Unlock()
	if len(n.waiting) < mostWarnings {
		n.waiting = append(n.waiting, text)
	}
}

// announce confirms a shortcut, ahead of any warning.
func (a *App) announce(text string) {
	n := &a.notices
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.warning && a.now < n.until {
		n.waiting = slices.Insert(n.waiting, 0, n.text)
	}
	n.text, n.warning, n.until = text, false, a.now+announcementTime
}

func (n *notices) current(now time.Duration) (text string, warning bool) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if now >= n.until {
		if len(n.waiting) == 0 {
			return "", false
		}
		n.text, n.warning, n.until, n.waiting = n.waiting[0], true, now+warningTime, n.waiting[1:]
	}
	return n.text, n.warning
}

func (a *App) drawNotice() {
	text, warning := a.notices.current(a.now)
	if text == "" {
		return
	}
	p := &a.ui
	center, size, height, fill := draw.Vec{X: draw.Width / 2, Y: 22}, float32(17), float32(32), p.Tile
	if a.matchOnShow() != nil && a.screen.name() != "settings" {
		center.Y, size, height = 709, 14, 20 // under the board, where it hides no number
	}
	if warning {
		fill = p.Alert
	}
	r := draw.Centered(center, min(p.Font.Width(text, p.TextSize(size)), draw.Width-64), height)
	p.Box(draw.Centered(center, r.W+32, height), height/2, fill)
	p.Label(r, text, size, p.Ink, draw.AlignCenter)
}
