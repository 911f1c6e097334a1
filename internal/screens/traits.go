package screens

import (
	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/ui/notices"
)

// Traits is what a screen says about itself just now. A plain menu needs only its Name.
type Traits struct {
	Name string // in the event log
	// Spoken is what a voice calls a page that shares its Name with another screen.
	Spoken string
	// Live asks for frames on time even while the picture stands still, as a countdown does between beats.
	Live bool
	Mood audio.Mood
	// Notices is for a screen that has something where they usually go.
	Notices notices.Place
	// ShowsMatch is true of a match that the event log follows: live, paused or replayed.
	ShowsMatch bool
	Playback   Playback

	TakesText  bool // a name is being typed
	AwaitsKey  bool // whichever key comes next is the answer
	TakesLifts bool // it times holds of its own. No other screen is given an input.Lift

	// The rest is for players who have one button.

	IsHome     bool // nothing is further back, and holding any button switches one button on or off
	TakesSeats bool // someone who tries such a button ends up here, so holding it switches one button on
	Board      Board
	Cards      Cards
}

// Playback is how a replay is running.
type Playback struct {
	IsReplay    bool
	Pace        float32 // 1 is real time
	FastForward bool    // effects would only flicker
}

// Board is a screen on which a one-button player's press counts as it goes down. Their hold is an input.Hold.
type Board interface {
	HasOneButton(input.Device) bool
	// HoldPauses reports whether the hold that the device is making can end in a pause.
	HoldPauses(input.Device) bool
}

// Cards is a screen on which some devices have a focus each. Those step side by side, whatever the others do.
type Cards interface{ HasOwnFocus(input.Device) bool }
