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

// A launcher starts a game, with some more options, and leaves it on a countdown.
type launcher func(...playtest.Option) *playtest.Rig

// record plays with right clicks, stray clicks, taps and held keys, and returns the raw events.
func record(t *rapid.T, open launcher) (script []input.Event) {
	r := open()
	r.Unwatched = true
	r.Wait(playtest.Countdown)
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
func replay(script []input.Event, fps int, open launcher, options ...playtest.Option) playtest.Log {
	r := open(options...)
	r.Unwatched = fps != 30
	began, end := r.Now, script[len(script)-1].At+1650*ms
	for frame := 1; r.Now < end; frame++ {
		now := min(began+(time.Duration(frame)*time.Second/time.Duration(fps)).Truncate(ms), end)
		due := slices.IndexFunc(script, func(e input.Event) bool { return e.At > now })
		if due < 0 {
			due = len(script)
		}
		r.Frame(now, script[:due])
		script = script[due:]
	}
	return slices.DeleteFunc(r.Log, func(l playtest.Line) bool { return l.Type == "motion" })
}

// sameAtAnyRateAndWithAnyEffects plays one script in several ways, and returns the log that they must all give.
func sameAtAnyRateAndWithAnyEffects(t *rapid.T, open launcher) playtest.Log {
	script := record(t, open)
	want := replay(script, 60, open)
	for name, got := range map[string]playtest.Log{
		"30 fps":  replay(script, 30, open),
		"240 fps": replay(script, 240, open),
		"reduced": replay(script, 60, open, reduced),
		"muted":   replay(script, 60, open, func(c *app.Config) { c.Settings.Muted = true }),
	} {
		if !reflect.DeepEqual(want, got) {
			t.Fatalf("%s differs:\n%s", name, cmp.Diff(want, got))
		}
	}
	return want
}

func TestFrameRateAndEffectsNeverChangeABoardOfAnExpedition(t *testing.T) {
	passed, richest := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		seed, friend := rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]string{"none", "arrows", "bot:hard"}).Draw(t, "friend")
		perks := rapid.Permutation(game.Perks()).Draw(t, "perks")[:rapid.SampledFrom([]int{7, 3, 5, 0}).Draw(t, "boards")]
		log := sameAtAnyRateAndWithAnyEffects(t, func(more ...playtest.Option) *playtest.Rig {
			r := playtest.Title(append(more, playtest.Seeded(game.Seed(seed)), playtest.Seats("mouse", friend), playtest.SavedRun(len(perks), perks...))...)
			r.GoOn()
			return r
		})
		score := 0
		for _, mark := range log.Of("mark") {
			score, richest = score+mark.Scored, max(richest, mark.Scored)
		}
		if score >= log.Last("goal").Scored {
			passed++
		}
	})
	if passed == 0 || richest < 20 {
		t.Errorf("the scripts were too tame: %d goals passed, and no tile was worth over %d", passed, richest)
	}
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
		want := sameAtAnyRateAndWithAnyEffects(t, func(more ...playtest.Option) *playtest.Rig {
			return playtest.Title(append(more, config, playtest.SkipMenus)...)
		})
		for _, mark := range want.Of("mark") {
			topTier, chained = max(topTier, mark.Tier), chained || mark.Chain > 0
		}
		for _, use := range want.Of("power") {
			powersUsed[use.Name] = true
		}
		finished += len(want.Of("match_end"))
	})
	lacksAPower := len(powersUsed) < len(game.Powers()) && !testing.Short() // which has too few matches to meet them all
	if topTier != 4 || finished == 0 || !chained || lacksAPower {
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
