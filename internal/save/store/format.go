package store

import "fmt"

const largestFile = 1 // MB

// A format is one of the TOML files that players edit. It holds the plain value S.
type format[S comparable] struct {
	fileName, lockName string
	title              string // what a warning calls the contents
	version            int    // the newest that this build may write to
	preamble           string
	fields             []field[S]
	defaults           func() S

	// savedWhole is for a Save button, after which the file must read as the screen does, whatever it held.
	savedWhole    bool
	savedTogether []string // a change to one of these fields rewrites them all
	// reconcile, if set, mends values that clash. It gets the line that set each field.
	reconcile func(s *S, lines map[string]int) (warnings []string)
}

// A field ties a name in the file to a part of S.
type field[S comparable] struct {
	name string
	help string // comment lines above it; after a blank line if it starts with one
	codec[S]
}

// Load reads the settings and changes nothing on disk. It always returns usable
// settings; each warning is a line that says what was passed over.
func (f Folder) Load() (Settings, []string) { return settingsFormat.load(f) }

func (ft *format[S]) load(f Folder) (S, []string) {
	doc, err := ft.read(f)
	if err != nil {
		return ft.defaults(), []string{fmt.Sprintf("%s is unreadable: %v; using the defaults", ft.fileName, err)}
	}
	if doc == nil {
		return ft.defaults(), nil
	}
	settings, warnings := ft.decode(doc)
	if doc.newer {
		warnings = append(warnings, "is from a newer Number Hunt, so this one will not save to it")
	}
	for i := range warnings {
		warnings[i] = ft.fileName + " " + warnings[i]
	}
	return settings, warnings
}

// read returns no document and no error when there is no file.
func (ft *format[S]) read(f Folder) (*document, error) {
	text, exists, err := f.readText(ft.fileName, largestFile)
	if err != nil || !exists {
		return nil, err
	}
	return parseDocument(text, ft.version)
}

// save applies a change to the file as it is on disk now, so it keeps what an
// editor or another copy of the game has written meanwhile. If that file is
// unreadable, save moves it aside first and returns its new name.
func (ft *format[S]) save(f Folder, before, after S) (keptAs string, err error) {
	err = f.locked(ft.lockName, func() (err error) {
		doc, unreadable := ft.read(f)
		switch {
		case unreadable != nil:
			if keptAs, err = f.setAside(ft.fileName); err != nil {
				return err
			}
			fallthrough
		case doc == nil:
			if doc, err = parseDocument(ft.encode(ft.defaults()), ft.version); err != nil {
				return err
			}
		case before == after && !ft.savedWhole:
			return nil
		case doc.newer:
			return errNewerFile
		}
		if ft.savedWhole {
			before, _ = ft.decode(doc)
		}
		return f.writeText(ft.fileName, ft.edit(doc, before, after), largestFile)
	})
	return keptAs, err
}
