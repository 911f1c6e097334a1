// Package game holds the rules: presses go in, events come out.
//
// It reads no clock and uses no floats or map order, so one seed and one list
// of timed presses give the same events on every machine, at any frame rate.
package game

// Millis is match time. It stands still in pause and between rounds.
type Millis int64

// Seat is a player's place, counted from 0.
type Seat int

// Nobody owns an open cell and wins a drawn round.
const Nobody Seat = -1

// Seed decides the boards, the calls and the coin of a match.
type Seed uint64

// Number is what a cell shows.
type Number int

// The rules' durations.
const (
	StreakLife Millis = 1600
	Lockout    Millis = 700
	callLife   Millis = 10_000
	callGrace  Millis = 500
)

// Press is the only command: a seat taps a cell.
type Press struct {
	Seat Seat
	Cell Cell
}

// EventKind says what happened.
type EventKind int

// The kinds of Event.
const (
	Called     EventKind = iota // Call is the new call
	Marked                      // Seat claimed Cell, and now has Score and Streak
	Missed                      // Seat pressed the wrong Cell
	StreakLost                  // Seat lost a run of Streak
	RoundEnded                  // Seat won the round
	MatchEnded                  // Seat won the match
)

// Event is something the rules decided. Its Kind says which fields are set.
type Event struct {
	Kind   EventKind
	At     Millis
	Seat   Seat
	Cell   Cell
	Score  int
	Streak Streak
	Call   Call
}
