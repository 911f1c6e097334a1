package draw

import (
	"bytes"
	"image"
	"testing"

	"numberhunt/internal/text/typeset"
)

var black = Style{Size: 20, Color: Hex(0)}

// smallFont has room for only a few glyphs besides those that it keeps.
func smallFont(slots int) *Font {
	f := newFont(typeset.New())
	f.slots = f.slots[:0:slots]
	return f
}

func (f *Font) texelsOf(q Quad) (pix []byte) {
	at := func(i int) int { return int(q.Detail[i]*atlasSize + 0.5) }
	place := image.Rect(at(0), at(1), at(2), at(3))
	for y := place.Min.Y; y < min(place.Max.Y, f.FilledRows()); y++ {
		pix = append(pix, f.Atlas.Pix[f.Atlas.PixOffset(place.Min.X, y):][:place.Dx()]...)
	}
	return pix
}

func TestGlyphsStayWholeAsOthersComeAndGo(t *testing.T) {
	crowded, roomy := &List{Font: smallFont(12)}, &List{Font: smallFont(200)}
	late, letters := NewStencil(Corner{X: -3, Y: -1}, Corner{X: 3, Y: -1}, Corner{Y: 1}), []rune("あいうえおЖЩЮЙéあカキクケコ日本語محمدשרה")
	for frame := range 40 {
		from := frame * 7 % (len(letters) - 8)
		for _, l := range []*List{crowded, roomy} {
			l.Reset(Color{})
			l.Text(Vec{}, "7 "+string(letters[from:from+8]), black)
			if frame%5 == 0 {
				l.Stencil(late, Rect{W: 50, H: 50}, 0, black.Color)
			}
		}
		if len(crowded.Quads) != len(roomy.Quads) {
			t.Fatalf("frame %d has %d quads, not %d", frame, len(crowded.Quads), len(roomy.Quads))
		}
		for i, q := range crowded.Quads {
			if want := roomy.Quads[i]; q.Center != want.Center || !bytes.Equal(crowded.Font.texelsOf(q), roomy.Font.texelsOf(want)) {
				t.Fatalf("frame %d, glyph %d is not itself", frame, i)
			}
		}
	}
	if crowded.Font.Version < 2*len(letters)+roomy.Font.Version {
		t.Error("too few glyphs were evicted to show anything")
	}
}

func TestAListThatOverfillsTheAtlasKeepsWhatItHas(t *testing.T) {
	l := &List{Font: smallFont(3)}
	l.Text(Vec{}, "あいう", black)
	first, version := l.Font.texelsOf(l.Quads[0]), l.Font.Version
	l.Text(Vec{}, "えお7", black)
	if len(l.Quads) != 4 || l.Font.Version != version || !bytes.Equal(l.Font.texelsOf(l.Quads[0]), first) {
		t.Errorf("%d quads, and %d fields replaced", len(l.Quads), l.Font.Version-version)
	}
	l.Reset(Color{})
	if l.Text(Vec{}, "えお", black); len(l.Quads) != 2 {
		t.Errorf("the next frame has %d quads", len(l.Quads))
	}
}

func TestTheSlotsEndInsideTheAtlas(t *testing.T) {
	f := newFont(typeset.New())
	if f.slots = f.slots[:cap(f.slots)]; len(f.slots) < 700 || f.FilledRows() > atlasSize {
		t.Errorf("%d slots fill %d rows", len(f.slots), f.FilledRows())
	}
}

func TestAShapeTooLargeForASlotIsDrawnAtItsOwnSize(t *testing.T) {
	l := &List{Font: smallFont(1)}
	l.Stencil(NewStencil(Corner{X: -3, Y: -1}, Corner{X: 3, Y: -1}, Corner{Y: 1}), Rect{W: 100, H: 100}, 0, black.Color)
	q := l.Quads[0]
	across := (q.Detail[2] - q.Detail[0]) * atlasSize
	if ink := 2 * q.Half.X * (1 - 2*fieldSpread/across); across > slotSize || ink < 300 || ink > 310 {
		t.Errorf("it is %v wide, from %v texels", ink, across)
	}
}

// BenchmarkField is the time to make one glyph's distance field.
func BenchmarkField(b *testing.B) {
	setter := typeset.New()
	for name, text := range map[string]string{"Latin": "Number Hunt", "Han": "日本語简体中文"} {
		b.Run(name, func(b *testing.B) {
			glyphs := setter.Set(text, false).Glyphs
			for i := 0; b.Loop(); i++ {
				new(tracer).distanceField(setter.Outline(glyphs[i%len(glyphs)].Glyph, emTexels))
			}
		})
	}
}
