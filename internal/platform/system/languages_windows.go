package system

import "golang.org/x/sys/windows"

// Languages are the player's display languages as BCP 47 tags, most wanted first.
func Languages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the game speaks English
	return tags
}
