package app

// Live reports whether the screen needs its frames on time even while its picture stands
// still, as a countdown does between beats. Every screen does unless it is named here.
func (a *App) Live() bool {
	if replay, ok := a.screen.(*watch); ok {
		return !replay.paused
	}
	switch a.screen.name() {
	case "title", "setup", "settings", "records", "pause", "results":
		return false
	}
	return true
}

// ShowsOverlay reports whether F3 has turned the frame figures on.
func (a *App) ShowsOverlay() bool { return a.overlay }
