package screens

import (
	"time"

	"numberhunt/internal/ui"
)

const (
	hurriedSpan = 800 * time.Millisecond // of four moves
	hurryRest   = 400 * time.Millisecond
)

// Hurry notices a focus that races over large cards, as under a held key.
// Lighting each in turn would flash, so they are only outlined until it rests.
type Hurry struct {
	focus ui.Name
	moves [4]time.Duration // the latest last
	count int
}

// Follow is for after anything that may have moved the focus.
func (h *Hurry) Follow(focus ui.Name, now time.Duration) {
	if focus != h.focus {
		h.focus, h.count = focus, h.count+1
		copy(h.moves[:], h.moves[1:])
		h.moves[len(h.moves)-1] = now
	}
}

// IsOn reports whether the focus is still racing.
func (h *Hurry) IsOn(now time.Duration) bool {
	latest := h.moves[len(h.moves)-1]
	return h.count >= len(h.moves) && latest-h.moves[0] < hurriedSpan && now-latest < hurryRest
}
