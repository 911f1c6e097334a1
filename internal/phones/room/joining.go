package room

import (
	"strings"

	"numberhunt/internal/phones/view"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/letters"
)

// Ready is the control that ends joining.
const Ready view.Control = "ready"

const callUp = "player/"

// CallUp is the control that picks someone from the roster.
func CallUp(name seating.Name) view.Control { return view.Control(callUp + name) }

// Introduce takes a message from a player who is not ready yet. As in the lobby, a name that the roster knows calls that person up.
func (g *Guest) Introduce(message view.Message, known *roster.Roster) {
	picked, isPick := strings.CutPrefix(string(message.Control), callUp)
	switch {
	case message.Kind == view.SetName:
		g.Name = seating.CleanName(letters.First(string(seating.CleanName(message.Name)), seating.LongestName))
	case message.Kind == view.SetFace && message.Face >= 0 && message.Face < len(seating.FaceNames):
		g.Face, g.choseFace = seating.Face(message.Face), true
	case message.Kind != view.Press:
	case isPick:
		entry, _ := known.Find(seating.Name(picked))
		g.Name, g.Face, g.choseFace = entry.Name, entry.Face, false
	case message.Control == Ready:
		entry, isKnown := known.Find(g.Name)
		g.Help, g.IsReady = entry.Help, true
		if isKnown && !g.choseFace {
			g.Face = entry.Face
		}
	}
}
