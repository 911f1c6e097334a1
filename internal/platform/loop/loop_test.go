package loop

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render/draw"
)

const (
	ms      = time.Millisecond
	refresh = 20 * ms
	drawing = 3 * ms
)

// blockingWindow is a window on a made-up clock. Its swap blocks until the next refresh, its limiter runs
// a little faster than that, and a key goes down at regular times. As with a real window, an
// event gets the time at which the loop came to look.
type blockingWindow struct {
	started                   time.Time
	length, swap, pressEvery  time.Duration
	hitch                     time.Duration // in every eighth frame
	due, nextPress, lastFrame time.Duration
	hurried, damaged          bool
	tellsRefresh              bool // and then it is the wait for that which blocks, not the swap
	screen                    window.Screen
	woken                     chan struct{}

	shown []shownFrame
}

type shownFrame struct{ made, animatedFor, onScreen time.Duration }

func (w *blockingWindow) Clock() time.Duration { return time.Since(w.started) }

func (w *blockingWindow) wakeTime() time.Duration {
	start, known := w.screen.NextStart()
	switch free := !w.screen.Busy(); {
	case free && known:
		return min(start, w.nextPress)
	case free && w.hurried:
		return 0
	}
	return min(w.due, w.nextPress)
}

func (w *blockingWindow) Wait() (_ time.Duration, events []input.Event) {
	time.Sleep(w.lastFrame + ms - w.Clock())
	synctest.Wait()
	for w.Clock() < w.wakeTime() {
		select {
		case <-w.woken:
		case <-time.After(w.wakeTime() - w.Clock()):
		}
		synctest.Wait() // so that a swap which ends in this instant always ends first
	}
	for ; w.nextPress <= w.Clock(); w.nextPress += w.pressEvery {
		events = append(events, input.Event{Kind: input.ControlDown, At: w.Clock()})
	}
	w.lastFrame, w.due, w.hurried = w.Clock(), w.Clock()+refresh-ms, false
	return w.Clock(), events
}

func (w *blockingWindow) Show(list *draw.List, _ present.Target, lastCall func() []present.Patch) int {
	if w.tellsRefresh {
		time.Sleep(drawing)
	}
	if len(w.shown)%8 == 7 {
		time.Sleep(w.hitch)
	}
	lastCall()
	frame := shownFrame{time.Duration(list.Quads[0].Center.X) * ms, time.Duration(list.Quads[0].Center.Y) * ms, (w.Clock()/w.swap + 1) * w.swap}
	if !w.tellsRefresh {
		time.Sleep(frame.onScreen - w.Clock())
	}
	w.shown = append(w.shown, frame)
	return 1
}

func (*blockingWindow) RecallsRefresh() bool { return true }

func (w *blockingWindow) AwaitRefresh() (time.Duration, bool) {
	onScreen := w.shown[len(w.shown)-1].onScreen
	time.Sleep(onScreen - w.Clock())
	return onScreen, w.tellsRefresh
}

func (w *blockingWindow) Wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

func (w *blockingWindow) TakeDamage() (damaged bool) {
	damaged, w.damaged = w.damaged, false
	return damaged
}

func (w *blockingWindow) Serve(frames func())        { frames() }
func (w *blockingWindow) SetScreen(s window.Screen)  { w.screen = s }
func (w *blockingWindow) FramePeriod() time.Duration { return refresh }
func (w *blockingWindow) Hurry()                     { w.hurried = true }
func (w *blockingWindow) ShouldClose() bool          { return w.Clock() >= w.length }
func (w *blockingWindow) SetPace(window.Pace)        {}
func (w *blockingWindow) WhileHeld(window.FrameFunc) {}
func (w *blockingWindow) Display() window.Display    { return window.Display{VSync: true} }
func (w *blockingWindow) Size() draw.Vec             { return draw.Vec{X: draw.Width, Y: draw.Height} }
func (w *blockingWindow) Framebuffer() draw.Vec      { return w.Size() }

// A channelBell lets the made-up clock see that the presenter is waiting.
type channelBell chan bool

func (b channelBell) Ring()       { b <- true }
func (b channelBell) Await() bool { return <-b }
func (b channelBell) Close()      { close(b) }

// clockFace draws the time as a disc's position, until it stops.
type clockFace struct {
	list        *draw.List
	stopsAt     time.Duration
	presses     []time.Duration
	last, shown time.Duration
	longestGap  time.Duration
}

func (c *clockFace) Frame(now time.Duration, events []input.Event, _ draw.Vec) *draw.List {
	for _, event := range events {
		c.presses = append(c.presses, event.At)
	}
	c.longestGap, c.last = max(c.longestGap, now-c.last), now
	c.list.Reset(draw.Color{})
	c.list.Disc(draw.Vec{X: float32(min(now, c.stopsAt) / ms), Y: float32(c.shown / ms)}, 1, draw.Hex(0))
	return c.list
}

func (c *clockFace) Tapped() draw.Rect              { return draw.Rect{} }
func (c *clockFace) Done() bool                     { return false }
func (c *clockFace) Next(Report) Wish               { return Wish{} }
func (c *clockFace) AnimateFor(shown time.Duration) { c.shown = shown }

func runClock(t *testing.T, win *blockingWindow, stopsAt time.Duration) *clockFace {
	face := &clockFace{list: draw.NewList(), stopsAt: stopsAt}
	synctest.Test(t, func(*testing.T) {
		win.started, win.woken, win.nextPress = time.Now(), make(chan struct{}, 1), win.pressEvery
		presenter := present.Start(win, make(channelBell, 1))
		Run(context.Background(), win, presenter, face)
		presenter.Stop(time.Hour)
	})
	return face
}

func TestEveryPressKeepsItsMillisecondHoweverLongTheSwapBlocks(t *testing.T) {
	for _, swap := range []time.Duration{refresh, 130 * ms, time.Minute} {
		face := runClock(t, &blockingWindow{length: 2 * time.Second, swap: swap, pressEvery: 8 * ms}, time.Hour)
		if len(face.presses) != 250 {
			t.Errorf("with swaps of %v, %d presses were heard", swap, len(face.presses))
		}
		for i, at := range face.presses {
			if at != time.Duration(i+1)*8*ms {
				t.Fatalf("with swaps of %v, press %d has the time %v", swap, i+1, at)
			}
		}
	}
}

func TestTheRulesRunOnTimeWhileTheScreenIsStuck(t *testing.T) {
	face := runClock(t, &blockingWindow{length: 2 * time.Second, swap: time.Minute, pressEvery: time.Hour}, time.Hour)
	if face.longestGap > refresh {
		t.Errorf("the scene waited %v for a frame", face.longestGap)
	}
}

func TestEachRefreshShowsAFrameMadeSinceTheOneBefore(t *testing.T) {
	win := &blockingWindow{length: 100 * refresh, swap: refresh, pressEvery: 37 * ms}
	runClock(t, win, time.Hour)
	if len(win.shown) < 100 {
		t.Errorf("100 refreshes showed %d frames", len(win.shown))
	}
	for i, frame := range win.shown {
		if frame.onScreen != time.Duration(i+1)*refresh || frame.onScreen-frame.made > refresh {
			t.Fatalf("frame %d is %+v", i, frame)
		}
	}
}

func TestTheLastPictureIsShownEvenIfItWasMadeDuringASwap(t *testing.T) {
	const stopsAt = 70 * ms
	win := &blockingWindow{length: time.Second, swap: 130 * ms, pressEvery: time.Hour}
	runClock(t, win, stopsAt)
	if len(win.shown) != 2 || win.shown[1].made != stopsAt {
		t.Errorf("it showed %+v", win.shown)
	}
}

func TestAStillPictureIsDrawnTwiceAfterDamage(t *testing.T) {
	win := &blockingWindow{length: time.Second, swap: refresh, pressEvery: time.Hour, damaged: true}
	runClock(t, win, 0)
	if len(win.shown) != 2 {
		t.Errorf("it showed %+v", win.shown)
	}
}

func TestWhereTheRefreshIsKnownPressesAreHeardAtOnceAndFramesAreMadeLate(t *testing.T) {
	win := &blockingWindow{length: 200 * refresh, swap: refresh, pressEvery: 7 * ms, tellsRefresh: true}
	for i, at := range runClock(t, win, time.Hour).presses {
		if late := at - time.Duration(i+1)*7*ms; late < 0 || late > ms {
			t.Fatalf("press %d has the time %v", i+1, at)
		}
	}
	for i, frame := range win.shown[100:199] {
		if frame.onScreen != time.Duration(i+101)*refresh || frame.animatedFor != frame.onScreen || frame.onScreen-frame.made > 2*drawing {
			t.Fatalf("frame %d is %+v", i+100, frame)
		}
	}
}

func TestFramesStartOverARefreshAheadWhereSomeNeedThat(t *testing.T) {
	win := &blockingWindow{length: 200 * refresh, swap: refresh, pressEvery: 7 * ms, tellsRefresh: true, hitch: refresh}
	runClock(t, win, time.Hour)
	for i, frame := range win.shown[100:180] {
		if frame.onScreen != win.shown[i+99].onScreen+refresh || frame.animatedFor != frame.onScreen || frame.onScreen-frame.made > 3*refresh/2 {
			t.Fatalf("frame %d is %+v", i+100, frame)
		}
	}
}
