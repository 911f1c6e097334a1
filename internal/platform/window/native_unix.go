//go:build !windows && !darwin

package window

// What native_windows.go and native_darwin.go mend needs no mending here.

const waitRounding = 0

func setNativeHints() {}

func setFineTimers(bool) {}
