package main

// The Makefile sets both.
var version, commit = "dev", ""

func versionLine() string {
	if commit == "" {
		return "numberhunt " + version
	}
	return "numberhunt " + version + " (commit " + commit + ")"
}
