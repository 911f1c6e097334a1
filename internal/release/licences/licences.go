// Package licences carries the licences of all that is built into the binary,
// since the binary is the whole download.
package licences

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// Each file is named for its module, with "_" for "/".
//
//go:embed texts
var texts embed.FS

// Print writes every licence under the name of what it covers.
func Print(w io.Writer) error {
	return fs.WalkDir(texts, "texts", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := texts.ReadFile(path)
		if err == nil {
			name := strings.ReplaceAll(strings.TrimSuffix(entry.Name(), ".txt"), "_", "/")
			_, err = fmt.Fprintf(w, "==== %s ====\n\n%s\n", name, text)
		}
		return err
	})
}
