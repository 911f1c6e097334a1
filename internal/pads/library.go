package pads

import (
	_ "embed" // for the community's mappings
	"slices"
	"strings"
)

// community is SDL_GameControllerDB, unchanged. Nothing reads it until a pad is
// plugged in, and then only the lines for that pad's model are parsed.
//
//go:embed gamecontrollerdb.txt
var community string

// A library finds the mapping for a device.
type library struct {
	goos    string
	players []Mapping // later ones win
}

// A choice is what the library has for a device.
type choice struct {
	found   bool
	mapping Mapping
	legend  Legend
	stock   bool   // the mapping reads Device.Stock
	guessed bool   // the mapping is for another firmware version
	misfit  string // the origin of the player's mapping for this device, if that does not fit
}

// choose takes the first mapping that fits wholly: the player's, the community's, GLFW's, and
// then those for the nearest firmware. Failing that, it makes do with part of one.
func (l *library) choose(device Device) choice {
	own, ownSiblings := relatives(l.players, device.GUID)
	builtIn, siblings := relatives(l.communityFor(device.GUID), device.GUID)
	exact := slices.Concat(own, builtIn)
	all := slices.Concat(exact, ownSiblings, siblings)

	var c choice
	take := func(candidates []Mapping, wanted fit) {
		at := slices.IndexFunc(candidates, func(m Mapping) bool { return m.fit(device.Raw) == wanted })
		if !c.found && at >= 0 {
			c = choice{found: true, mapping: candidates[at], guessed: candidates[at].guid != device.GUID}
		}
	}
	take(exact, wholeFit)
	if !c.found && len(device.Stock.Buttons) > 0 {
		c = choice{found: true, mapping: stockMapping(), stock: true}
	}
	if device.looksLikeAPad() {
		take(all, wholeFit)
		take(all, nearFit)
		take(exact, unplayable)
	}
	if len(own) > 0 && own[0].fit(device.Raw) != wholeFit {
		c.misfit = own[0].Origin
	}
	if c.found {
		c.reletter(device, slices.Concat(builtIn, siblings))
	}
	return c
}

// guidOf prefers SDL's GUID, unless only GLFW's has a mapping, or the player has a line for it.
func (l *library) guidOf(device Device) GUID {
	if device.SDLsGUID == "" {
		return device.GUID
	}
	glfws, sdls := device, device
	sdls.GUID = device.SDLsGUID
	own, _ := relatives(l.players, glfws.GUID)
	if len(own) > 0 || l.choose(glfws).found && !l.choose(sdls).found {
		return glfws.GUID
	}
	return sdls.GUID
}

// relatives picks the mappings for this very GUID, and those for its other firmware. The best come first.
func relatives(mappings []Mapping, guid GUID) (exact, siblings []Mapping) {
	for _, m := range slices.Backward(mappings) {
		if m.guid == guid {
			exact = append(exact, m)
		} else if guid.differsOnlyInVersion(m.guid) {
			siblings = append(siblings, m)
		}
	}
	slices.SortStableFunc(siblings, guid.nearestVersion)
	return exact, siblings
}

func (l *library) communityFor(guid GUID) (mappings []Mapping) {
	if len(guid) != guidLength {
		return nil
	}
	for line := range strings.Lines(community) {
		if len(line) < guidLength || line[vendorAt:versionAt] != string(guid[vendorAt:versionAt]) {
			continue
		}
		m, applies, _ := ParseMapping(line, l.goos) // a test reads every line
		if applies {
			mappings = append(mappings, m)
		}
	}
	return mappings
}
