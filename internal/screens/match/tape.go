package match

import (
	"time"

	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
)

const (
	frameTime = time.Second / 60
	// After a jump the picture stands for this long. Two far moments can differ all over the
	// board, so going between them any faster could flash.
	settleTime = 300 * time.Millisecond
)

// A tape is a replay that can be wound to any time. It goes back by running a fresh copy from
// the start, so wherever it stands is where playing would have brought it.
type tape struct {
	play.Timeline
	view board

	// Nothing is logged twice: a rewound match's scribe waits until it has been run as far as any before it.
	newScribe func(*hud.View) play.Watcher
	waiting   play.Watcher
	furthest  time.Duration

	clock   time.Duration // what the view has been run to
	target  time.Duration // what it has been asked to go to, once it has settled
	sought  time.Duration // the target of the latest seek
	settles time.Duration // in real time
	stepped time.Duration // how far the latest jump went, if that was one frame
}

func newTape(view *hud.View, newScribe func(*hud.View) play.Watcher) tape {
	t := tape{Timeline: view.Match.Timeline(), view: newBoard(view), newScribe: newScribe}
	view.Match.Watch(newScribe(view))
	return t
}

// rewind puts a fresh copy on show, which is still to be dealt.
func (t *tape) rewind() {
	view := hud.New(t.view.Kit, t.view.Match.Rewound())
	t.view, t.clock, t.waiting = newBoard(view), 0, t.newScribe(view)
}

func (t *tape) admitScribe() {
	t.view.Match.Watch(t.waiting)
	t.waiting = nil
}

// restart plays the replay anew, and so logs it anew.
func (t *tape) restart() {
	t.furthest, t.target, t.sought = 0, 0, 0
	t.rewind()
	t.admitScribe()
	t.view.Match.Deal(0)
}

// isWinding reports whether a jump is still to be made, or has only just been.
func (t *tape) isWinding(now time.Duration) bool { return t.target != t.clock || now < t.settles }

func (t *tape) play(by time.Duration) {
	t.clock = min(t.clock+by, t.Length)
	if t.waiting != nil && t.clock > t.furthest {
		t.view.Match.Run(t.furthest)
		t.admitScribe()
	}
	t.target, t.furthest = t.clock, max(t.furthest, t.clock)
	t.view.run(t.clock)
}

// seek goes to a time at once, unless the picture has only just jumped. Then wind takes it there.
func (t *tape) seek(to, now time.Duration) {
	t.target = min(max(to, 0), t.Length)
	t.sought = t.target
	t.wind(now)
}

// wind lets frames in one direction follow each other freely, as they do in play.
func (t *tape) wind(now time.Duration) {
	by := t.target - t.clock
	if by == 0 || now < t.settles && by != t.stepped {
		return
	}
	t.settles, t.stepped = now+settleTime, 0
	if by.Abs() == frameTime {
		t.stepped = by
	}
	if by == frameTime {
		t.view.Effects.Step(by)
		t.play(by)
		return
	}
	t.view.Effects.Skip(func() {
		if by < 0 {
			t.rewind()
			t.view.Match.Deal(0)
		}
		t.play(t.target - t.clock)
	})
}
