package typeset

import (
	"encoding/binary"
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

// isDamaged reports whether a file is not a font, or makes read give up or panic. One that cannot be opened may be sound.
func isDamaged(path string, read func(fontFile) bool) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return !survives(func() bool {
		fonts, err := opentype.NewLoaders(file)
		return err == nil && read(fontFile{file, fonts})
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
	var start int64
	if string(f.bytesAt(0, 4)) == "ttcf" {
		start = int64(binary.BigEndian.Uint32(f.bytesAt(headerBytes+4*int64(index), 4)))
	}
	tables := make([]tableRecord, binary.BigEndian.Uint16(f.bytesAt(start+4, 2)))
	_, _ = binary.Decode(f.bytesAt(start+headerBytes, binary.Size(tables)), binary.BigEndian, tables) // the lengths agree
	return tables
}

// bytesAt gives zeros for what it cannot read.
func (f fontFile) bytesAt(offset int64, length int) []byte {
	data := make([]byte, length)
	_, _ = f.ReadAt(data, offset)
	return data
}

func (f fontFile) checksum(t tableRecord) (sum uint32) {
	padded := make([]byte, (int(t.Length)+3)/4*4)
	_, _ = f.ReadAt(padded[:t.Length], int64(t.Offset)) // a short read gives the wrong sum
	for word := range slices.Chunk(padded, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}
