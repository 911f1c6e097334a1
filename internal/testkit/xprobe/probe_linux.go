package xprobe

import (
	"errors"
	"image"
	"image/color"
	"io"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

const (
	// Looking takes CPU from the program, so it is done no more often than each measure needs.
	lookForClick = 200 * time.Microsecond
	lookForColor = time.Millisecond
	patience     = 20 * time.Second
	// A click is answered once its patch has changed by this much in some channel, on
	// average. A particle that crosses the patch covers too little of it.
	answerChange = 100
)

// ErrNoChange means that the screen never showed what was awaited.
var ErrNoChange = errors.New("the screen did not change")

// Probe is a connection to an X server with a 24-bit screen. Its points are the screen's.
type Probe struct {
	conn *xgb.Conn
	root xproto.Window
}

// Open connects to a display such as ":1".
func Open(display string) (*Probe, error) {
	xgb.Logger.SetOutput(io.Discard) // it remarks on a server that needs no password
	conn, err := xgb.NewConnDisplay(display)
	if err != nil {
		return nil, err
	}
	return &Probe{conn, xproto.Setup(conn).DefaultScreen(conn).Root}, errors.Join(xtest.Init(conn), screensaver.Init(conn))
}

// Close ends the connection.
func (p *Probe) Close() { p.conn.Close() }

// Move puts the pointer at a point.
func (p *Probe) Move(to image.Point) error {
	return xtest.FakeInputChecked(p.conn, xproto.MotionNotify, 0, 0, p.root, int16(to.X), int16(to.Y), 0).Check()
}

// Key presses and releases the key with an X keycode. It does not wait for the server, which may be busy.
func (p *Probe) Key(code byte) {
	xtest.FakeInput(p.conn, xproto.KeyPress, code, 0, p.root, 0, 0, 0)
	xtest.FakeInput(p.conn, xproto.KeyRelease, code, 0, p.root, 0, 0, 0)
}

// ScreenSaverIsOn reports whether the server has started its screen saver.
func (p *Probe) ScreenSaverIsOn() (bool, error) {
	info, err := screensaver.QueryInfo(p.conn, xproto.Drawable(p.root)).Reply()
	return err == nil && info.State == screensaver.StateOn, err
}

// Area is where on the screen a window lies. The id is in decimal, as xdotool prints it.
func (p *Probe) Area(id string) (image.Rectangle, error) {
	window, err := strconv.ParseUint(id, 10, 32)
	if err != nil {
		return image.Rectangle{}, err
	}
	size, err := xproto.GetGeometry(p.conn, xproto.Drawable(window)).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	corner, err := xproto.TranslateCoordinates(p.conn, xproto.Window(window), p.root, 0, 0).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY))), nil
}

// Color is the mean of a patch of the screen.
func (p *Probe) Color(patch image.Rectangle) (color.RGBA, error) {
	picture, err := p.Picture(patch)
	if err != nil {
		return color.RGBA{}, err
	}
	var sums [4]int
	for i, value := range picture.Pix {
		sums[i%4] += int(value)
	}
	pixels := len(picture.Pix) / 4
	return color.RGBA{uint8(sums[0] / pixels), uint8(sums[1] / pixels), uint8(sums[2] / pixels), 255}, nil
}

// Picture is a copy of an area of the screen.
func (p *Probe) Picture(area image.Rectangle) (*image.RGBA, error) {
	reply, err := xproto.GetImage(p.conn, xproto.ImageFormatZPixmap, xproto.Drawable(p.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 0xFFFFFF).Reply()
	if err != nil {
		return nil, err
	}
	for pixel := range slices.Chunk(reply.Data, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 255
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * area.Dx(), Rect: area}, nil
}

// Click presses the left button where the pointer is, and reports how long the patch took to change.
func (p *Probe) Click(patch image.Rectangle) (time.Duration, error) {
	before, err := p.Color(patch)
	if err != nil {
		return 0, err
	}
	pressed := time.Now()
	xtest.FakeInput(p.conn, xproto.ButtonPress, 1, 0, p.root, 0, 0, 0)
	err = p.until(patch, lookForClick, func(now color.RGBA) bool { return Difference(now, before) >= answerChange })
	took := time.Since(pressed)
	return took, errors.Join(err, xtest.FakeInputChecked(p.conn, xproto.ButtonRelease, 1, 0, p.root, 0, 0, 0).Check())
}

// Press clicks the left button where the pointer is. It does not wait for the server.
func (p *Probe) Press() {
	xtest.FakeInput(p.conn, xproto.ButtonPress, 1, 0, p.root, 0, 0, 0)
	xtest.FakeInput(p.conn, xproto.ButtonRelease, 1, 0, p.root, 0, 0, 0)
}

// Await returns as soon as the patch has the colour.
func (p *Probe) Await(patch image.Rectangle, want color.RGBA) error {
	return p.until(patch, lookForColor, func(now color.RGBA) bool { return Difference(now, want) <= 2 })
}

func (p *Probe) until(patch image.Rectangle, every time.Duration, holds func(color.RGBA) bool) error {
	for start := time.Now(); time.Since(start) < patience; Pause(every) {
		if now, err := p.Color(patch); err != nil || holds(now) {
			return err
		}
	}
	return ErrNoChange
}

// Pause sleeps for less than the millisecond that time.Sleep rounds up to.
func Pause(length time.Duration) {
	_ = syscall.Nanosleep(new(syscall.NsecToTimespec(length.Nanoseconds())), nil) // a signal only shortens it
}

// Difference is the most that two colours differ by in any channel.
func Difference(a, b color.RGBA) uint8 {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}
