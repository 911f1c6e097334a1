//go:build !windows && !darwin

package system

import (
	"strings"
	"testing"
)

func TestLanguagesFollowGettext(t *testing.T) {
	for _, c := range []struct{ language, all, messages, lang, want string }{
		{"", "", "", "", ""},
		{"", "", "", "C.UTF-8", ""},
		{"", "", "", "pt_BR.UTF-8", "pt-BR"},
		{"", "", "de_DE@euro", "fr_FR", "de-DE"},
		{"", "ja_JP.eucJP", "de_DE", "fr_FR", "ja-JP"},
		{"nl::ru_RU", "", "", "es_MX.UTF-8", "nl ru-RU es-MX"},
		{"fr", "", "", "C.UTF-8", "fr"},
		{"fr", "C", "", "de_DE", ""},
	} {
		for name, value := range map[string]string{"LANGUAGE": c.language, "LC_ALL": c.all, "LC_MESSAGES": c.messages, "LANG": c.lang} {
			t.Setenv(name, value)
		}
		if got := strings.Join(Languages(), " "); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}

func TestTheLocaleThatSteamForcesIsNotThePlayers(t *testing.T) {
	for _, c := range []struct{ all, host, want string }{{"C", "", "de-DE"}, {"C", "fr_FR.UTF-8", "fr-FR"}, {"C", "C", ""}, {"ja_JP", "", "ja-JP"}} {
		for name, value := range map[string]string{"LANGUAGE": "", "LC_ALL": c.all, "HOST_LC_ALL": c.host, "LC_MESSAGES": "", "LANG": "de_DE.UTF-8"} {
			t.Setenv(name, value)
		}
		if got := strings.Join(Languages(), " "); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}
