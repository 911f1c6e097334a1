package archive

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"unicode/utf8"

	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// Far more than the game writes, so that even a version 1 file which outgrew its 5 MB opens whole.
const largestVolume textfile.Megabytes = 32

// A volume is one file of records, as it was last read: records.json, or a year's daily bests.
type volume struct {
	folder save.Folder
	name   string

	book    records.Book // what could be read
	digest  [sha256.Size]byte
	fault   error        // why nothing could, or that the file is newer
	warning words.Notice // about the fault, or about entries that were lost
	shrank  bool         // it has lost something that it held earlier in this run
}

// read decodes the file only if it has changed. A file that is not there is an empty book.
func (v *volume) read() {
	text, err := textfile.Read(v.folder.Path(v.name), largestVolume)
	if textfile.IsMissing(err) {
		err = nil
	}
	data := []byte(text)
	digest := sha256.Sum256(data)
	if err == nil && digest == v.digest {
		return
	}
	before := *v
	*v = volume{folder: v.folder, name: v.name, fault: err}
	skipped := 0
	if err == nil {
		v.digest = digest
		v.book, skipped, v.fault = records.Decode(data)
	}
	_, lost := v.book.Merge(before.book)
	v.shrank = before.shrank || lost
	switch {
	case errors.Is(v.fault, words.FileNewer):
		v.warning = words.FileIsNewer(v.name)
	case v.fault != nil:
		v.warning = words.FileRecordsUnreadable(v.name, v.fault)
	case !utf8.Valid(data):
		v.warning = words.FileRecordsNotUTF8(v.name)
	case skipped > 0:
		v.warning = words.FileRecordsDamaged(v.name, skipped)
	}
}

// isOutOfReach is a file that may be perfectly good, and so must not be replaced.
func (v *volume) isOutOfReach() bool { return v.fault != nil && !textfile.IsDamage(v.fault) }

// write makes the file hold the book, and keeps a copy if it was damaged.
func (v *volume) write(book records.Book, warn func(words.Notice)) error {
	if v.isOutOfReach() {
		return v.fault
	}
	text, path := book.Encode(), v.folder.Path(v.name)
	switch {
	case !largestVolume.Holds(int64(len(text))):
		return words.FileWouldBeTooLarge(int(largestVolume))
	case v.warning != (words.Notice{}):
		keptAs, err := safefile.WriteOverDamaged(path, text)
		if err != nil {
			return err
		}
		warn(words.FileRecordsKeptAs(v.name, keptAs))
	case !bytes.Equal(text, v.book.Encode()):
		if err := safefile.Write(path, text); err != nil {
			return err
		}
	default:
		v.shrank = false
		return nil
	}
	if v.shrank {
		warn(words.FileRestored(v.name))
	}
	*v = volume{folder: v.folder, name: v.name, book: book, digest: sha256.Sum256(text)}
	return nil
}
