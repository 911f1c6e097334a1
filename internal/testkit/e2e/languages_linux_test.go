package e2e

import (
	"testing"

	"numberhunt/internal/text/words"
)

func TestTheSystemsLanguageIsFollowedUntilAFlagOrASettingSaysOtherwise(t *testing.T) {
	d := newDesk(t)
	d.env = append(d.env, "LANG=pt_PT.UTF-8")
	expectCall := func(shown string, args ...string) {
		t.Helper()
		g := d.launch(append(args, "--mode", "race", "--seed", "7")...)
		g.untilFirstCall()
		g.keys("m") // so that the settings are saved
		if call := g.log().Of("call")[0]; call.Text != "45 to 70" || call.Shown != shown {
			t.Errorf("with %q, %q is shown as %q", args, call.Text, call.Shown)
		}
		g.quit()
	}
	expectCall("De 45 a 70")
	d.writeConfig("settings.toml", "Language = DE")
	expectCall("45到70", "--lang", "zh_hans")
	if saved := d.saved(); saved.Language != words.German || !saved.Muted {
		t.Errorf("it saved the language %s, and muted is %v", saved.Language.Code(), saved.Muted)
	}
	expectCall("45 bis 70")
}

func TestAReplayMadeInOneLanguageVerifiesInAnother(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "sprint_size = 3")
	g := d.launch("--lang", "ja", "--mode", "sprint", "--p2", "none")
	g.untilFirstCall()
	for len(g.log().Of("match_end")) == 0 {
		g.take(1, "mark")
	}
	g.env = append(g.env, "LANG=ru_RU.UTF-8")
	g.verifiedReplay()
	g.quit()
}
