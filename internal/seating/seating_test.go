package seating

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
)

func TestANameIsOnePersonInAnyLetterCaseOfAnyAlphabet(t *testing.T) {
	people := [][]Name{
		{"Ann", "ann", "ANN", "Ａｎｎ"}, {"Ann 2"}, {"Strauß", "STRAUSS", "STRAUẞ"}, {"Zoë", "ZOE\u0308"}, {"Zoe"}, {"Zoé"},
		{"İpek", "ipek", "İPEK"}, {"Işıl", "IŞIL", "ışıl"}, {"Νίκος", "ΝΙΚΟΣ", "ΝΊΚΟΣ", "νίκος"}, {"Йоко", "йОКО"}, {"Иоко"},
		{"ნინო", "ᲜᲘᲜᲝ"}, {"Արև", "ԱՐԵՒ"}, {"ǅemal", "DŽEMAL"}, {"ᏣᎳᎩ", "ꮳꮃꭹ"}, {"ユイ", "ﾕｲ"}, {"ゆい"},
	}
	for i, spellings := range people {
		for j, others := range people {
			for _, name := range spellings {
				if name.Is(others[0]) != (i == j) {
					t.Errorf("%q is %q: %v", name, others[0], i != j)
				}
			}
		}
	}
	for r := range rune(unicode.MaxRune) {
		if other := unicode.SimpleFold(r); other != r && fold(string(r)) != fold(string(other)) {
			t.Errorf("%U and %U are two people", r, other)
		}
	}
}

func TestCleanName(t *testing.T) {
	for text, want := range map[string]Name{
		"\u202EAnn": "Ann", "\tAnn \n Lu\x00\xff": "Ann Lu", "Zoe\u200B\u0308": "Zoë", "\uFEFF": "", "می\u200Cر": "می\u200Cر",
	} {
		if got := CleanName(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestShowingAndComparingNamesAllocatesNothing(t *testing.T) {
	long := Name(strings.Repeat("Я", 1000))
	if n := testing.AllocsPerRun(10, func() { _, _ = long.Shown(), long.Is("Strauß") }); n > 0 {
		t.Error(n)
	}
}

func TestEveryPlayerOfAMatchHasAnIdentityOfTheirOwn(t *testing.T) {
	names := rapid.SampledFrom([]Name{"", "Ann", "ann", "Ann 2", "ANN 3", "Player 2", "hard bot", "Hard bot 2", "Maximilianne"})
	rapid.Check(t, func(t *rapid.T) {
		var players Players
		for seat := range players {
			players[seat] = Player{Name: names.Draw(t, "name"), Controller: rapid.SampledFrom([]Controller{Person(input.Mouse), Bot(bot.Hard)}).Draw(t, "controller")}
		}
		playing, seen := players.Playing(), map[ID]bool{}
		for _, p := range playing {
			if seen[p.Name.ID()] || !p.Name.Fits() || playing.Playing() != playing {
				t.Fatalf("%q became %q", players.Names(), playing.Names())
			}
			seen[p.Name.ID()] = true
		}
	})
}

func TestOneButtonComesWithThePlayerOrTheirDevice(t *testing.T) {
	onPad := input.Switch{Device: input.Pad1, Control: input.PadA}
	for player, want := range map[Player]bool{
		{Controller: Person(input.Key1)}:                                       true,
		{Controller: Person(input.Pad1)}:                                       true,
		{Controller: Person(input.Pad2)}:                                       false,
		{Controller: Person(input.Pad2), Help: game.Handicap{OneButton: true}}: true,
		{Controller: Bot(bot.Easy), Help: game.Handicap{OneButton: true}}:      false,
	} {
		if player.Playing(0).HelpWith(onPad).OneButton != want {
			t.Errorf("%#v", player)
		}
	}
	if (Player{Controller: Bot(bot.Easy)}).HelpWith(input.Switch{}).OneButton {
		t.Error("no device was taken for no switch")
	}
}
