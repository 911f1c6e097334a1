package menus

import (
	"errors"
	"runtime"

	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

// The Daily has no lobby: whoever presses its card plays.
var dailyCard = card{
	name: "daily", label: words.Daily, blurb: words.DailyBlurb, picture: miniature.Days,
	choose: func(t *title) screens.Reply { return screens.Reply{To: screens.Solo, Device: t.presser} },
	state: func(t *title) (string, bool) {
		today := t.Daily()
		return words.DailyState(today.IsPlayed, today.Score, today.InARow), !today.IsPlayed
	},
}

var pasteButton = draw.Rect{X: 944, Y: screens.FooterTop, W: 296, H: 40}

// offerPaste starts the challenge that is on the clipboard, or says why it cannot.
func (t *title) offerPaste(action input.Action) {
	var device input.Device // the keys that paste say nothing of who will play
	switch {
	case t.UI.ChordButton("paste", pasteButton, words.PasteKeys(runtime.GOOS == "darwin"), words.PasteChallenge.String()):
		device = action.Device
	case action.Verb == input.Paste:
		t.UI.Squash(pasteButton)
	default:
		return
	}
	found, err := challenge.Find(t.Clipboard.Clipboard())
	switch {
	case err == nil:
		t.Next = screens.Reply{To: screens.Solo, Device: device, Challenge: &found}
	case errors.Is(err, challenge.ErrNewer):
		t.prefs.Announce(words.PasteNewer.String())
	case errors.Is(err, challenge.ErrDamaged):
		t.prefs.Announce(words.PasteDamaged.String())
	case errors.Is(err, challenge.ErrTooLong):
		t.prefs.Announce(words.PasteTooLong.String())
	default:
		t.prefs.Announce(words.PasteHasNoCode.String())
	}
}
