package app_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

// walk steers the focus with four keys, and strikes each control that it meets off a list. From each control it
// takes the directions by turns, which in the end covers every way there is. It leaves values as they are.
func walk(r *playtest.Rig, moves [4]input.Control, unreached map[ui.ID]bool) {
	turns := map[ui.ID]int{}
	r.Keys(moves[input.Down], moves[input.Up]) // in the lobby, the app now reports this device's focus
	for sinceNews := 0; len(unreached) > 0 && sinceNews <= 40*len(turns); sinceNews++ {
		control, _ := r.App.Focused()
		if turns[control.ID] == 0 {
			sinceNews = 0
		}
		delete(unreached, control.ID)
		directions := []input.Verb{input.Down, input.Up}
		if control.Role == ui.Button || control.Role == ui.Option {
			directions = []input.Verb{input.Right, input.Down, input.Left, input.Up}
		}
		for range 12 { // some of the Lab's stages have a sight to step across first
			r.Keys(moves[directions[turns[control.ID]%len(directions)]])
			if now, _ := r.App.Focused(); now.ID != control.ID {
				break
			}
		}
		turns[control.ID]++
	}
}

// isForKeys leaves out what keys do another way, and what is not theirs to touch.
func isForKeys(r *playtest.Rig, control ui.Control) bool {
	seat := slices.Index(ui.Numbered("seat", len(r.Settings.Lineup)), control.Card)
	if control.Name == "solo" || control.Name == "versus" { // they go when other keys join
		return !r.Settings.Lineup[0].Device.IsOneKey()
	}
	if seat < 0 {
		return !control.PointerOnly
	}
	// Any press takes a seat, and only its player may work a card.
	owner := r.Settings.Lineup[seat].Device
	return control.Name != "join" && owner != input.Mouse && !owner.IsOneKey()
}

func TestEveryControlHasANameARoleAndALabelAndKeysReachIt(t *testing.T) {
	eachScene(t, func(*app.Config) {}, func(t *testing.T, r *playtest.Rig) {
		named, unreached := map[ui.ID]bool{}, map[ui.ID]bool{}
		for _, control := range r.Controls() {
			if control.Name == "" || control.Role == 0 || control.Label == "" || named[control.ID] {
				t.Errorf("%q lacks a name of its own, a role or a label: %#v", control, control)
			}
			if control.Role != ui.Button && control.Value == "" && r.Log.Screen() != "replay" {
				t.Errorf("%q has no value", control)
			}
			named[control.ID] = true
		}
		if r.App.TakesText() { // or the keys would type
			r.Keys(enter)
		}
		for _, control := range r.Controls() {
			if isForKeys(r, control) {
				unreached[control.ID] = true
			}
		}
		if len(unreached) == 0 || strings.HasSuffix(t.Name(), "/party-standings") { // where a bot is choosing
			return
		}
		if r.Focused() == "" {
			t.Error("nothing has the focus")
		}
		for _, moves := range [...][4]input.Control{playtest.ArrowKeys, {'W', 'A', 'S', 'D'}, dpad} {
			walk(r, moves, unreached)
		}
		if strings.HasSuffix(t.Name(), "/lobby-open") { // where the pad keeps to the bot's card until that closes
			idle(r, 16*time.Second)
			walk(r, dpad, unreached)
		}
		if len(unreached) > 0 {
			t.Errorf("keys do not reach %q", slices.Collect(maps.Keys(unreached)))
		}
	})
}

func TestTheAppSaysWhatHasTheFocusInThePlayersLanguage(t *testing.T) {
	type said struct {
		Name         string
		Role         ui.Role
		Label, Value string
	}
	r := playtest.Title(seats("wasd", "arrows"))
	defer words.Use(words.English)
	hear := func() said {
		control, _ := r.App.Focused()
		return said{control.String(), control.Role, control.Label, control.Value}
	}
	expect(t, "on the title", hear(), said{"race", ui.Button, "Race", ""})
	r.ClickOn("settings")
	r.Keys(down, down, left)
	expect(t, "on a slider", hear(), said{"shake", ui.Slider, "Screen shake", "95%"})
	r.Keys(esc)
	r.ClickOn("race")
	r.Keys(up, 'A')
	expect(t, "the second device to move", hear(), said{"options", ui.Button, "Options", "First to 1 · 1 to 99"})
	r.Keys(enter)
	expect(t, "the first", hear(), said{"seat2/face", ui.Choice, "Face", "1 of 8"})

	r.Keys(esc, esc)
	r.ClickOn("settings")
	r.Choose("tabs", 5)
	r.ClickOn("de")
	r.Choose("tabs", 1)
	r.PointAt("mono")
	expect(t, "in German", hear(), said{"mono", ui.Toggle, "Mono", "Aus"})
}

func TestNothingHasTheFocusInAMatch(t *testing.T) {
	r := playtest.Match()
	r.Keys(esc)
	r.Wait(time.Second)
	r.PointAt("mute")
	r.Keys(esc)
	expectScreen(t, r, "match")
	expect(t, "the focus", r.Focused(), "")
}

func TestTheFocusGoesToTheControlThatTakesItsPlace(t *testing.T) {
	r, _ := pausedReplay(game.SprintMode)
	plug(r, 0)
	r.PointAt("frame-on")
	r.Buttons(0, input.PadStart)
	expect(t, "the focus once it plays", r.Focused(), "restart")
}
