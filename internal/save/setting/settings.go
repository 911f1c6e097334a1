// Package setting says what the player's settings are, and how settings.toml spells them.
package setting

import (
	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// Motion is the choice for reduced motion.
type Motion int

// The choices.
const (
	FollowSystem Motion = iota
	ReduceMotion
	FullMotion
)

// MotionNames are the choices as files and flags spell them.
var MotionNames = []string{"system", "on", "off"}

// Speech is how much the game says aloud.
type Speech int

// The amounts.
const (
	NoSpeech Speech = iota
	SpeakCalls
	SpeakAll
)

// SpeechNames are the amounts as files spell them.
var SpeechNames = []string{"off", "calls", "all"}

// Order is the kind of Sprint table.
type Order int

// The kinds.
const (
	Forward Order = iota
	Reverse
	DailyTable // forward, and the same for everyone today
)

// Percent runs from 0 to 100.
type Percent int

// Share is the same amount from 0 to 1.
func (p Percent) Share() float32 { return float32(p) / 100 }

// Pixels is a length in window coordinates.
type Pixels int

// FPS is a number of frames a second.
type FPS int

// ScreenRate as a frame cap follows the monitor.
const ScreenRate FPS = 0

// The limits that flags and screens share with the file.
const (
	MinWidth    Pixels  = 320
	MinHeight   Pixels  = 180
	MaxSide     Pixels  = 8192
	MaxRounds           = 9
	MinDeadZone Percent = 10
	MaxDeadZone Percent = 90
)

// Settings is everything that is saved. It is a plain, comparable value.
type Settings struct {
	ReducedMotion                            Motion
	Shake, Flash, Particles, Squash, Hitstop Percent

	Muted         bool
	Volume, Music Percent
	Mono          bool
	Speech        Speech
	OutputDevice  string // empty for the system's default

	Fullscreen, VSync        bool
	Monitor                  string // that fullscreen was last on; empty for the main one
	FrameCap                 FPS
	LargerText, HighContrast bool
	Language                 words.Language
	Width, Height            Pixels

	SawTour bool // of the Lab

	Mode       game.Mode
	Party      bool // a party of several games, in place of Mode
	Expedition bool // likewise
	Trail      expedition.Trail
	Lineup     seating.Lineup
	Sides      game.Sides
	Numbers    game.Number // the highest on the board of a mode with calls
	Bot        bot.Level   // for a match started against one
	Calls      game.CallSet
	Rounds     int
	Side       int // of Sprint's table
	Order      Order
	Daily      bool // for a mode that has a daily board and no table
	Twist      game.Twist
	Powers     bool                        // for a mode that has them
	Names      [game.MaxSeats]seating.Name // empty for a seat with none
	Handicaps  [game.MaxSeats]game.Handicap

	Hop      game.Millis // of a one-button cursor
	DeadZone Percent
	Bindings input.Bindings
	Switch   input.Switch // the zero Switch until someone holds a button on the title
}

// ChooseMode takes one of ModeNames, and reports whether it was one.
func (s *Settings) ChooseMode(name string) (known bool) {
	mode, isMode := game.ModeNamed(name)
	if isMode {
		s.Mode = mode
	}
	if known = isMode || name == PartyName || name == ExpeditionName; known {
		s.Party, s.Expedition = name == PartyName, name == ExpeditionName
	}
	return known
}

// ModeName is the one of ModeNames that is chosen.
func (s *Settings) ModeName() string {
	switch {
	case s.Expedition:
		return ExpeditionName
	case s.Party:
		return PartyName
	}
	return s.Mode.String()
}

// PlaysDailyBoard reports whether the next match is on the board that everyone has today.
func (s *Settings) PlaysDailyBoard() bool {
	if s.Mode.UsesTable() {
		return s.Mode.HasDailyBoard() && s.Order == DailyTable
	}
	return s.Mode.HasDailyBoard() && s.Daily
}

// Defaults are the settings of a first run.
func Defaults() Settings {
	return Settings{
		Shake: 100, Flash: 100, Particles: 100, Squash: 100, Hitstop: 100,
		Volume: 80, Music: 80,
		VSync: true, Width: 1280, Height: 720,
		Lineup: seating.Default(), Bot: bot.Normal, Rounds: 2, Side: game.DefaultSide, Numbers: game.Cells, Powers: true, Trail: expedition.Hike,
		Hop: game.DefaultHop, DeadZone: 50, Bindings: input.DefaultBindings(),
	}
}
