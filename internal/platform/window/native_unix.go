//go:build !windows && !darwin

package window

// What native_windows.go and native_darwin.go mend needs no mending here.

const waitRounding = 0

func setNativeHints() {}

func setFineTimers(bool) {}

// SetTakesText has work to do only on Windows.
func (w *Window) SetTakesText(bool) {}
