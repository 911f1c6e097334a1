package app

// myFeel is the tuning that the player saved in the Lab.
type myFeel struct{}

func (a *App) loadFeel() {}

func (*myFeel) close() {}

func newLab(a *App) screen { return newTitle(a) }
