package typeset

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A showing is all that a player gets from one name on a computer with one font.
type showing struct {
	picture string // each glyph's place and outline
	boxes   bool
	named   []string
	bytes   uint64 // allocated
}

func showWith(t *testing.T, s *Setter, path string, file []byte, name string) (got showing) {
	if err := os.WriteFile(path, file, 0o666); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s.UseLibrary(NewLibrary(filepath.Dir(path)))
	clear(s.system.named)
	for range 2 { // damage that the whole name brings out starts a second search
		s.Set(name, false)
		s.Wait()
		_, named := s.Collect()
		got.named = append(got.named, named...)
	}
	for _, placed := range s.Set(name, false).Glyphs {
		got.boxes = got.boxes || s.sources[placed.Glyph] == source{s.latin, 0}
		got.picture += fmt.Sprintln(placed.X, placed.Y, s.Outline(placed.Glyph, 72))
	}
	runtime.ReadMemStats(&after)
	got.bytes = after.TotalAlloc - before.TotalAlloc
	return got
}

var namesByFont = map[string]string{"thai.ttf": "สมชาย", "devanagari.ttf": "प्रिया", "arabic.ttf": "عائشہ", "korean.otf": "김민준"}

// eachHarm damages copies of a font as disks and downloads do.
func eachHarm(good []byte, try func(harm string, file []byte)) {
	const sector = 512
	noise := rand.NewChaCha8([32]byte{1})
	for at := 0; at < len(good); at += sector {
		zeroed, erased, scrambled := slices.Clone(good), slices.Clone(good), slices.Clone(good)
		end := min(at+sector, len(good))
		clear(zeroed[at:end])
		copy(erased[at:end], bytes.Repeat([]byte{0xFF}, sector))
		_, _ = noise.Read(scrambled[at:end]) // it never fails
		try(fmt.Sprint("zeros at ", at), zeroed)
		try(fmt.Sprint("ones at ", at), erased)
		try(fmt.Sprint("noise at ", at), scrambled)
		try(fmt.Sprint("an end at ", at), good[:at])
	}
	for table := range int(binary.BigEndian.Uint16(good[4:])) {
		long := slices.Clone(good)
		long[12+16*table+12] = 0x7F
		try(fmt.Sprint("2 GB in table ", table), long)
	}
}

func readTestFont(t *testing.T, name string) []byte {
	file, err := os.ReadFile(filepath.Join(testFonts, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestADamagedFontGivesBoxesAndIsNamed(t *testing.T) {
	for fontName, name := range namesByFont {
		s, good, path := New(), readTestFont(t, fontName), filepath.Join(t.TempDir(), fontName)
		sound := showWith(t, s, path, good, name)
		if sound.boxes || sound.named != nil {
			t.Fatalf("%s is refused before any harm", fontName)
		}
		eachHarm(good, func(harm string, file []byte) {
			got := showWith(t, s, path, file, name)
			unharmed, refused := got.picture == sound.picture && got.named == nil, got.boxes && len(got.named) == 1 && filepath.Base(got.named[0]) == fontName
			if !unharmed && !refused || got.bytes > 16<<20 {
				t.Errorf("%s with %s: boxes %v, named %q, %d MB", fontName, harm, got.boxes, got.named, got.bytes>>20)
			}
		})
	}
}

// resealed is a font with one table changed and every checksum right, as a faulty font editor would save it.
func resealed(t *testing.T, good []byte, tag string, change func(table []byte)) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(good))
	if err != nil {
		t.Fatal(err)
	}
	var tables []opentype.Table
	for _, each := range loader.Tables() {
		content, _ := loader.RawTable(each)
		if each.String() == tag {
			change(content)
		}
		tables = append(tables, opentype.Table{Tag: each, Content: content})
	}
	file := opentype.WriteTTF(tables)
	for i, table := range tables { // WriteTTF's own sums leave out a table's last odd bytes
		var sum uint32
		for at, b := range table.Content {
			sum += uint32(b) << (24 - at%4*8)
		}
		binary.BigEndian.PutUint32(file[12+16*i+4:], sum)
	}
	return file
}

func TestAFaultyFontWithRightChecksumsNeverStopsTheGame(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(1, 1)), 0
	for _, c := range [][2]string{
		{"devanagari.ttf", "GSUB"}, {"devanagari.ttf", "GPOS"}, {"arabic.ttf", "GSUB"}, {"arabic.ttf", "GPOS"}, {"arabic.ttf", "GDEF"},
		{"thai.ttf", "cmap"}, {"thai.ttf", "glyf"}, {"thai.ttf", "loca"}, {"thai.ttf", "hmtx"}, {"thai.ttf", "head"}, {"korean.otf", "CFF "},
	} {
		s, good, path := New(), readTestFont(t, c[0]), filepath.Join(t.TempDir(), c[0])
		if showWith(t, s, path, resealed(t, good, c[1], func([]byte) {}), namesByFont[c[0]]).boxes {
			t.Fatalf("%s is refused before any harm", c[0])
		}
		for range 40 {
			got := showWith(t, s, path, resealed(t, good, c[1], func(table []byte) {
				at := random.IntN(len(table))
				copy(table[at:], bytes.Repeat([]byte{byte(random.IntN(2) * 0x7F)}, 1+random.IntN(16)))
			}), namesByFont[c[0]])
			if refused += len(got.named); got.named != nil && !got.boxes {
				t.Errorf("%s is named for its %s, and still used", c[0], c[1])
			}
		}
	}
	if refused == 0 {
		t.Error("no fault was found")
	}
}

func TestAFontThatFailsOnALaterNameGivesWayToAnother(t *testing.T) {
	good, folder := readTestFont(t, "thai.ttf"), t.TempDir()
	parsed, err := font.ParseTTF(bytes.NewReader(good))
	if err != nil {
		t.Fatal(err)
	}
	late, _ := parsed.NominalGlyph('ย')
	faulty := resealed(t, good, "hmtx", func(advances []byte) { advances[4*late] = 0x7F })
	for name, file := range map[string][]byte{"a.ttf": faulty, "b.ttf": good} {
		if err := os.WriteFile(filepath.Join(folder, name), file, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	s := withFonts(folder)
	if got := filepath.Base(s.faceOf("ส").from.File); got != "a.ttf" {
		t.Fatalf("the first name is set in %s", got)
	}
	s.Set("สมชาย", false)
	s.Wait()
	lacking, named := s.Collect()
	if len(lacking) > 0 || len(named) != 1 || filepath.Base(named[0]) != "a.ttf" || filepath.Base(s.faceOf("ส").from.File) != "b.ttf" {
		t.Errorf("it lacks %q and names %q", lacking, named)
	}
}
