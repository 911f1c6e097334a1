// Package textfile reads the files that players edit.
package textfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"numberhunt/internal/save/safefile"
	"numberhunt/internal/text/words"
)

// Megabytes is a limit on a file's size, in units of 2²⁰ bytes.
type Megabytes int

// Holds reports whether so many bytes are within the limit.
func (m Megabytes) Holds(bytes int64) bool { return bytes <= int64(m)<<20 }

// Damage marks a fault in what a file holds. Any other error is a fault in reaching
// the file, which says nothing about its contents: such a file is never replaced.
func Damage(why error) error { return damage{why} }

type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

// IsDamage reports whether the error is Damage.
func IsDamage(err error) bool {
	_, is := errors.AsType[damage](err)
	return is
}

// IsMissing reports whether the error says that there is no such file.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Read returns a file's text, whichever byte order mark an editor gave it.
// A file over the limit is refused without being opened.
func Read(path string, limit Megabytes) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", Cause(err)
	case !info.Mode().IsRegular():
		return "", words.FileNotPlain
	case !limit.Holds(info.Size()):
		return "", Damage(words.FileTooLarge(int(limit)))
	}
	data, err := safefile.Read(path)
	if err != nil {
		return "", Cause(err)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Cause drops the operation and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
