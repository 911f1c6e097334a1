package challenge

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/internal/play"
)

var daily = Challenge{
	Config:  game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seed: 20260314}.Settled(),
	IsDaily: true, Summary: play.Summary{9, 20, 31, 44, 50, 63, 88, 112},
}

func describe(c Challenge) string {
	k := c.Config
	return fmt.Sprintf("rules=%d %s day=%q calls=%s numbers=%d side=%d reverse=%v twist=%s seed=%d %v",
		k.Rules, k.Mode, c.Day(), game.CallSetNames()[k.Calls], k.Numbers, k.Table.Side, k.Table.Reverse, k.Twist, k.Seed, c.Summary)
}

// Each line is a code that a release made, and what it means. They must never be edited.
func TestReleasedCodesStillOpen(t *testing.T) {
	samples, err := os.ReadFile("testdata/codes.txt")
	if err != nil || len(samples) == 0 {
		t.Fatal("no samples", err)
	}
	for line := range strings.Lines(string(samples)) {
		code, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if c, err := Find(code); err != nil || describe(c) != want {
			t.Errorf("%s is %s, %v", code, describe(c), err)
		}
	}
}

func TestEverySoloGameComesBackFromItsCode(t *testing.T) {
	word := regexp.MustCompile(`^NH4U[0-9A-Z]{44}$`)
	rapid.Check(t, func(t *rapid.T) {
		sent := Challenge{Config: game.Config{
			Rules: game.RulesVersion, Seed: game.Seed(rapid.Uint64().Draw(t, "seed")),
			Mode:    rapid.SampledFrom([]game.Mode{game.RushMode, game.RaceMode, game.SprintMode}).Draw(t, "mode"),
			Calls:   game.CallSet(rapid.IntRange(0, len(game.CallSetNames())-1).Draw(t, "calls")),
			Numbers: rapid.SampledFrom(game.NumberChoices()).Draw(t, "numbers"),
			Table:   game.Table{Side: rapid.IntRange(game.SmallestSide, game.LargestSide).Draw(t, "side"), Reverse: rapid.Bool().Draw(t, "reverse")},
			Twist:   rapid.SampledFrom(append(game.Twists(), game.NoTwist, game.AnyTwist)).Draw(t, "twist"),
		}.Settled()}
		figures := rapid.SliceOfN(rapid.IntRange(0, largestTotal), play.Checkpoints, play.Checkpoints).Draw(t, "figures")
		slices.Sort(figures)
		sent.Summary = play.Summary(figures)
		got, err := Find(sent.Code())
		if err != nil || got.Config != sent.Config || got.Pace().End() != sent.Pace().End() || !word.MatchString(sent.Code()) {
			t.Fatalf("%s is %s, %v", sent.Code(), describe(got), err)
		}
		for i, figure := range figures {
			if off := got.Summary[i] - figure; max(off, -off) > figures[len(figures)-1]/1000 {
				t.Fatalf("%v came back as %v", figures, got.Summary)
			}
		}
	})
}

func TestACodeIsFoundInAnyMessage(t *testing.T) {
	code := daily.Code()
	for _, text := range []string{
		"Number Hunt · 14 Mar\n112 points 🟨🟧\n" + code + "\nBeat that!",
		"\ufeff" + strings.ToLower(code) + "\r\n",
		"try(" + code[:20] + "\r\n" + code[20:] + ")",
		"> " + code[:2] + "\n> " + code[2:30] + "-\n>   " + code[30:],
		code[:9] + "\u200b" + code[9:17] + "\u00ad" + code[17:] + "ok",
		"これ" + code + "だよ\xff",
		code[:30] + " oops, again: " + code,
		strings.NewReplacer("0", "o", "1", "l").Replace(code),
		strings.Repeat("chatter ", 100_000) + code,
	} {
		if got, err := Find(text); err != nil || got != daily {
			t.Errorf("%.90q: %s, %v", text, describe(got), err)
		}
	}
}

func TestEveryOtherTextIsToldWhy(t *testing.T) {
	code := daily.Code()
	resealed := func(place int, digits string) string {
		body := code[len(prefix) : length-checkDigits]
		return sealed(body[:place] + digits + body[place+len(digits):])
	}
	for want, texts := range map[error][]string{
		ErrNoCode:  {"", " \n", "Number Hunt is fun", "\x00\xff", strings.Repeat("A", length)},
		ErrDamaged: {prefix, code[:length-1], code[1:], code[:20] + code[21:], code[:20] + "7" + code[20:], resealed(3, "B"), resealed(5, "Z"), resealed(23, "ZZ")},
		ErrNewer:   {resealed(0, "2"), resealed(1, "Z"), resealed(2, "Z"), resealed(3, "Z"), resealed(4, "Z"), code[:9] + " " + resealed(0, "2")},
		ErrTooLong: {strings.Repeat(prefix, 5<<20)},
	} {
		for _, text := range texts {
			if _, err := Find(text); !errors.Is(err, want) {
				t.Errorf("%.60q: %v, want %v", text, err, want)
			}
		}
	}
}

func TestAnyWrongOrSwappedSignIsDamage(t *testing.T) {
	code := daily.Code()
	for i := range length - 1 {
		texts := []string{code[:i] + code[i+1:i+2] + code[i:i+1] + code[i+2:]}
		for _, sign := range alphabet + "U" {
			texts = append(texts, code[:i+1]+string(sign)+code[i+2:])
		}
		for _, text := range texts {
			swapsPrefix := i == len(prefix)-1 && text == texts[0] // which leaves neither half to know it by
			if _, err := Find(text); text != code && !errors.Is(err, ErrDamaged) && (!swapsPrefix || err == nil) {
				t.Errorf("%s: %v", text, err)
			}
		}
	}
}

// The fuzzer would never hit on a good check, so each input is also sealed with one.
func FuzzFind(f *testing.F) {
	f.Add("Beat this: " + daily.Code())
	f.Add(daily.Code()[len(prefix):])
	f.Fuzz(func(t *testing.T, text string) {
		body := (text + strings.Repeat("0", length))[:length-len(prefix)-checkDigits]
		for _, text := range []string{text, sealed(body)} {
			c, err := Find(text)
			if err != nil {
				continue
			}
			if _, isSolo := play.SoloGame(game.New(c.Config).Config()); !isSolo {
				t.Fatalf("%q is no solo game: %+v", text, c)
			}
			if again, err := Find(c.Code()); err != nil || again != c {
				t.Fatalf("%q is %s, and then %s, %v", text, describe(c), describe(again), err)
			}
		}
	})
}
