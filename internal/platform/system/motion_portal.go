//go:build !windows && !darwin

package system

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName        = "org.freedesktop.portal.Desktop"
	portalPath        = "/org/freedesktop/portal/desktop"
	settingsInterface = "org.freedesktop.portal.Settings"
	callLimit         = 30 * time.Second // the portal may have to start first
)

// Desktops each have their own key. Any of them asking for less motion wins.
var portalKeys = []struct {
	namespace, key string
	meansReduced   func(dbus.Variant) bool
}{
	{"org.freedesktop.appearance", "reduced-motion", func(v dbus.Variant) bool { return v.Value() == uint32(1) }},
	{"org.gnome.desktop.interface", "enable-animations", func(v dbus.Variant) bool { return v.Value() == false }},
	{"org.kde.kdeglobals.KDE", "AnimationDurationFactor", isZero},
}

// KDE sends its factor as a number or as text.
func isZero(v dbus.Variant) bool {
	if text, ok := v.Value().(string); ok {
		factor, err := strconv.ParseFloat(text, 64)
		return err == nil && factor == 0
	}
	return v.Value() == 0.0
}

func (w *MotionWatcher) watch(ctx context.Context) {
	bus, err := connect(ctx)
	if err != nil {
		w.answer(false, noAnswer)
		return
	}
	defer bus.Close()
	_ = bus.AddMatchSignal(dbus.WithMatchInterface(settingsInterface), dbus.WithMatchMember("SettingChanged")) // Recheck works without it
	changes := make(chan *dbus.Signal, 16)
	bus.Signal(changes)
	for open := true; open; {
		if reduced, source := ask(ctx, bus); source != noAnswer || w.Preference() == Unknown {
			w.answer(reduced, source)
		}
		select {
		case _, open = <-changes:
		case <-w.recheck:
		case <-ctx.Done():
			return
		}
	}
}

// connect uses the session's bus, and never launches one.
func connect(ctx context.Context) (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	if err = bus.Auth(nil); err == nil {
		err = bus.Hello()
	}
	if err != nil {
		return nil, errors.Join(err, bus.Close())
	}
	return bus, nil
}

// ask reports no answer when the portal has gone, so that its going does not switch motion back on.
func ask(ctx context.Context, bus *dbus.Conn) (reduced bool, source string) {
	source = noAnswer
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	for _, k := range portalKeys {
		var value dbus.Variant
		// Older portals have no ReadOne. Read wraps its value in a second variant.
		if bus.Object(portalName, portalPath).CallWithContext(ctx, settingsInterface+".Read", 0, k.namespace, k.key).Store(&value) != nil {
			continue
		}
		if inner, ok := value.Value().(dbus.Variant); ok {
			value = inner
		}
		if source = k.namespace + " " + k.key; k.meansReduced(value) {
			return true, source
		}
	}
	return false, source
}
