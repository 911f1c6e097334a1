package lobby

import (
	"numberhunt/internal/expedition"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/words"
)

// keepToOpenTrails is for settings that name a trail which these records have not opened.
func (l *lobby) keepToOpenTrails() {
	if l.prefs.Expedition && !trail.IsOpen(l.prefs.Trail, &l.memory.Ever) {
		l.prefs.Trail = expedition.Hike
	}
}

// savedRunWarning is empty unless Start would replace a saved Expedition.
func (l *lobby) savedRunWarning() string {
	if !l.prefs.Expedition || l.SavedRun() == nil {
		return ""
	}
	return words.ExpeditionAnew.String()
}
