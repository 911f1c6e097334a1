package pixeltest

import (
	"encoding/binary"
	"flag"
	"image"
	"image/color"
	"path/filepath"
	"testing"
	"time"

	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// A flashMeter applies WCAG 2.3.1: no more than three pairs of opposing changes of
// 0.10 in a second, over a quarter of any region a third of the window wide and high.
// It counts every pixel of the full picture, so the edges of shaking tiles count too.
type flashMeter struct {
	last     []byte
	pixels   []meteredPixel
	times    []time.Duration // of each frame
	first    int             // the oldest frame that is under a second old
	flashing []tiles         // by the frame of the oldest of each pixel's seven changes
	red      tiles

	worstShare, reddestShare float64
	worstAt                  time.Duration
	worstMap                 *image.RGBA
}

const (
	changesOverLimit = 7
	fullLight        = 60_000
)

type meteredPixel struct {
	low, high uint16 // luminance since its last change, in parts of fullLight
	rising    bool
	changes   [changesOverLimit]uint16 // the frames of its last changes, oldest first; 0 is none
}

func newMeter() *flashMeter {
	return &flashMeter{pixels: make([]meteredPixel, draw.Width*draw.Height), times: []time.Duration{0}, flashing: make([]tiles, 1), first: 1}
}

var lights = func() (table [3][256]uint16) {
	for i := range 256 {
		v := uint8(i)
		table[0][i] = uint16(fullLight * playtest.Luminance(v, 0, 0))
		table[1][i] = uint16(fullLight * playtest.Luminance(0, v, 0))
		table[2][i] = uint16(fullLight * playtest.Luminance(0, 0, v))
	}
	return table
}()

func isSaturatedRed(c []byte) bool { return c[0] > 40 && int(c[0]) >= 4*(int(c[1])+int(c[2])) }

func (m *flashMeter) see(list *draw.List, now time.Duration) {
	seen := readBack(list)
	m.times, m.flashing = append(m.times, now), append(m.flashing, tiles{})
	if m.last == nil {
		m.start(seen)
	}
	for at := 0; at < len(seen); at += 8 { // most pixels stay as they were, so compare two at a time
		if binary.LittleEndian.Uint64(seen[at:]) != binary.LittleEndian.Uint64(m.last[at:]) {
			m.change(at/4, seen[at:at+4])
			m.change(at/4+1, seen[at+4:at+8])
		}
	}

	for now-m.times[m.first] >= time.Second {
		m.first++
	}
	var flashing tiles
	for frame := m.first; frame < len(m.times); frame++ {
		for i, count := range &m.flashing[frame] {
			flashing[i] += count
		}
	}
	if share := flashing.worstRegion(); share > m.worstShare {
		m.worstShare, m.worstAt = share, now
		m.drawMap()
	}
	m.reddestShare = max(m.reddestShare, m.red.worstRegion())
}

func meteredLight(c []byte) uint16 { return lights[0][c[0]] + lights[1][c[1]] + lights[2][c[2]] }

func (m *flashMeter) start(seen []byte) {
	m.last = append(m.last, seen...)
	for i := range m.pixels {
		m.pixels[i].low, m.pixels[i].high = meteredLight(seen[4*i:]), meteredLight(seen[4*i:])
		if isSaturatedRed(seen[4*i:]) {
			m.red[tileOf(i)]++
		}
	}
}

func (m *flashMeter) change(i int, c []byte) {
	before, pixel, light := m.last[4*i:4*i+4], &m.pixels[i], meteredLight(c)
	if isSaturatedRed(before) {
		m.red[tileOf(i)]--
	}
	if isSaturatedRed(c) {
		m.red[tileOf(i)]++
	}
	copy(before, c)

	pixel.low, pixel.high = min(pixel.low, light), max(pixel.high, light)
	rose, fell := light-pixel.low >= fullLight/10, pixel.high-light >= fullLight/10
	isNew := pixel.changes[changesOverLimit-1] == 0 // its first change may go either way
	if rose && !pixel.rising || fell && (pixel.rising || isNew) {
		pixel.low, pixel.high, pixel.rising = light, light, rose
		m.flashing[pixel.changes[0]][tileOf(i)]--
		copy(pixel.changes[:], pixel.changes[1:])
		pixel.changes[changesOverLimit-1] = uint16(len(m.times) - 1)
		m.flashing[pixel.changes[0]][tileOf(i)]++
	}
}

var mapsDir = flag.String("flashmaps", "", "write a picture of what flashes at each case's worst moment, under this folder")

// drawMap shows flashing pixels in white over the dimmed frame, and those on their way to it in green.
func (m *flashMeter) drawMap() {
	if *mapsDir == "" {
		return
	}
	m.worstMap = image.NewRGBA(image.Rect(0, 0, draw.Width, draw.Height))
	for i, pixel := range m.pixels {
		seen := m.last[4*i:]
		shade := color.RGBA{seen[0] / 5, seen[1] / 5, seen[2] / 5, 255}
		for _, frame := range pixel.changes {
			if int(frame) >= m.first {
				shade.G += 16
			}
		}
		if int(pixel.changes[0]) >= m.first {
			shade = color.RGBA{255, 255, 255, 255}
		}
		m.worstMap.SetRGBA(i%draw.Width, draw.Height-1-i/draw.Width, shade)
	}
}

// tiles counts pixels on a coarse grid, over which a region slides.
type tiles [grid * grid]int32

const grid = 24

func tileOf(pixel int) int {
	return pixel/draw.Width*grid/draw.Height*grid + pixel%draw.Width*grid/draw.Width
}

func (t *tiles) worstRegion() (share float64) {
	const side = grid / 3
	for top := range grid - side + 1 {
		for left := range grid - side + 1 {
			var sum int32
			for i := range side * side {
				sum += t[(top+i/side)*grid+left+i%side]
			}
			share = max(share, float64(sum)/(draw.Width*draw.Height/9))
		}
	}
	return share
}

// metered shows a meter the game's frames from now on, at 60 a second.
func metered(r *playtest.Rig) *flashMeter {
	meter, lastSeen, inner := newMeter(), r.Now, r.OnFrame
	r.OnFrame = func() {
		if inner != nil {
			inner()
		}
		if r.Now-lastSeen >= 16*ms {
			meter.see(r.List, r.Now)
			lastSeen = r.Now
		}
	}
	return meter
}

// The most of a region that may flash. The guideline's own limit holds at any rate
// of presses, and the game keeps a margin at up to ten taps a second.
const anyRate, humanRate = 0.25, 0.20

func (m *flashMeter) judge(t *testing.T, limit float64) {
	t.Helper()
	t.Logf("%.1f%% of a region flashes (at %v), %.1f%% is saturated red, in %d frames", 100*m.worstShare, m.worstAt, 100*m.reddestShare, len(m.times)-1)
	if m.worstMap != nil {
		savePicture(t, filepath.Join(*mapsDir, t.Name()+".png"), m.worstMap)
	}
	if m.worstShare >= limit || m.reddestShare >= anyRate || len(m.times) < 60 {
		t.Errorf("the limit is %v%%, in at least a second of frames", 100*limit)
	}
}

func TestTheMeterTellsAStrobeFromThreeFlashesASecond(t *testing.T) {
	for gap, want := range map[time.Duration]float64{160 * ms: 0.5, 170 * ms: 0} {
		meter, list := newMeter(), draw.NewList()
		for frame := range uint32(10) {
			list.Reset(draw.Hex(0))
			list.Box(draw.Rect{X: 320, Y: 240, W: 640, H: 120}, 0, draw.Hex(0xC00000*(frame%2)))
			meter.see(list, time.Duration(frame)*gap)
		}
		if got := meter.worstShare; got < want-0.02 || got > want+0.02 || meter.reddestShare < 0.48 {
			t.Errorf("a change every %v: flashing %v, red %v", gap, got, meter.reddestShare)
		}
	}
}
