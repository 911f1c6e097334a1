// Package screens is what the game's screens have in common. A screen takes
// actions and time, draws itself, and says where to go next; the app takes it there.
package screens

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/effects"
	"numberhunt/internal/narrator"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/screens/feedback"
	"numberhunt/internal/seating"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// Screen is one page of the game. This is all that the app knows of one.
type Screen interface {
	Traits() Traits
	// Stage tells the effects where things are.
	Stage(*effects.Stage)
	// Open is called whenever the screen comes on show, also from under another.
	Open(at time.Duration) Reply
	// Advance settles all that happens by itself before a time.
	Advance(until time.Duration) Reply
	// Capture can take an action before it has its usual meaning, such as mute. Handle gets the rest.
	Capture(input.Action) (reply Reply, taken bool)
	Handle(input.Action) Reply
	// Draw fills the list. It plays no sound and changes nothing.
	Draw()
	// Close undoes what must not outlast the screen. It is called once, whichever way the player leaves,
	// and before the next screen is made.
	Close()
}

// Defaults does nothing for each method that a screen may have no use for.
type Defaults struct{}

// Stage implements Screen.
func (Defaults) Stage(*effects.Stage) {}

// Open implements Screen.
func (Defaults) Open(time.Duration) Reply { return Reply{} }

// Advance implements Screen.
func (Defaults) Advance(time.Duration) Reply { return Reply{} }

// Capture implements Screen.
func (Defaults) Capture(input.Action) (reply Reply, taken bool) { return reply, false }

// Close implements Screen.
func (Defaults) Close() {}

// Clipboard holds the text that the desktop's programs copy and paste.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string)
}

// Kit is what every screen works with.
type Kit struct {
	UI       *ui.Context
	Effects  *effects.Effects
	Feedback *feedback.Feedback
	Narrator *narrator.Narrator
	Devices  *devices.Set
	Phones   *room.Room
	View     func() draw.View     // where the canvas is in the window
	Now      func() time.Duration // the frame's time
	IsHidden func() bool          // whether the window is minimised

	Clipboard Clipboard
	Daily     func() records.DailyState
	SavedRun  func() *savedrun.Run // nil if there is none
}

// Reply is a screen's response to an action, or to time passing.
type Reply struct {
	// Answered means that the player has seen or heard a response, or is about to.
	// The app answers any other press itself.
	Answered bool

	To     Place
	At     time.Duration  // for the next screen's Open. Left at 0, it is the time of the action
	Plan   seating.Plan   // for Match and Little
	Replay *replay.Replay // for Watch
	Level  game.Config    // for Little
	Page   Screen         // for Page

	Device    input.Device         // for Solo: who plays, or none for seat 1's
	Challenge *challenge.Challenge // for Solo; with none it is the Daily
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
	Solo     // the Daily, or a challenge
	NextGame // of the party that is under way
	Little   // a game of Little hunters
	Camp     // the saved Expedition
	Trail    // whatever the Expedition that is under way needs next
	Results

	Page // one of the asker's own, such as a match's pause
	Settings
	Records
	Watch
)

// Go is the reply that only goes somewhere.
func Go(to Place) Reply { return Reply{To: to} }

// Over is the reply that opens a page of the screen's own over it.
func Over(page Screen) Reply { return Reply{To: Page, Page: page} }

// Play is the reply that starts a match.
func Play(plan seating.Plan) Reply { return Reply{To: Match, Plan: plan} }
