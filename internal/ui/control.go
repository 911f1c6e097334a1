package ui

import (
	"slices"
	"strconv"

	"numberhunt/render/draw"
)

// A Name is what code and tests call a control. It is the same in every language, and wherever the control stands.
type Name string

// Numbered is names for a run of like controls: "entry1", "entry2" and so on. Make them once, as it allocates.
func Numbered(stem Name, count int) (names []Name) {
	for i := range count {
		names = append(names, stem+Name(strconv.Itoa(i+1)))
	}
	return names
}

// An ID tells a control from all others on its screen.
type ID struct {
	Card Name // that it is on, for a screen with several cards that have the same controls
	Name Name
}

// String is "start", or "seat2/leave" for a control on a card.
func (id ID) String() string {
	if id.Card == "" {
		return string(id.Name)
	}
	return string(id.Card + "/" + id.Name)
}

// A Role is how a control is worked.
type Role int

// The roles.
const (
	Button  Role = iota + 1
	Option       // one of several buttons, of which one is chosen
	Toggle       // on or off
	Tabs         // the pages of a screen
	Choice       // a press goes on to its next value
	Stepper      // one value of a long list, between two arrows
	Slider       // an amount along a track
	Binding      // a press asks for a new key
)

// goesBothWays reports a role that gives a one-button player two stops, less and more, so there is no mode to enter or leave.
func (r Role) goesBothWays() bool { return r == Stepper || r == Slider }

// A Control is something on a screen that a player can work.
type Control struct {
	ID
	Role Role
	// Label and Value are in the player's language. A button has no value.
	Label, Value string
	Options      []string // if they are all on show
	IsChosen     bool     // of an Option
	Owner        string   // of its card, which a voice says on coming to the card

	Rect  draw.Rect
	Track draw.Rect // the part on which the mouse sets a value
	// Line orders controls for Up and Down. Left alone, it follows the order in which they are declared.
	Line        float32
	PointerOnly bool
}

// Controls is those of one screen, in the order of their declaration.
type Controls []Control

// Find looks a control up.
func (all Controls) Find(id ID) (_ Control, found bool) {
	return all.first(func(c Control) bool { return c.ID == id })
}

// At is the control under a point.
func (all Controls) At(point draw.Vec) (_ Control, found bool) {
	return all.first(func(c Control) bool { return c.Rect.Contains(point) })
}

func (all Controls) first(fits func(Control) bool) (_ Control, found bool) {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i], true
	}
	return Control{}, false
}
