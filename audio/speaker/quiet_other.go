//go:build !linux

package speaker

// quietenLibraries has nothing to do: only ALSA writes to the terminal.
func quietenLibraries() {}
