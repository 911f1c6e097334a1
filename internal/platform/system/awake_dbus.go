//go:build !windows && !darwin

package system

import "context"

// holdScreenAwake is for desktops that keep their own idle time, as all do on Wayland.
// The request ends with the connection, so a crash cannot leave the screen awake.
func holdScreenAwake() (release func()) {
	const service, path = "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver"
	connected, disconnect := context.WithCancel(context.Background())
	bus, err := connect(connected)
	if err != nil {
		return disconnect
	}
	call, cancel := context.WithTimeout(connected, patience)
	defer cancel()
	bus.Object(service, path).CallWithContext(call, service+".Inhibit", 0, "Number Hunt", awakeReason)
	return disconnect
}
