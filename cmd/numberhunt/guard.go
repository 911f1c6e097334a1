package main

import (
	"fmt"
	"os"
	"slices"

	"numberhunt/internal/save"
)

// checkOutputs looks at every path that a run of the game will write to on request.
func (o *options) checkOutputs(folder save.Folder) error {
	for _, output := range []struct{ flag, path string }{{"--event-log", o.eventLog}, {vitalsVariable, os.Getenv(vitalsVariable)}} {
		if err := checkOutput(output.flag, output.path, folder); err != nil {
			return err
		}
		if output.path != "" && o.replayPath != "" && save.SamePlace(output.path, o.replayPath) {
			return wrongCall(fmt.Sprintf("%s is the replay to be played; choose another place with %s", output.path, output.flag))
		}
	}
	return nil
}

// checkOutput refuses a path for a flag's output if it leads to one of the game's own files:
// in the folders given, in the usual folder, or in any other that the game has used.
func checkOutput(flag, path string, folders ...save.Folder) error {
	if path == "" {
		return nil
	}
	if usual, err := save.DefaultFolder(); err == nil {
		folders = append(folders, usual)
	}
	if slices.ContainsFunc(append(folders, save.FoldersAround(path)...), func(f save.Folder) bool { return f.Owns(path) }) {
		return wrongCall(fmt.Sprintf("%s is one of the game's own files; choose another place with %s", path, flag))
	}
	return nil
}
