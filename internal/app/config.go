package app

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/effects"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/narrator"
	"numberhunt/internal/pads"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
)

// Desktop is the computer that the game runs on. No method may block.
type Desktop interface {
	// Apply makes the window, the speaker and the saved file follow the settings.
	Apply(setting.Settings)
	MotionPreference() system.Preference
	KeyboardLayout() input.Layout
	SoundDevices() (names []string, playing bool)
	Pads() *pads.Hub
	// OpenPhones starts listening. Nothing else opens a socket.
	OpenPhones() (room.Server, error)
	SetMood(audio.Mood)
	// Today is the date and time on the wall, which no rule reads.
	Today() time.Time
	screens.Clipboard
	narrator.Voice
}

// Config starts an App.
type Config struct {
	Desktop        Desktop
	Sound          effects.Speaker
	Log            *eventlog.Log
	Settings       setting.Settings // with the flags applied
	SystemLanguage words.Language   // English if it is not given
	MotionFromFlag bool
	FirstRun       bool // there was no settings file
	Seed           game.Seed
	SkipMenus      bool
	OpenLab        bool
	UsePhones      bool                 // from the start. A phone in the lineup asks for that too
	Replay         *replay.Replay       // to open on
	Challenge      *challenge.Challenge // for SkipMenus to start, in place of what the settings ask for
	SavedRun       *savedrun.Run        // in place of the folder's Expedition
	Folder         save.Folder          // empty to keep nothing on disk
	Fonts          *typeset.Library     // for the letters that the embedded fonts lack; nil for none
	Complain       func(string)         // hears every warning, from any goroutine
}
