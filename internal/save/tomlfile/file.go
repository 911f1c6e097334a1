package tomlfile

import (
	"numberhunt/internal/save"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// A File is what was on disk when the game started.
type File[S comparable] struct {
	Value    S              // always usable
	Warnings []words.Notice // each says what was passed over
	Missing  bool           // there is no file yet

	format *Format[S]
	path   string
	read   *reading[S] // nil unless it could be read
}

// Open reads the folder's file, and changes nothing on disk.
func (ft *Format[S]) Open(folder save.Folder) *File[S] {
	f := &File[S]{Value: ft.Defaults(), format: ft, path: folder.Path(ft.Name)}
	var err error
	f.read, err = ft.readFile(f.path)
	switch {
	case err == nil:
		f.Value, f.Warnings = f.read.value, f.read.warnings
	case textfile.IsMissing(err):
		f.Missing = true
	default:
		f.Warnings = []words.Notice{words.FileUnreadable(ft.Name, err)}
	}
	return f
}

func (ft *Format[S]) readFile(path string) (*reading[S], error) {
	text, err := textfile.Read(path, largestFile)
	if err != nil {
		return nil, err
	}
	return ft.read(text)
}
