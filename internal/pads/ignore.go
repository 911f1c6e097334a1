package pads

import (
	"regexp"
	"slices"
	"strconv"
)

// The variables by which Steam, or a player, hides pads from a game. Steam gives a game a
// virtual copy of each pad, and lists the originals in the first one.
const (
	IgnoreVariable       = "SDL_GAMECONTROLLER_IGNORE_DEVICES"
	OnlyVariable         = "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"
	AllowVirtualVariable = "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD"
)

// Hidden holds what those variables say. The lists look like "0x045e/0x028e,0x054c/0x09cc".
type Hidden struct {
	Ignore, Only string
	AllowVirtual bool
}

var modelPattern = regexp.MustCompile(`(?i)0x([0-9a-f]{1,4})\s*/\s*0x([0-9a-f]{1,4})`)

func parseModels(list string) (models []model) {
	for _, pair := range modelPattern.FindAllStringSubmatch(list, -1) {
		vendor, _ := strconv.ParseUint(pair[1], 16, 16) // the pattern has checked both
		product, _ := strconv.ParseUint(pair[2], 16, 16)
		models = append(models, model{uint16(vendor), uint16(product)})
	}
	return models
}

// by names the variable that hides a device, if one does. A device whose model is not
// known, as with XInput on Windows, is never hidden: it may be Steam's copy.
func (h Hidden) by(guid GUID) (variable string) {
	m, known := guid.model()
	isSteams := m == steamVirtual || m == xbox360 && guid.field(versionAt) == 1 // the second on a Mac
	only := parseModels(h.Only)
	switch {
	case !known || isSteams && h.AllowVirtual:
		return ""
	case len(only) > 0 && !slices.Contains(only, m):
		return OnlyVariable
	case len(only) == 0 && slices.Contains(parseModels(h.Ignore), m):
		return IgnoreVariable
	}
	return ""
}
