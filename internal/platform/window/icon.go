package window

import (
	"image"

	picture "numberhunt/internal/platform/icon"
)

// icons are for the title bar, the task bar and the window switcher.
func icons() []image.Image {
	return []image.Image{picture.Draw(16), picture.Draw(32), picture.Draw(64)}
}
