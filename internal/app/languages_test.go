package app_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/internal/text/words/po"
	"numberhunt/render/draw"
)

// inLanguage also asks for larger text. The canvas is the same at every window size, so what fits here fits at 800×450.
func inLanguage(l words.Language) playtest.Option {
	return func(c *app.Config) { c.Settings.Language, c.Settings.LargerText = l, true }
}

// translations are all but English. A short run has one with long words, and one with another script.
func translations() []words.Language {
	if testing.Short() {
		return []words.Language{words.French, words.Chinese}
	}
	return words.Languages()[1:]
}

func TestTextStaysInItsBoxesInEveryLanguage(t *testing.T) {
	for _, scene := range playtest.Scenes {
		for _, l := range translations() {
			r := scene.Open(inLanguage(l))
			expectScreen(t, r, scene.Screen)
			if fault, at := textFault(r.List); fault != "" {
				t.Errorf("%s in %s: at %v, text %s", scene.Name, l.Code(), at, fault)
			}
			if l != words.Chinese {
				continue
			}
			// Files hold these in English, so they are the likeliest to slip through.
			for _, saved := range []string{"Player", "bot", "easy", "maths", "Rush", "Sprint", "keys"} {
				if isSetIn(r.List, draw.Rect{W: draw.Width, H: draw.Height}, saved) {
					t.Errorf("%s shows %q in English", scene.Name, saved)
				}
			}
		}
	}
}

// A scene shows one value of each row, and the note of one row. This goes through the rest.
func TestEveryRowsWordsFitInEveryLanguage(t *testing.T) {
	type keys = []input.Control
	rows := func(count int, atEach ...input.Control) keys { return slices.Repeat(append(atEach, down), count) }
	walks := map[string]keys{
		"settings-motion":   rows(3, right, right),
		"settings-controls": slices.Concat(keys{'M', input.KeyF2, input.KeyF11, 'W', 'K', up}, slices.Repeat(keys{right}, 7)),
		"lobby-ready":       slices.Concat(keys{up}, slices.Repeat(keys{enter}, 6), keys{up, enter, enter, enter, right, enter, enter, enter}),
		"tour-dead":         slices.Repeat(keys{enter}, 7),
		"records-empty":     {right, right, right},
	}
	for _, station := range []string{"coin", "squash", "hitstop", "shake", "particles", "sound", "wave", "heat"} {
		walks["lab-"+station] = slices.Concat(keys{'C', right}, rows(7))
	}
	for _, scene := range playtest.Scenes {
		for _, l := range append(translations(), words.English) {
			if walks[scene.Name] == nil {
				continue
			}
			r := scene.Open(inLanguage(l), reduced)
			for step, key := range walks[scene.Name] {
				r.Keys(key)
				r.Frame(r.Now+400*ms, nil)
				if fault, at := textFault(r.List); fault != "" {
					t.Errorf("%s in %s, after key %d: at %v, text %s", scene.Name, l.Code(), step, at, fault)
					break
				}
			}
		}
		delete(walks, scene.Name)
	}
	expect(t, "walks without a scene", len(walks), 0)
}

func TestEveryWarningCanBeReadInEveryLanguage(t *testing.T) {
	template, err := os.ReadFile("../text/words/catalogues/en.pot")
	if err != nil {
		t.Fatal(err)
	}
	messages, _ := po.Parse(string(template))
	messages = slices.DeleteFunc(messages, func(m po.Entry) bool { return m.Context != "warning" })
	expect(t, "there are warnings", len(messages) > 30, true)
	for _, l := range words.Languages() {
		r := playtest.Title(inLanguage(l), reduced)
		r.OpenRecords() // the records are a quiet screen
		for _, m := range messages {
			r.App.Warn(words.Notice{Template: words.Text(m.Key()), Values: [7]string(slices.Repeat([]string{"p1_name"}, 7))})
			r.Frame(r.Now+8*time.Second, nil)
			if fault, _ := textFault(r.List); fault != "" {
				t.Errorf("%s: %q %s", l.Code(), m.ID, fault)
			}
		}
	}
}

func TestALanguageAppliesAtOnce(t *testing.T) {
	r := playtest.Title(func(c *app.Config) { c.SystemLanguage = words.French })
	shows := func(text string) bool { return isSetIn(r.List, draw.Rect{W: draw.Width, H: draw.Height}, text) }
	expect(t, "the system's language is followed", shows("Réglages"), true)
	r.Enter("settings")
	r.Keys(right, right, right, right, right)
	for _, l := range words.Languages() {
		expect(t, l.OwnName()+" is listed", shows(l.OwnName()), true)
	}
	r.Keys(down, down, down, down, down, enter)
	r.Wait(ms)
	expect(t, "Japanese is shown", shows("設定"), true)
	expect(t, "the setting", r.Settings.Language, words.Japanese)
}

func TestALanguageChangesOnlyWhatIsShown(t *testing.T) {
	play := func(l words.Language) (log playtest.Log, shown string) {
		r := playtest.Title(inLanguage(l), playtest.SkipMenus, playtest.Mode(game.RushMode), seats("bot:hard", "bot:easy"))
		r.Unwatched = true
		for range 60 {
			r.Frame(r.Now+200*ms, nil)
		}
		shown = r.Log.Of("call")[0].Shown
		for i := range r.Log {
			r.Log[i].Shown = ""
		}
		return r.Log, shown
	}
	english, text := play(words.English)
	expect(t, "call.shown in English", text, english.Of("call")[0].Text)
	for _, l := range words.Languages()[1:] {
		log, shown := play(l)
		expect(t, "the log in "+l.Code(), log, english)
		expect(t, "call.shown is translated", shown != "" && shown != text, true)
	}
}

func TestASteadyFrameAllocatesNothingInAnyLanguage(t *testing.T) {
	for _, scene := range playtest.Scenes {
		if !slices.Contains([]string{"title", "lobby-four", "pairs-rush", "duel-tense", "lab-squash", "tour-heat", "party-standings"}, scene.Name) {
			continue
		}
		for _, l := range []words.Language{words.French, words.Russian, words.Japanese, words.Chinese} {
			expectNoAllocations(t, scene, inLanguage(l))
		}
	}
}
