package words

import (
	"slices"
	"strings"
	"testing"

	"numberhunt/game"
)

func speak(t *testing.T, l Language) {
	Use(l)
	t.Cleanup(func() { Use(English) })
}

func TestTheNearestLanguage(t *testing.T) {
	for preferred, want := range map[string]Language{
		"": English, "C": English, "sw-KE": English, "en-GB": English, "es-MX": Spanish, "fr-CA": French, "de-CH": German,
		"pt-PT": Portuguese, "ru": Russian, "ja-JP": Japanese, "zh-CN": Chinese, "zh-TW": Chinese,
		"nl fr en": French, "en de": English, "gl-ES": Spanish, "gsw": German,
	} {
		if got := Nearest(strings.Fields(preferred)); got != want {
			t.Errorf("%q leads to %s, want %s", preferred, got.Code(), want.Code())
		}
	}
}

// Each of these leaves out 75, and takes in both 30 and 55, as that language is taught at school.
func TestBoundsAreWordedExactly(t *testing.T) {
	for l, want := range map[Language][3]string{
		English:    {"Over 75", "Under 75", "30 to 55"},
		Spanish:    {"Mayor que 75", "Menor que 75", "Del 30 al 55"},
		French:     {"Plus grand que 75", "Plus petit que 75", "De 30 à 55"},
		German:     {"Größer als 75", "Kleiner als 75", "30 bis 55"},
		Portuguese: {"Maior que 75", "Menor que 75", "De 30 a 55"},
		Russian:    {"Больше 75", "Меньше 75", "От 30 до 55"},
		Japanese:   {"75より大きい", "75より小さい", "30から55まで"},
		Chinese:    {"大于75", "小于75", "30到55"},
	} {
		speak(t, l)
		say := func(kind game.CallKind, first, second game.Number) string {
			return Call(game.Call{Kind: kind, Operands: [2]game.Number{first, second}})
		}
		if got := [3]string{say(game.CallOver, 75, 0), say(game.CallUnder, 75, 0), say(game.CallBetween, 30, 55)}; got != want {
			t.Errorf("%s says %q", l.Code(), got)
		}
	}
}

func TestPluralsAndDecimalMarksFollowTheLanguage(t *testing.T) {
	for l, want := range map[Language]string{
		English:  "0 points|1 point|2 points|11 points|21 points|1.250 s",
		French:   "0 point|1 point|2 points|11 points|21 points|1,250 s",
		German:   "0 Punkte|1 Punkt|2 Punkte|11 Punkte|21 Punkte|1,250 s",
		Russian:  "0 очков|1 очко|2 очка|11 очков|21 очко|1,250 с",
		Japanese: "0点|1点|2点|11点|21点|1.250秒",
	} {
		speak(t, l)
		if got := strings.Join([]string{Points(0), Points(1), Points(2), Points(11), Points(21), Seconds(1250)}, "|"); got != want {
			t.Errorf("%s says %s", l.Code(), got)
		}
	}
}

func TestOnlyNamesThatTheGameGaveAreTranslated(t *testing.T) {
	speak(t, German)
	for saved, want := range map[string]string{"Player 2": "Spieler 2", "Easy bot 2": "Leichter Bot 2", "Back": "Back", "Player One": "Player One", "{0}": "{0}"} {
		if got := Name(saved); got != want {
			t.Errorf("%q is shown as %q", saved, got)
		}
	}
}

func TestThePickerReachesEachLanguagesLetters(t *testing.T) {
	for l, wanted := range map[Language]string{
		English: "AZ", Spanish: "ZÑÁ", French: "ZÉÇŒ", German: "ZÄß", Portuguese: "ZÃÇ", Russian: "АЁЯZ", Japanese: "あんぽアヴZ", Chinese: "小李Z",
	} {
		speak(t, l)
		keys := PickerKeys
		if AlphabetPages() > 1 {
			keys-- // the last one turns the page
		}
		var reached []string
		for page := range AlphabetPages() {
			for place := range keys {
				reached = append(reached, Letter(page, place))
			}
		}
		for _, letter := range wanted + strings.ReplaceAll(alphabet.String(), " ", "") {
			if !slices.Contains(reached, string(letter)) {
				t.Errorf("%s has no key for %c", l.Code(), letter)
			}
		}
	}
}

func TestARecordsNameHasNoEnglishFromItsFile(t *testing.T) {
	speak(t, Russian)
	if got := (Course{Mode: "rush", Calls: "maths"}).String(); got != "Азарт, математика" {
		t.Error(got)
	}
}
