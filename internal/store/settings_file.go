package store

import "fmt"

const (
	fileName    = "settings.toml"
	largestFile = 1 // MB
)

// Load reads the settings and changes nothing on disk. It always returns usable
// settings; each warning is a line that says what was passed over.
func (f Folder) Load() (Settings, []string) {
	doc, err := f.read()
	if err != nil {
		return Defaults(), []string{fmt.Sprintf("%s is unreadable: %v; using the defaults", fileName, err)}
	}
	if doc == nil {
		return Defaults(), nil
	}
	settings, warnings := doc.decode()
	if doc.isNewer() {
		warnings = append(warnings, "is from a newer Number Hunt, so this one will not save to it")
	}
	for i := range warnings {
		warnings[i] = fileName + " " + warnings[i]
	}
	return settings, warnings
}

// read returns no document and no error when there is no file.
func (f Folder) read() (*document, error) {
	text, exists, err := f.readText(fileName, largestFile)
	if err != nil || !exists {
		return nil, err
	}
	return parseDocument(text)
}

// save applies a change to the file as it is on disk now, so it keeps what an
// editor or another copy of the game has written meanwhile. If that file is
// unreadable, save moves it aside first and returns its new name.
func (f Folder) save(before, after Settings) (keptAs string, err error) {
	err = f.locked(".settings.lock", func() (err error) {
		doc, unreadable := f.read()
		switch {
		case unreadable != nil:
			if keptAs, err = f.setAside(fileName); err != nil {
				return err
			}
			fallthrough
		case doc == nil:
			if doc, err = parseDocument(Encode(Defaults())); err != nil {
				return err
			}
		case before == after:
			return nil
		case doc.isNewer():
			return errNewerFile
		}
		return f.writeText(fileName, doc.edit(before, after), largestFile)
	})
	return keptAs, err
}
