package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
)

// nameBy opens the first seat's name in the lobby, does something, and checks the name that is saved.
func (g *running) nameBy(want string, act func()) {
	g.Helper()
	g.keys("F5")
	act()
	g.keys("Return")
	g.until("the name "+want, func() bool { return g.saved().Names[0] == seating.Name(want) })
}

func (d *desk) openLobby() *running {
	d.Helper()
	g := d.launch()
	g.keys("Return")
	g.untilScreen("setup")
	return g
}

// X keycodes on the Czech layout, which has dead keys for letters outside Latin-1: ´ e, ˇ r, ´ c.
var czechAccents = []string{"21", "26", "50+21", "27", "21", "54"}

func TestDeadKeysWorkHoweverTheInputMethodIsSetUp(t *testing.T) {
	for _, env := range []string{
		"XMODIFIERS=", "XMODIFIERS=@im=none", "XMODIFIERS=@im=ibus", "XMODIFIERS=nonsense",
		"LANG=C", "LC_ALL=POSIX XMODIFIERS=@im=fcitx", "LANG=xx_XX.UTF-8", "XMODIFIERS=@im=uim", "LANG=C XMODIFIERS=@im=uim",
	} {
		t.Run(env, func(t *testing.T) {
			d := newDesk(t)
			d.run("setxkbmap", "cz")
			if strings.HasSuffix(env, "uim") { // the only one that is there
				d.background(d.command("uim-xim"))
				d.until("the input method", func() bool { return strings.Contains(d.run("xprop", "-root", "XIM_SERVERS"), "uim") })
			}
			d.env = append(d.env, strings.Fields(env)...)
			g := d.openLobby()
			g.nameBy("éřć", func() { g.keys(czechAccents...) })
		})
	}
}

func TestANameIsPastedFromAnotherProgram(t *testing.T) {
	d := newDesk(t)
	g := d.openLobby()
	for _, c := range []struct{ layout, keys, copied, want string }{
		{"us", "37+55", "李雷\nsecond line", "李雷"},
		{"us", "50+118", strings.Repeat("שרה ", 1<<20), "שרה שרה שרה"},
		{"ru", "37+55", "Юля", "Юля"},
		{"us -variant dvorak", "37+60", "Zoë", "Zoë"},
	} {
		d.run("setxkbmap", strings.Fields(c.layout)...)
		d.copyElsewhere(c.copied)
		g.nameBy(c.want, func() { g.keys(c.keys) })
	}
}

func TestTheSystemsFontsAreUsedOrTheirLackIsNamed(t *testing.T) {
	d := newDesk(t)
	d.env = append(d.env, "XDG_DATA_HOME="+filepath.Dir(playtest.FontFolder()))
	d.writeConfig("settings.toml", "p1_name = \"김민준\"\np2_name = \"A\\U0010FFF0\"")
	d.expectDiagnosis(`"김민준": drawn with the system's fonts`, "No font on this computer has the letter U+10FFF0")

	g := d.openLobby()
	g.until("the warning", func() bool { return strings.Contains(g.stderr(), "U+10FFF0") })
	if g.quit(); strings.Count(g.stderr(), "No font") != 1 || g.saved().Names[1] != "A\U0010FFF0" {
		t.Errorf("it printed %q and kept %q", g.stderr(), g.saved().Names[1])
	}
}
