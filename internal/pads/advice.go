package pads

import (
	"fmt"
	"slices"
	"time"

	"numberhunt/internal/text/words"
)

const (
	// The devices that make up one pad arrive one by one, in any order.
	arrivalTime = 500 * time.Millisecond
	// Someone who keeps pressing an unknown pad is told again, but not at every press.
	adviceEvery = 10 * time.Second
)

// Unknown names a connected pad that has no mapping, if there is one.
func (h *Hub) Unknown() (name string, found bool) {
	at := slices.IndexFunc(h.pads, h.isUnknown)
	if at < 0 {
		return "", false
	}
	return h.pads[at].label, true
}

// isUnknown is false for the spare devices of a pad that works.
func (h *Hub) isUnknown(p *pad) bool {
	return p.isRead() && !h.worksAsAWhole(p)
}

// isWithheld reports a pad that the system lists, but keeps to itself.
func (h *Hub) isWithheld(p *pad) bool {
	return p.hiddenBy == "" && p.hasNoControls() && !h.worksAsAWhole(p)
}

func (h *Hub) worksAsAWhole(p *pad) bool {
	return slices.ContainsFunc(h.pads, func(other *pad) bool { return other.found && other.GUID == p.GUID })
}

// advise tells the owner of an unknown pad where to set it up, and the owner of a withheld one why it is dead.
func (h *Hub) advise(p *pad, now time.Duration) {
	pressed := p.wasPressed()
	if !p.seen {
		p.seen, p.firstSeen = true, now
	}
	isDue := !p.advised && now-p.firstSeen >= arrivalTime || p.advised && pressed && now-p.advisedAt >= adviceEvery
	if !isDue || !h.isUnknown(p) && !h.isWithheld(p) {
		return
	}
	p.advised, p.advisedAt = true, now
	if h.isWithheld(p) {
		h.warnings = append(h.warnings, words.PadWithheld(p.label))
	} else if h.setup == nil {
		h.warnings = append(h.warnings, words.PadUnknown(p.label))
	}
}

func (h *Hub) warnOfMisfit(p *pad) {
	switch {
	case p.misfit == "" || !p.isRead():
	case p.found && p.mapping.Origin == p.misfit && p.mapping.fit(p.Raw) != wholeFit:
		h.warnings = append(h.warnings, words.PadMappingPartlyFits(p.misfit, p.label))
	case p.found:
		h.warnings = append(h.warnings, words.PadMappingReplaced(p.misfit, p.label))
	default:
		h.warnings = append(h.warnings, words.PadMappingSkipped(p.misfit, p.label))
	}
}

// Describe says what was made of each device, for a bug report.
func (h *Hub) Describe() (lines []string) {
	for _, p := range h.pads {
		line := fmt.Sprintf("%s (%s): %s", p.Name, p.GUID, h.verdict(p))
		if p.misfit != "" {
			line += "; your mapping in " + p.misfit + " does not fit it"
		}
		lines = append(lines, line)
	}
	return lines
}

func (h *Hub) verdict(p *pad) string {
	switch {
	case p.hiddenBy != "":
		return "hidden by " + p.hiddenBy
	case h.isUnknown(p):
		return "no mapping; set it up in Settings, under Controls"
	case h.isWithheld(p):
		return "the system reports no buttons or axes for it"
	case !p.found:
		return "not a pad, so it is not used"
	}
	verdict := "mapped as " + p.mapping.name
	if p.guessed {
		verdict += ", by the line for another firmware version"
	}
	if p.mapping.Origin != "" {
		verdict += ", from " + p.mapping.Origin
	}
	return verdict
}
