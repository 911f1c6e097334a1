package typeset

import (
	"encoding/binary"
	"io"
	"os"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// The parser believes what a font file says, so damage can make it panic or ask for gigabytes. A panic can be
// caught, but an allocation cannot, so no table reaches the parser until its length and checksum have been checked.

// survives reports whether work on a system font succeeds without a panic.
func survives(work func() bool) (ok bool) {
	defer func() { _ = recover() }()
	return work()
}

// A fontFile is an open file of one font, or of a collection.
type fontFile struct {
	*os.File
	fonts []*opentype.Loader
}

// readFonts reports false if the file is not a font, or if use gives up or panics.
func readFonts(file *os.File, use func(fontFile) bool) bool {
	return survives(func() bool {
		fonts, err := opentype.NewLoaders(file)
		return err == nil && use(fontFile{file, fonts})
	})
}

// A tableRecord is a row of a font's directory, which the parser keeps to itself.
type tableRecord struct {
	Tag                      [4]byte
	Checksum, Offset, Length uint32
}

// isSound reports whether all of a font's tables are inside the file, and those chosen have the right checksums.
func (f fontFile) isSound(index int, chosen func(tag string) bool) bool {
	info, err := f.Stat()
	tables := f.directory(index)
	return err == nil && len(tables) > 0 && !slices.ContainsFunc(tables, func(t tableRecord) bool {
		return int64(t.Offset)+int64(t.Length) > info.Size() || chosen(string(t.Tag[:])) && f.checksum(t) != t.Checksum
	})
}

func isCharacterMap(tag string) bool { return tag == "cmap" }

// needsChecksum spares the tables that people patch in sound fonts. Damage to these does the parser no harm.
func needsChecksum(tag string) bool {
	return !slices.Contains([]string{"head", "name", "OS/2", "DSIG"}, tag)
}

func (f fontFile) directory(index int) []tableRecord {
	const headerBytes = 12 // of a font, and of a collection before its list of fonts
	var (
		magic [4]byte
		start uint32
		count uint16
	)
	if f.decode(0, &magic) && string(magic[:]) == "ttcf" && !f.decode(headerBytes+4*int64(index), &start) {
		return nil
	}
	if !f.decode(int64(start)+4, &count) {
		return nil
	}
	tables := make([]tableRecord, count)
	if !f.decode(int64(start)+headerBytes, tables) {
		return nil
	}
	return tables
}

func (f fontFile) decode(offset int64, into any) (ok bool) {
	return binary.Read(io.NewSectionReader(f, offset, int64(binary.Size(into))), binary.BigEndian, into) == nil
}

func (f fontFile) checksum(t tableRecord) (sum uint32) {
	padded := make([]byte, (int(t.Length)+3)/4*4)
	_, _ = f.ReadAt(padded[:t.Length], int64(t.Offset)) // a short read gives the wrong sum
	for word := range slices.Chunk(padded, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}
