package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

const f4 = input.KeyF4

var speaksCalls, speaksAll = playtest.Speech(setting.SpeakCalls), playtest.Speech(setting.SpeakAll)

// listen lets a screen say all that it has to say, and returns that with what it had said already.
func listen(r *playtest.Rig) string {
	for range 5 {
		r.Frame(r.Now+250*ms, nil)
	}
	return strings.Join(r.Heard(), " | ")
}

func expectSaid(t *testing.T, heard string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.ToLower(heard), strings.ToLower(words.Aloud(part))) {
			t.Errorf("no %q in %q", part, heard)
		}
	}
}

func sceneNamed(name string) playtest.Scene {
	return playtest.Scenes[slices.IndexFunc(playtest.Scenes, func(s playtest.Scene) bool { return s.Name == name })]
}

func TestEachCallIsSpokenAndNothingElse(t *testing.T) {
	for _, mode := range []game.Mode{game.RushMode, game.RaceMode, game.SprintMode} {
		r := playtest.Match(speaksCalls, playtest.Mode(mode))
		r.Unwatched = true
		r.Score(12, 100*ms)
		r.Wait(9 * time.Second)
		var calls []string
		for _, call := range r.Log.Of("call") {
			calls = append(calls, words.Aloud(call.Text))
		}
		expect(t, mode.String()+" has several calls", len(calls) > 1, true)
		expect(t, mode.String(), r.Heard(), slices.Compact(calls))
		r.Keys(esc)
		expect(t, "a pause", listen(r), "")
		r.Keys(esc)
		r.Wait(playtest.Countdown)
		expectSaid(t, strings.Join(r.Heard(), " "), calls[len(calls)-1])
	}

	r := playtest.Match(speaksCalls, asDuel)
	r.Take(3 - r.Call(0))
	expect(t, "in Duel", r.Heard(), []string{"Find " + r.Log.Last("call").Text})
}

func TestTheGameIsSilentUntilAsked(t *testing.T) {
	r := playtest.Title()
	r.Keys(enter, enter, enter)
	r.App.Warn(words.VoiceFailed)
	r.Wait(playtest.Countdown + time.Second)
	expect(t, "phrases", r.Spoken, nil)
}

func TestAPlayerTurnsSpeechOnAndPlaysByEar(t *testing.T) {
	for name, controls := range map[string]struct {
		speech, press, right, down input.Control
		how                        string
	}{"keys": {f4, enter, right, down, "Enter to tap"}, "pad": {input.PadBack, input.PadA, input.PadRight, input.PadDown, "A to tap"}} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title(func(c *app.Config) { c.FirstRun = true })
			plug(r, 0)
			press := func(control input.Control) string {
				r.Keys(control)
				return listen(r)
			}
			seek := func(wanted string, control input.Control) {
				for i := 0; !strings.Contains(press(control), wanted); i++ {
					if i > 30 {
						t.Fatalf("%q was never heard", wanted)
					}
				}
			}
			idle(r, time.Minute) // into the title's demonstration
			expectSaid(t, press(controls.speech), "Speech: calls", "again to hear the menus too")
			expectSaid(t, press(controls.speech), "Speech: calls and menus", controls.how, "Number Hunt")
			expect(t, "the setting", r.Settings.Speech, setting.SpeakAll)
			press(controls.down)
			seek("Sprint", controls.right)
			expectSaid(t, press(controls.press), "Who is playing?", "Sprint", "Press your button to join in")
			expectSaid(t, press(controls.press), ": Ready")
			seek("Round 1", controls.press)
			r.Wait(playtest.Countdown)
			expectSaid(t, listen(r), r.Log.Last("call").Text)
			expect(t, "the next step", press(f4), "Speech: off")
		})
	}
}

// spokenFacts are what some scenes must say besides their names and controls.
var spokenFacts = map[string][]string{
	"title":              {"Number Hunt"},
	"settings-sound":     {"Settings", "Tab 2 of"},
	"pause":              {"Paused"},
	"pad-setup":          {"Press right"},
	"lobby-ready":        {"Who is playing?", "Player 2: Ready"},
	"lobby-how-to":       {"How to play", "Bomb"},
	"options-rush":       {"Options"},
	"phones-options":     {"Scan to join", "192.168.100.123"},
	"phones-no-network":  {"not on a network"},
	"pause-lost-phone":   {"Ann's phone"},
	"race-results":       {"Results", "Maximilianne wins!", "86 to 53", "Longest streak"},
	"sprint-results":     {"Cleared in", "3 stars", "Full combo", "New record"},
	"records-rivals":     {"Records", "Normal bot. 1 to 0"},
	"party-podium-names": {"Maximilianne wins the party!", "18 points"},
	"expedition-pick":    {"Expedition", "Next goal", "2 hearts left"},
	"expedition-short":   {"Expedition", "You got", "1 heart left"},
	"expedition-summary": {"Expedition", "Boards beaten: 8 of 8"},
}

func TestEveryMenuSaysItsNameAndEachControlThatHasTheFocus(t *testing.T) {
	for name := range spokenFacts {
		sceneNamed(name)
	}
	for _, scene := range playtest.Scenes {
		if _, hasFacts := spokenFacts[scene.Name]; scene.Screen == "match" || testing.Short() && !hasFacts {
			continue
		}
		t.Run(scene.Name, func(t *testing.T) {
			r := scene.Open(speaksAll)
			r.Heard()
			r.App.Reread()
			r.Send()
			arrival := strings.Join(r.Heard(), " ")
			if focus, found := r.App.Focused(); arrival == "" || found && focus.Role != ui.Tabs && strings.HasPrefix(arrival, spokenLabel(focus)) {
				t.Errorf("the screen has no name in %q", arrival)
			}
			expectFocusSaid(t, r, arrival)
			if facts := spokenFacts[scene.Name]; facts != nil {
				idle(r, 2*time.Second)
				expectSaid(t, arrival+listen(r), facts...)
			}
			for _, move := range []input.Control{down, down, up} {
				was := r.Focused()
				if r.Keys(move); r.Focused() != was {
					expectFocusSaid(t, r, strings.Join(r.Heard(), " "))
				}
			}
		})
	}
}

func spokenLabel(c ui.Control) string { return words.Aloud(words.SignName(c.Label)) }

func expectFocusSaid(t *testing.T, r *playtest.Rig, heard string) {
	t.Helper()
	switch c, found := r.App.Focused(); {
	case !found:
	case c.Role == ui.Tabs:
		expectSaid(t, heard, c.Value)
	case c.Role == ui.Option:
		expectSaid(t, heard, spokenLabel(c))
	default:
		expectSaid(t, heard, spokenLabel(c), words.SignName(c.Value))
	}
}

func TestAControlSaysItsNewValueAndItsCard(t *testing.T) {
	r := playtest.Title(speaksAll)
	r.Enter("settings")
	r.Keys(right, down, down)
	r.Heard()
	r.Keys(left)
	expect(t, "the volume", r.Spoken, []speech.Phrase{{Text: "75%", Language: "en", Volume: 0.75}})
	r.WalkTo("speech")
	r.Heard()
	r.Keys(left, left)
	expect(t, "the setting itself", r.Heard(), []string{"Speech: calls", "Speech: off"})

	r = playtest.Title(speaksAll)
	r.Keys(enter)
	r.WalkTo("seat2/more")
	expectSaid(t, listen(r), "Player 2. More")
}

func TestAMatchSaysItsRoundsAndWinners(t *testing.T) {
	r := playtest.Match(speaksAll, asSprint, func(c *app.Config) { c.Settings.Rounds, c.Settings.Side, c.Settings.Names[0] = 2, 3, ".<b>{0}$1" })
	r.Unwatched = true
	r.Score(9, 50*ms)
	r.Until("call")
	r.Score(9, 50*ms)
	r.UntilScreen("results")
	expectSaid(t, listen(r), "Round 1", ".<b>{0}$1 takes the round", "Round 2", ".<b>{0}$1 wins!", "Results")

	r = playtest.Match(speaksAll, playtest.Expedition)
	expectSaid(t, listen(r), words.GoalIs(r.Log.Last("goal").Scored), r.Log.Last("call").Text)
}

func TestANoticeIsSpokenAndAWarningWaitsItsTurn(t *testing.T) {
	r := playtest.Title(speaksAll)
	listen(r)
	r.Keys(input.KeyF2)
	expectSaid(t, listen(r), "Reduced motion: on")
	r.Speaking = true
	r.App.Warn(words.Notice{Template: "A warning"})
	idle(r, 5*time.Second)
	expect(t, "while the voice is busy", r.Heard(), nil)
	r.Speaking = false
	expect(t, "after that", listen(r), "A warning")
}

func TestMuteHushesTheVoice(t *testing.T) {
	for _, options := range [][]playtest.Option{{speaksAll}, {asLittle}} {
		r := playtest.Match(options...)
		expectSaid(t, listen(r), r.Log.Last("call").Text)
		r.Speaking = true
		r.Keys('M')
		expect(t, "on muting", r.Heard(), []string{""})
		r.Speaking = false
		r.Score(10, 0)
		r.Keys(esc, down)
		expect(t, "muted", listen(r), "")
	}
}

func TestF4GivesWayToABindingAndToAlt(t *testing.T) {
	r := playtest.Title()
	r.Send(playtest.Tap(input.Event{Control: f4, Alt: true})...)
	expect(t, "after Alt+F4", r.Settings.Speech, setting.NoSpeech)

	r.OpenControls()
	r.Keys(down, down, enter, f4)
	expect(t, "up", bound(r, input.Arrows, input.Up), []input.Control{f4})
	r.Keys(esc)
	r.Enter("race")
	r.Keys(enter, enter, enter)
	r.UntilScreen("match")
	r.Wait(playtest.Countdown)
	moves := len(r.Log.Of("cursor"))
	r.Keys(f4)
	r.Send(playtest.Tap(input.Event{Control: f4, Alt: true})...)
	expect(t, "moves", len(r.Log.Of("cursor")), moves+1)
	expect(t, "speech", r.Settings.Speech, setting.NoSpeech)
}

func TestTheVoiceSpeaksThePlayersLanguage(t *testing.T) {
	defer words.Use(words.English)
	r := playtest.Match(speaksCalls, inLanguage(words.Russian))
	r.Spoken = nil
	r.Until("call")
	expect(t, "the call", r.Spoken, []speech.Phrase{{Text: words.Aloud(words.Call(r.App.MatchOnShow().Rules.Call())), Language: "ru", Volume: 0.8}})
	expect(t, "it is the log's English", r.Spoken[0].Text == r.Log.Last("call").Text, false)
}

func TestASteadyFrameAllocatesNothingWhileMenusAreRead(t *testing.T) {
	for _, name := range []string{"title", "settings-sound", "lobby-four", "race-hot", "duel-pick", "pause", "sprint-results", "party-standings-pairs", "expedition-short"} {
		open := func() *playtest.Rig {
			r := sceneNamed(name).Open(speaksAll)
			idle(r, 2*time.Second)
			listen(r)
			return r
		}
		for _, frame := range allocatingFrames(open()) {
			if slices.Contains(allocatingFrames(open()), frame) {
				t.Errorf("%s allocates in frame %d", name, frame)
				break
			}
		}
	}
}
