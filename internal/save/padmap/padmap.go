// Package padmap reads what a player, or Steam, has said about pads, and saves the mappings that the game learns.
package padmap

import (
	"slices"
	"strings"

	"numberhunt/internal/pads"
	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// Where players put their own mappings.
const (
	FileName = save.PadMappingsName
	Variable = "SDL_GAMECONTROLLERCONFIG"
)

const (
	largestFile  = 8 // MB; the community's whole database is under 1
	mostWarnings = 10
)

// Load reads the file at path and the environment. The variable's mappings come last, and so win.
// goos picks the lines for one system.
func Load(path string, getenv func(string) string, goos string) (config pads.Config, warnings []words.Notice) {
	text, err := textfile.Read(path, largestFile)
	if err != nil && !textfile.IsMissing(err) {
		warnings = append(warnings, words.PadSourceSkipped(FileName, err))
	}
	fromFile, fileWarnings := parse(FileName, text, goos)
	fromVariable, variableWarnings := parse(Variable, getenv(Variable), goos)
	ignore, ignoreWarnings := readList(pads.IgnoreVariable, getenv)
	only, onlyWarnings := readList(pads.OnlyVariable, getenv)
	allowVirtual := !slices.Contains([]string{"", "0", "false"}, strings.ToLower(getenv(pads.AllowVirtualVariable)))
	config = pads.Config{
		GOOS: goos, Mappings: append(fromFile, fromVariable...),
		Hidden: pads.Hidden{Ignore: ignore, Only: only, AllowVirtual: allowVirtual},
	}
	return config, slices.Concat(warnings, fileWarnings, variableWarnings, ignoreWarnings, onlyWarnings)
}

// readList follows SDL, in which a list that starts with "@" names a file that holds it.
func readList(variable string, getenv func(string) string) (list string, warnings []words.Notice) {
	path, inFile := strings.CutPrefix(getenv(variable), "@")
	if !inFile {
		return getenv(variable), nil
	}
	list, err := textfile.Read(path, largestFile)
	if err != nil {
		return "", []words.Notice{words.PadSourceSkipped(variable, err)}
	}
	return list, nil
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func parse(origin, text, goos string) (mappings []pads.Mapping, warnings []words.Notice) {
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
		if bad <= mostWarnings {
			warnings = append(warnings, words.PadLineSkipped(origin, number, err))
		}
	}
	if bad > mostWarnings {
		warnings = append(warnings, words.PadMoreBadLines(origin, bad-mostWarnings))
	}
	return mappings, warnings
}

// Save adds a mapping to the end of the file, where it wins over the others. It waits for the disk.
func Save(path string, mapping pads.Mapping, goos string) error {
	return safefile.Locked(path, func() error {
		text, err := textfile.Read(path, largestFile)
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
		if !textfile.Megabytes(largestFile).Holds(int64(len(text))) {
			return words.FileWouldBeTooLarge(largestFile) // the next start would skip all of it
		}
		return safefile.Write(path, []byte(text))
	})
}
