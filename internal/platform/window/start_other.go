//go:build !linux || wayland

package window

func finishInit() {}
