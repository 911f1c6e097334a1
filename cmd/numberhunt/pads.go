package main

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"numberhunt/internal/pads"
	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

const (
	mappingsVariable = "SDL_GAMECONTROLLERCONFIG" // holds mappings, as the file does
	largestPadFile   = 8                          // MB; the community's whole database is under 1
	mostBadLines     = 10
)

func loadPads(folder save.Folder) (_ *pads.Hub, warnings []words.Notice) {
	config, warnings := readPadConfig(folder.Path(save.PadMappingsName), os.Getenv, runtime.GOOS)
	return pads.NewHub(config), warnings
}

// keepPads passes on the hub's warnings, and saves what it learns in the background, in order.
// The function that it returns is for the end of the run, and waits for the saving.
func keepPads(hub *pads.Hub, folder save.Folder, warn func(words.Notice)) (wait func()) {
	var saving sync.Mutex
	hub.Warn = warn
	hub.Learned = func(mapping pads.Mapping) {
		saving.Lock() // waits only if the last setup's save has taken as long as this whole setup
		go func() {
			defer saving.Unlock()
			err := saveMapping(folder.Path(save.PadMappingsName), mapping, runtime.GOOS)
			if err != nil {
				warn(words.PadMappingNotSaved(save.PadMappingsName, textfile.Cause(err)))
			}
		}()
	}
	return saving.Lock
}

// readPadConfig reads what a player, or Steam, has said about pads in the file at path and the environment.
// The variable's mappings come last, and so win. goos picks the lines for one system.
func readPadConfig(path string, getenv func(string) string, goos string) (config pads.Config, warnings []words.Notice) {
	text, err := textfile.Read(path, largestPadFile)
	if err != nil && !textfile.IsMissing(err) {
		warnings = append(warnings, words.PadSourceSkipped(save.PadMappingsName, err))
	}
	fromFile, fileWarnings := parseMappings(save.PadMappingsName, text, goos)
	fromVariable, variableWarnings := parseMappings(mappingsVariable, getenv(mappingsVariable), goos)
	ignore, ignoreWarnings := readPadList(pads.IgnoreVariable, getenv)
	only, onlyWarnings := readPadList(pads.OnlyVariable, getenv)
	allowVirtual := !slices.Contains([]string{"", "0", "false"}, strings.ToLower(getenv(pads.AllowVirtualVariable)))
	config = pads.Config{
		GOOS: goos, Mappings: append(fromFile, fromVariable...),
		Hidden: pads.Hidden{Ignore: ignore, Only: only, AllowVirtual: allowVirtual},
	}
	return config, slices.Concat(warnings, fileWarnings, variableWarnings, ignoreWarnings, onlyWarnings)
}

// readPadList follows SDL, in which a list that starts with "@" names a file that holds it.
func readPadList(variable string, getenv func(string) string) (list string, warnings []words.Notice) {
	path, inFile := strings.CutPrefix(getenv(variable), "@")
	if !inFile {
		return getenv(variable), nil
	}
	list, err := textfile.Read(path, largestPadFile)
	if err != nil {
		return "", []words.Notice{words.PadSourceSkipped(variable, err)}
	}
	return list, nil
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func parseMappings(origin, text, goos string) (mappings []pads.Mapping, warnings []words.Notice) {
	number, bad := 0, 0
	for line := range strings.Lines(lineEndings.Replace(text)) {
		number++
		mapping, applies, err := pads.ParseMapping(line, goos)
		if applies {
			mapping.Origin = origin
			mappings = append(mappings, mapping)
		}
		if err == nil {
			continue
		}
		bad++
		if bad <= mostBadLines {
			warnings = append(warnings, words.PadLineSkipped(origin, number, err))
		}
	}
	if bad > mostBadLines {
		warnings = append(warnings, words.PadMoreBadLines(origin, bad-mostBadLines))
	}
	return mappings, warnings
}

// saveMapping adds a mapping to the end of the file, where it wins over the others. It waits for the disk.
func saveMapping(path string, mapping pads.Mapping, goos string) error {
	return safefile.Locked(path, func() error {
		text, err := textfile.Read(path, largestPadFile)
		if err != nil && !textfile.IsMissing(err) {
			return err
		}
		ending := "\n"
		if strings.Contains(text, "\r\n") {
			ending = "\r\n"
		}
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += ending
		}
		text += mapping.Line(goos) + ending
		if !textfile.Megabytes(largestPadFile).Holds(int64(len(text))) {
			return words.FileWouldBeTooLarge(largestPadFile) // the next start would skip all of it
		}
		return safefile.Write(path, []byte(text))
	})
}
