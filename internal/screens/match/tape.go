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
	view   board
	scribe func(*hud.View) play.Watcher
	logged *play.Once

	clock   time.Duration // what the view has been run to
	target  time.Duration // what it has been asked to go to, once it has settled
	sought  time.Duration // the target of the latest seek
	settles time.Duration // in real time
	stepped time.Duration // how far the latest jump went, if that was one frame
}

func newTape(view *hud.View, scribe func(*hud.View) play.Watcher) tape {
	t := tape{Timeline: view.Match.Timeline(), scribe: scribe, logged: new(play.Once)}
	t.load(view)
	return t
}

func (t *tape) load(view *hud.View) {
	t.view, t.clock = newBoard(view), 0
	view.Match.Watch(t.logged.Filter(t.scribe(view)))
}

func (t *tape) rewind() {
	t.load(hud.New(t.view.Kit, t.view.Match.Rewound()))
	t.view.Match.Deal(0)
}

// restart plays the replay anew, and so logs it anew.
func (t *tape) restart() {
	t.logged, t.target, t.sought = new(play.Once), 0, 0
	t.rewind()
}

// isWinding reports whether a jump is still to be made, or has only just been.
func (t *tape) isWinding(now time.Duration) bool { return t.target != t.clock || now < t.settles }

func (t *tape) play(by time.Duration) {
	t.clock = min(t.clock+by, t.Length)
	t.target = t.clock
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
		}
		t.play(t.target - t.clock)
	})
}
