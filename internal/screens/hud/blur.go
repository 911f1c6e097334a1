package hud

import "numberhunt/game"

// A blur is a time when calls follow each other faster than anyone can read them, as they do under a machine's presses.
// The numbers alone then come close to the flash limit, so the signs that the flash budget cannot refuse are left out.
type blur struct {
	calls [3]game.Millis // the latest, oldest first
	count int
	ends  game.Millis
}

func (b *blur) noteCall(at game.Millis) {
	const window, afterwards game.Millis = 400, 500
	if b.count++; b.count > len(b.calls) && at-b.calls[0] < window {
		b.ends = at + afterwards
	}
	b.calls = [...]game.Millis{b.calls[1], b.calls[2], at}
}

func (v *View) isBlurred() bool { return v.rules.Now() < v.blur.ends && !v.Match.IsOver() }
