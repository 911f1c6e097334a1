package e2e

import (
	"errors"
	"sync"
	"testing"

	"github.com/godbus/dbus/v5"

	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

const portalPath, portalSettings = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"

// A portal answers as xdg-desktop-portal does, on a private bus.
type portal struct {
	bus    *dbus.Conn
	lock   sync.Mutex
	values map[string]any
}

func (p *portal) Read(namespace, key string) (dbus.Variant, *dbus.Error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if value, ok := p.values[namespace+" "+key]; ok {
		return dbus.MakeVariant(dbus.MakeVariant(value)), nil
	}
	return dbus.Variant{}, dbus.MakeFailedError(errors.New("not found"))
}

func (p *portal) set(namespace, key string, value any) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.values[namespace+" "+key] = value
	_ = p.bus.Emit(portalPath, portalSettings+".SettingChanged", namespace, key, dbus.MakeVariant(value))
}

func (d *desk) startPortal() *portal {
	address, stop, err := playtest.StartAndRead(d.command("dbus-daemon", "--session", "--nofork", "--print-address", "--address=unix:path="+d.path("bus.socket")))
	d.must(err)
	d.Cleanup(stop)
	p := &portal{values: map[string]any{}}
	p.bus, err = dbus.Connect(address)
	d.must(err)
	d.Cleanup(func() { _ = p.bus.Close() })
	d.must(p.bus.Export(p, portalPath, portalSettings))
	_, err = p.bus.RequestName("org.freedesktop.portal.Desktop", 0)
	d.must(err)
	return p
}

func TestMotionFollowsEachDesktopsSetting(t *testing.T) {
	d := newDesk(t)
	p := d.startPortal()
	p.lock.Lock() // a portal that is slow to start
	g := d.launch()
	if first := g.log().Of("motion")[0]; !first.Reduced || first.Source != "system" {
		t.Errorf("before the answer: %+v", first)
	}
	p.lock.Unlock()
	g.until("full motion", func() bool { return !g.log().Last("motion").Reduced })

	for _, s := range []struct {
		namespace, key string
		less, normal   any
	}{
		{"org.freedesktop.appearance", "reduced-motion", uint32(1), uint32(0)},
		{"org.gnome.desktop.interface", "enable-animations", false, true},
		{"org.kde.kdeglobals.KDE", "AnimationDurationFactor", "0", "0.5"},
		{"org.kde.kdeglobals.KDE", "AnimationDurationFactor", 0.0, 1.0},
	} {
		less := g.expect("motion", func() { p.set(s.namespace, s.key, s.less) })
		if normal := g.expect("motion", func() { p.set(s.namespace, s.key, s.normal) }); !less.Reduced || normal.Reduced {
			t.Errorf("%s: %+v, then %+v", s.key, less, normal)
		}
	}
}

func TestTheMotionFlagIsForOneRunAndF2IsRemembered(t *testing.T) {
	d := newDesk(t)
	g := d.launch("--reduced-motion", "on")
	g.quit()
	if line := g.log().Last("motion"); !line.Reduced || line.Source != "flag" || d.saved() != setting.Defaults() {
		t.Errorf("%+v, saving %+v", line, d.saved())
	}
	g = d.launch()
	g.until("the system's answer", func() bool { return !g.log().Last("motion").Reduced })
	g.expect("motion", func() { g.keys("F2") })
	g.quit()
	if line := d.launch().log().Of("motion")[0]; !line.Reduced || line.Source != "settings" {
		t.Errorf("the next run starts with %+v", line)
	}
}
