package app_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

// record plays with right clicks, stray clicks, taps and held keys, and returns the raw events.
func record(t *rapid.T, config func(*app.Config)) (script []input.Event) {
	r := playtest.Match(config)
	r.Unwatched = true
	send := func(events ...input.Event) {
		r.Send(events...)
		script = append(script, events...)
	}
	click := func(cell int) []input.Event {
		place := r.Log.Board()[cell]
		aim := input.Event{Kind: input.PointerMoved, X: float32(place.X), Y: float32(place.Y)} // which brings a lamp along
		return append([]input.Event{aim}, playtest.Tap(input.Event{Control: input.MouseLeft, X: aim.X, Y: aim.Y})...)
	}
	for range 130 {
		r.Wait(rapid.SampledFrom([]time.Duration{9, 0, 2, 30, 0, 5, 260}).Draw(t, "wait") * ms)
		cells := r.Log.Right()
		if len(cells) == 0 {
			break
		}
		key := input.Event{Control: rapid.SampledFrom([]input.Control{enter, left, up, right, down}).Draw(t, "key")}
		switch move := rapid.IntRange(0, 40).Draw(t, "move"); move {
		case 20:
			send(click(rapid.IntRange(0, 98).Draw(t, "stray"))...)
		case 1, 11, 21:
			send(key) // and held
		case 2, 12, 22:
			send(append(playtest.Tap(key), click(cells[0])...)...)
		default:
			send(click(cells[move%len(cells)])...)
		}
	}
	return script
}

// replay draws only at 30 fps, which also shows that drawing changes no match.
func replay(script []input.Event, fps int, options ...func(*app.Config)) playtest.Log {
	r := playtest.Title(append(options, playtest.SkipMenus)...)
	r.Unwatched = fps != 30
	end := script[len(script)-1].At + 1650*ms
	for frame := 1; r.Now < end; frame++ {
		now := min((time.Duration(frame) * time.Second / time.Duration(fps)).Truncate(ms), end)
		due := slices.IndexFunc(script, func(e input.Event) bool { return e.At > now })
		if due < 0 {
			due = len(script)
		}
		r.Frame(now, script[:due])
		script = script[due:]
	}
	return slices.DeleteFunc(r.Log, func(l playtest.Line) bool { return l.Type == "motion" })
}

func TestFrameRateAndEffectsNeverChangeAMatch(t *testing.T) {
	topTier, finished, chained, powersUsed := 0, 0, false, map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		seed, rival := rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]string{"arrows", "bot:hard"}).Draw(t, "rival")
		mode := rapid.SampledFrom([]game.Mode{game.RaceMode, game.RushMode}).Draw(t, "mode")
		powers, twist := rapid.IntRange(0, 3).Draw(t, "powers") < 3, rapid.SampledFrom([]game.Twist{game.NoTwist, game.LightsOut}).Draw(t, "twist")
		config := func(c *app.Config) {
			c.Seed, c.Settings.Lineup, c.Settings.Mode = game.Seed(seed), pair("mouse", rival), mode
			c.Settings.Powers, c.Settings.Twist = powers, twist
		}
		script := record(t, config)
		want := replay(script, 60, config)
		for name, got := range map[string]playtest.Log{
			"30 fps":  replay(script, 30, config),
			"240 fps": replay(script, 240, config),
			"reduced": replay(script, 60, config, reduced),
			"muted":   replay(script, 60, config, func(c *app.Config) { c.Settings.Muted = true }),
		} {
			if !reflect.DeepEqual(want, got) {
				t.Fatalf("%s differs:\n%s", name, cmp.Diff(want, got))
			}
		}
		for _, mark := range want.Of("mark") {
			topTier, chained = max(topTier, mark.Tier), chained || mark.Chain > 0
		}
		for _, use := range want.Of("power") {
			powersUsed[use.Name] = true
		}
		finished += len(want.Of("match_end"))
	})
	if topTier != 4 || finished == 0 || !chained || len(powersUsed) < len(game.Powers()) {
		t.Errorf("the scripts were too tame: top tier %d, %d matches finished, chains %v, powers %v", topTier, finished, chained, powersUsed)
	}
}

func TestNoInputCrashesAnyScreen(t *testing.T) {
	controls := []input.Control{
		enter, down, right, up, left, esc, space, 'W', 'M', 'K', input.KeyF2, -1,
		input.MouseLeft, input.MouseLeft, input.MouseLeft + 1, input.PadA, input.PadB, input.PadDown, input.PadStart,
	}
	visited := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		r, plugged := rapid.SampledFrom(playtest.Scenes).Draw(t, "scene").Open(), map[input.Joystick]bool{}
		for range 150 {
			event := input.Event{
				Control:  rapid.SampledFrom(controls).Draw(t, "control"),
				Joystick: input.Joystick(rapid.IntRange(0, 4).Draw(t, "pad")),
				X:        float32(rapid.IntRange(-1, 32).Draw(t, "x") * 40), Y: float32(rapid.IntRange(-1, 18).Draw(t, "y") * 40),
			}
			switch rapid.IntRange(0, 12).Draw(t, "kind") {
			case 7:
				if event.Kind = input.PadAdded; plugged[event.Joystick] {
					event.Kind = input.PadRemoved
				}
				plugged[event.Joystick] = !plugged[event.Joystick]
				r.Send(event)
			case 8:
				r.Frame(r.Now+900*ms, nil)
			default:
				r.Send(playtest.Tap(event)...)
			}
			visited[r.Log.Screen()] = true
			if l := r.Settings.Lineup; l[0] == l[1] && !l[0].IsBot {
				t.Fatalf("both seats are %s", l[0])
			}
		}
	})
	if len(visited) < 6 {
		t.Errorf("the input was too tame: it visited only %v", visited)
	}
}
