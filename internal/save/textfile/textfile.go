// Package textfile reads the files that players edit.
package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Megabytes is a limit on a file's size, in units of 2²⁰ bytes.
type Megabytes int64

// Read returns a file's text, whichever byte order mark an editor gave it.
// A file over the limit is refused without being opened.
func Read(path string, limit Megabytes) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", Cause(err)
	case !info.Mode().IsRegular():
		return "", errors.New("it is not a plain file")
	case info.Size() > int64(limit)<<20:
		return "", fmt.Errorf("it is over %d MB", limit)
	}
	data, err := os.ReadFile(path)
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
	return err
}
