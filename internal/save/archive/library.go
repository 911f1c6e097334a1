package archive

import (
	"maps"
	"slices"

	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/text/words"
)

// A library is all the files of records. Only one goroutine uses it at a time.
type library struct {
	folder  save.Folder
	warn    func(words.Notice)
	current *volume
	dailies map[string]*volume // by file name
}

func newLibrary(folder save.Folder, warn func(words.Notice)) *library {
	return &library{folder: folder, warn: warn, current: &volume{folder: folder, name: save.RecordsName}, dailies: map[string]*volume{}}
}

func (l *library) daily(name string) *volume {
	if l.dailies[name] == nil {
		l.dailies[name] = &volume{folder: l.folder, name: name}
	}
	return l.dailies[name]
}

// readVolume warns of a fault that the file had from the start. A later one is for the save to report.
func (l *library) readVolume(v *volume) {
	isFirstRead := v.digest == volume{}.digest && v.fault == nil
	v.read()
	if isFirstRead && v.warning != (words.Notice{}) {
		l.warn(v.warning)
	}
}

// volumes lists records.json, and then the years from the latest back.
func (l *library) volumes() []*volume {
	all := []*volume{l.current}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(l.dailies))) {
		all = append(all, l.dailies[name])
	}
	return all
}

// read returns all that is on disk now, with whatever the files have lost of what the game remembers.
func (l *library) read(remembered records.Book) (book records.Book) {
	for _, name := range l.folder.Dailies() {
		l.daily(name)
	}
	l.readVolume(l.current)
	book = l.current.book
	for _, v := range l.volumes()[1:] {
		l.readVolume(v)
		book, _ = book.Merge(v.book)
	}
	book, lost := book.Merge(remembered)
	for _, v := range l.volumes() {
		v.shrank = v.shrank && lost // otherwise another copy of the game only moved or pushed out entries
	}
	return book
}

// needsWriting reports whether a file has lost records, or records.json has daily bests that belong in a year's file.
func (l *library) needsWriting() bool {
	_, years := l.current.book.SplitDailies()
	return !l.current.isOutOfReach() &&
		(len(years) > 0 || slices.ContainsFunc(l.volumes(), func(v *volume) bool { return v.shrank && !v.isOutOfReach() }))
}

// write saves the older daily bests first, so a kill in between leaves them in two files and never in none.
func (l *library) write(book records.Book) error {
	if l.current.isOutOfReach() {
		return l.current.fault
	}
	current, years := book.SplitDailies()
	for _, year := range slices.Backward(slices.Sorted(maps.Keys(years))) {
		v := l.daily(save.DailiesName(year))
		l.readVolume(v) // in case the folder could not be listed
		past, _ := years[year].Merge(v.book)
		if v.write(past, l.warn) != nil {
			current, _ = current.Merge(years[year]) // they wait here, and no other record waits for them
		}
	}
	return l.current.write(current, l.warn)
}
