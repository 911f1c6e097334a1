package menus

import (
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/miniature"
)

// expeditionCard leads to a saved run if there is one. A new run is a press further on from there.
var expeditionCard = card{
	name: setting.ExpeditionName, label: words.Expedition, blurb: words.ExpeditionBlurb, picture: miniature.Expedition,
	choose: func(t *title) screens.Reply {
		t.prefs.ChooseMode(setting.ExpeditionName)
		if t.SavedRun() != nil {
			return screens.Go(screens.Camp)
		}
		return screens.Go(screens.Setup)
	},
	state: func(t *title) (text string, isNews bool) {
		switch run := t.SavedRun(); {
		case run == nil:
			return "", false
		case run.IsOver() || run.EndsOnLeaving():
			return words.ExpeditionEnded.String(), true
		default:
			return words.TrailToGoOn(trail.Place(&run.Run)), true
		}
	},
}
