package app

// Redraw draws the screen again, outside a frame.
func (a *App) Redraw() { a.draw() }
