package e2e

import (
	encoding "encoding/binary"
	"fmt"
	"os"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// Linux input codes.
const (
	syncEvent, keyEvent, axisEvent = 0, 1, 3
	buttonA, buttonStart           = 0x130, 0x13b
	stickX, hatX, hatY             = 0, 0x10, 0x11
)

// An identity is a device as testdata/fakepad.c wants it described.
type identity struct{ id, name, keys, axes string }

const (
	xboxKeys = "130 131 133 134 136 137 13a 13b 13c 13d 13e"
	xboxAxes = "0:-32768:32767:0 1:-32768:32767:0 2:0:255:0 3:-32768:32767:0 4:-32768:32767:0 5:0:255:0 10:-1:1:0 11:-1:1:0"
)

var (
	oddPad    = identity{"3 feed 1 1", "Odd pad", xboxKeys, xboxAxes}
	steamPad  = identity{"3 28de 11ff 1", "Microsoft X-Box 360 pad 0", xboxKeys, xboxAxes}
	seriesPad = identity{"5 45e b13 522", "Xbox Wireless Controller", "130 131 132 133 134 135 136 137 138 139 13a 13b 13c 13d 13e",
		"0:0:65535:32768 1:0:65535:32768 2:0:65535:32768 5:0:65535:32768 9:0:1023:0 a:0:1023:0 10:-1:1:0 11:-1:1:0"}
)

type pad struct {
	*desk
	fifo *os.File
}

// plug connects an Xbox 360 pad.
func (d *desk) plug(number int) pad {
	return d.plugIn(number, identity{"3 45e 28e 114", fmt.Sprint("Test pad ", number), xboxKeys, xboxAxes})
}

func (d *desk) plugIn(number int, what identity) pad { return d.plugSerial(number, what, "") }

func (d *desk) plugSerial(number int, what identity, serial string) pad {
	description := strings.Join([]string{what.id, what.name, what.keys, what.axes, serial}, "\n")
	d.must(os.WriteFile(d.path(fmt.Sprint("pads/identity", number)), []byte(description), 0o600))
	path := d.path(fmt.Sprint("pads/event", number))
	d.must(syscall.Mkfifo(path, 0o600))
	fifo, err := os.OpenFile(path, os.O_RDWR, 0)
	d.must(err)
	d.Cleanup(func() { _ = fifo.Close() })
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

func (p pad) untilRead() {
	p.Helper()
	p.until("the game to read the pad", func() bool {
		unread, err := unix.IoctlGetInt(int(p.fifo.Fd()), unix.TIOCINQ)
		return err == nil && unread == 0
	})
}

// untilKnown waits until the game has seen the pad at rest. Connecting reads it before that.
func (p pad) untilKnown() {
	p.Helper()
	for range 3 {
		p.move(syncEvent, 0, 0)
	}
}

// move sets a control, and waits until the game has seen it.
func (p pad) move(kind, code uint16, value int32) {
	p.Helper()
	p.set(kind, code, value)
	p.untilRead()
}

func (p pad) tap(kind, code uint16, value int32) {
	p.Helper()
	p.move(kind, code, value)
	p.move(kind, code, 0)
}
