// Extract brings the catalogues up to date with the English in package words. It adds new messages
// with no translation, drops those that are gone, and says what is left to do. Run it with "make catalogues".
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"numberhunt/internal/text/words"
	"numberhunt/internal/text/words/po"
)

func main() {
	log.SetFlags(0)
	err := update("internal/text/words")
	if err != nil {
		log.Fatal(err)
	}
}

func update(folder string) error {
	messages, err := messagesIn(folder)
	if err != nil {
		return err
	}
	for _, l := range words.Languages() {
		path := cataloguePath(folder, l)
		old, err := read(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		merged := merge(l, messages, old)
		err = os.WriteFile(path, []byte(po.Format(merged)), 0o666)
		if err != nil {
			return err
		}
		for _, fault := range faults(l, messages, merged) {
			fmt.Printf("%s: %s\n", path, fault)
		}
	}
	return nil
}

// cataloguePath gives English a template, from which a new language starts.
func cataloguePath(folder string, l words.Language) string {
	if l == words.English {
		return filepath.Join(folder, "catalogues", "en.pot")
	}
	return filepath.Join(folder, "catalogues", l.Code()+".po")
}

func read(path string) ([]po.Entry, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	entries, err := po.Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return entries, nil
}
