// Package screens is what the game's screens have in common. A screen takes
// actions and time, draws itself, and says where to go next; the app takes it there.
package screens

import (
	"time"

	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/matchup"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/internal/ui/notices"
)

// Screen is one page of the game.
type Screen interface {
	// Name is the screen's name in the event log.
	Name() string
	// Advance settles all that happens by itself before a time.
	Advance(until time.Duration) Reply
	Handle(input.Action) Reply
	// Draw fills the list. It plays no sound and changes nothing.
	Draw()
}

// Capturer is a screen that can take keys before they have their usual meaning.
type Capturer interface {
	Capture(input.Action) (reply Reply, taken bool)
}

// Opener is a screen that has something to start whenever it comes on show.
type Opener interface{ Open(at time.Duration) Reply }

// Stager is a screen whose effects need to know where things are.
type Stager interface{ Stage(*effects.Stage) }

// Live is a screen that can need its frames on time even while its picture
// stands still, as a countdown does between beats.
type Live interface{ IsLive() bool }

// NoticePlacer is a screen that has controls where notices usually go.
type NoticePlacer interface{ NoticePlace() notices.Place }

// Clipboard holds the text that the desktop's programs copy and paste.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string)
}

// Kit is what every screen works with.
type Kit struct {
	UI       *ui.Context
	Effects  *effects.Effects
	Feedback *effects.Menu
	Devices  *devices.Set
	Now      func() time.Duration // the frame's time
	IsHidden func() bool          // whether the window is minimised

	Clipboard Clipboard
}

// Reply is a screen's response to an action, or to time passing.
type Reply struct {
	// Answered means that the player has seen or heard a response, or is about to.
	// The app answers any other press itself.
	Answered bool

	To      Place
	At      time.Duration   // for the next screen's Open
	Players matchup.Players // for Match
	Replay  *replay.Replay  // for Watch
	Page    Screen          // for Page
}

// Place is where a screen can send the player.
type Place int

// The places. Those from Page on open over the screen that asked, and Back returns to it.
const (
	Stay Place = iota
	Back
	Quit
	Title
	Setup
	Lab
	Match
	NextGame // of the party that is under way
	Results

	Page // a screen that the asker has made itself
	Settings
	Records
	Watch
)

// Go is the reply that only goes somewhere.
func Go(to Place) Reply { return Reply{To: to} }

// Play is the reply that starts a match.
func Play(who matchup.Players, at time.Duration) Reply { return Reply{To: Match, Players: who, At: at} }
