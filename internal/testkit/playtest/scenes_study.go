package playtest

import "numberhunt/input"

// studied opens the replay of a match of bots, pauses it and presses keys, each once the picture has settled.
func studied(controls ...input.Control) func(*Rig) {
	return func(r *Rig) {
		results(r)
		r.Keys(up, enter, enter)
		for _, control := range controls {
			r.Keys(control)
			r.Wait(400 * ms)
		}
	}
}

var studyScenes = []Scene{
	{"replay-at-a-mark", "replay", with(SkipMenus, asRush, fourBots), studied(']', ']', ']', ']', down)},
	{"replay-stepped", "replay", with(SkipMenus, asSprint, Seats("bot:hard", "bot:hard")), studied(down, right, right, right, right, right, '.')},
}
