package e2e

import (
	encoding "encoding/binary"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Linux input codes.
const (
	keyEvent, axisEvent  = 1, 3
	buttonA, buttonStart = 0x130, 0x13b
	stickX, hatY         = 0, 0x11
)

type pad struct {
	*desk
	fifo *os.File
}

func (d *desk) plug(number int) pad {
	path := d.path(fmt.Sprint("pads/event", number))
	d.must(syscall.Mkfifo(path, 0o600))
	fifo, err := os.OpenFile(path, os.O_RDWR, 0)
	d.must(err)
	d.Cleanup(func() { _ = fifo.Close() })
	time.Sleep(300 * time.Millisecond) // a pad's first state is its resting one
	return pad{d, fifo}
}

func (p pad) unplug() { p.must(os.Remove(p.fifo.Name())) }

func (p pad) set(kind, code uint16, value int32) {
	p.must(encoding.Write(p.fifo, encoding.NativeEndian, struct {
		Time       syscall.Timeval
		Kind, Code uint16
		Value      int32
	}{Kind: kind, Code: code, Value: value}))
}

// tap holds a control for less than the repeat delay, and long enough for a slow frame.
func (p pad) tap(kind, code uint16, value int32) {
	for _, v := range []int32{value, 0} {
		p.set(kind, code, v)
		time.Sleep(120 * time.Millisecond)
	}
}

func (g *running) expectStep(p pad, seat int) {
	g.Helper()
	from := g.log().Cursor(seat)
	moved := g.expect("cursor", func() { p.set(axisEvent, hatY, 1) })
	if p.tap(axisEvent, hatY, 0); moved.Seat != seat || moved.Cell != (from+11)%99 {
		g.Fatalf("seat %d stepped from %d: %+v", seat, from, moved)
	}
}

func TestPadsKeepTheirSeatsThroughUnplugging(t *testing.T) {
	d := newDesk(t)
	first, second := d.plug(0), d.plug(1)
	g := d.launch("--mode", "race", "--p1", "pad1", "--p2", "pad2")
	g.untilPlay()
	g.expectStep(first, 1)
	g.expectStep(second, 2)

	from := g.log().Cursor(2)
	if moved := g.expect("cursor", func() {
		second.tap(axisEvent, stickX, -9000) // drift, inside the dead zone
		second.tap(axisEvent, stickX, 30000)
	}); moved.Cell != from+1 {
		t.Errorf("the stick led from %d to %d", from, moved.Cell)
	}

	first.unplug()
	g.untilScreen("pause")
	replacement := d.plug(7)
	g.expect("play", func() { second.tap(keyEvent, buttonStart, 1) })
	g.expectStep(second, 2)
	g.expectStep(replacement, 1)
	replacement.tap(keyEvent, buttonA, 1)
	g.until("the press", func() bool { return len(g.log().Of("mark", "miss")) == 1 && g.log().Of("mark", "miss")[0].Seat == 1 })
}

func TestAnUnknownPadMovesNothingUntilItIsMapped(t *testing.T) {
	const mapping = "03000000edfe00000100000001000000,Odd pad,a:b0,start:b7,dpdown:h0.4,leftx:a0,lefty:a1,platform:Linux,"
	d := newDesk(t)
	unknown, known := d.plug(50), d.plug(1)
	args := []string{"--mode", "race", "--p1", "pad1", "--p2", "arrows"}

	g := d.launch(args...)
	unknown.tap(axisEvent, hatY, 1)
	unknown.tap(axisEvent, stickX, 30000)
	if g.expectStep(known, 1); len(g.log().Of("cursor")) != 3 {
		t.Errorf("cursors: %+v", g.log().Of("cursor"))
	}
	g.quit()
	known.unplug()

	d.writeConfig("gamecontrollerdb.txt", "\uFEFF# pads\r\nabc,broken\r\n"+mapping+"\r\n")
	g = d.launch(args...)
	g.expectStep(unknown, 1)
	if g.quit(); !strings.Contains(g.stderr(), "gamecontrollerdb.txt line 2 is skipped") {
		t.Errorf("it printed %q", g.stderr())
	}

	d.writeConfig("gamecontrollerdb.txt", "")
	d.env = append(d.env, "SDL_GAMECONTROLLERCONFIG="+mapping)
	d.launch(args...).expectStep(unknown, 1)
}
