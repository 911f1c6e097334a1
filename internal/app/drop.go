package app

import (
	"slices"

	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
)

// Drop plays the replay in a file that was dropped on the window. No frame waits for the disk.
func (a *App) Drop(path string) {
	dropped := make(chan archive.Fetched, 1)
	a.dropped = dropped
	go func() {
		script, err := replays.Load(path)
		dropped <- archive.Fetched{Replay: script, Err: err}
	}()
}

// IsOpeningDrop reports whether that file is still being read.
func (a *App) IsOpeningDrop() bool { return a.dropped != nil }

// followDrop opens it over the menu on show. It takes the place of anything else that has a board, but for a match that would be lost.
func (a *App) followDrop() {
	var fetched archive.Fetched
	select {
	case fetched = <-a.dropped:
		a.dropped = nil
	default:
		return
	}
	isPlayed := func(s screens.Screen) bool { return s.Traits().ShowsMatch && !s.Traits().Playback.IsReplay }
	switch {
	case fetched.Err != nil:
		a.notices.Announce(words.ReplayRefused(fetched.Err))
	case slices.ContainsFunc(a.stack, isPlayed):
		a.notices.Announce(words.DropDuringMatch.String())
	default:
		if a.traits().Playback.IsReplay {
			a.closeTop()
		} else if a.traits().Live && (a.traits().IsHome || a.stack[0].Traits().Name == "lab") {
			a.navigate(screens.Go(screens.Title))
		}
		a.navigate(screens.Reply{To: screens.Watch, Replay: fetched.Replay, At: a.now})
	}
}
