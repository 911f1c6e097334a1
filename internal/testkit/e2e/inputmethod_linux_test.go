package e2e

import "testing"

func TestAnInputMethodHearsKeysOnlyWhileANameIsTyped(t *testing.T) {
	d := newDesk(t)
	// Xlib's own input method makes an X of the first sequence only if it hears the keys before the name is open.
	d.writeConfig("compose", "<q> <F5> <e> : \"X\"\n<o> <o> : \"ø\"\n")
	d.env = append(d.env, "XCOMPOSEFILE="+d.config().Path("compose"))
	g := d.openLobby()
	g.keys("q", "F5", "e", "o", "o", "Return")
	g.until("a name", func() bool { return g.saved().Names[0] != "" })
	if name := g.saved().Names[0]; name != "eø" {
		t.Errorf("the name is %q", name)
	}
}
