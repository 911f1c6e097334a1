//go:build !windows && !darwin

package system

import (
	"context"
	"html"

	"github.com/godbus/dbus/v5"
)

// showAlert sends a notification, since there is no dialog that every desktop has.
func showAlert(message string) {
	const service, path, untilDismissed = "org.freedesktop.Notifications", "/org/freedesktop/Notifications", int32(0)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if bus, err := connect(ctx); err == nil {
		defer bus.Close()
		bus.Object(service, path).CallWithContext(ctx, service+".Notify", 0,
			"Number Hunt", uint32(0), "dialog-error", alertTitle, html.EscapeString(message), []string{}, map[string]dbus.Variant{}, untilDismissed)
	}
}
