// Package game holds the rules: commands go in, events come out.
//
// It reads no clock and uses no floats or map order, so one seed and one list
// of timed commands give the same events on every machine, at any frame rate.
package game

// Version names a set of rules. Every released version is kept, so that its replays still play.
//
// Version 2 added Rush, time to read each new call, and Race's victory lap.
// Version 3 added powers, LightsOut, the Expedition, Little hunters, drawn matches, and lockouts that grow for a player who is mashing.
type Version int

// RulesVersion is the latest Version. It goes up whenever the same commands could give other events.
const RulesVersion = 3

const version2, version3 Version = 2, 3

// Millis is match time. It stands still in pause and between rounds.
type Millis int64

// Seat is a player's place, counted from 0.
type Seat int

// MaxSeats is the most players that the game seats. Size whatever is kept by seat with it, as it may rise.
const MaxSeats = 4

// SeatSet is a set of seats. It is a plain value, so events can carry one.
type SeatSet struct{ bits uint8 }

// Has reports whether the seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return seat >= 0 && s.bits>>seat&1 == 1 }

// IsEmpty reports whether the set holds no seat.
func (s SeatSet) IsEmpty() bool { return s.bits == 0 }

func (s SeatSet) with(seat Seat) SeatSet    { return SeatSet{s.bits | 1<<seat} }
func (s SeatSet) without(seat Seat) SeatSet { return SeatSet{s.bits &^ (1 << seat)} }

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
	// grace spares a press that was under way when the right cells changed.
	grace Millis = 500
	never Millis = 1 << 62
)

// Verb is what a command asks for.
type Verb int

// The verbs. One that does not suit the moment is ignored.
const (
	Tap       Verb = iota // press Cell on the board
	Move                  // put the cursor on Cell; a replay shows it, and in LightsOut the lamp follows
	Mark                  // Duel: mark square Cell if it is empty, else the next
	Highlight             // Duel: point at offer number Cell, from 0
	Pick                  // Duel: call the highlighted offer
)

// Command is something that a person or a bot does.
type Command struct {
	Seat Seat
	Verb Verb
	Cell Cell
}

// Press is short for a Command to Tap.
type Press struct {
	Seat Seat
	Cell Cell
}

// EventKind says what happened.
type EventKind int

// The kinds of Event.
const (
	Called           EventKind = iota // Call is the new call; in Duel, Seat hunts for it
	Marked                            // Seat claimed Cell, or in Duel that square, and now has Score and Streak
	Missed                            // Seat pressed the wrong Cell
	StreakLost                        // Seat lost a run of Streak; a shared one is the first seat's
	RoundEnded                        // Seat's side won the round
	MatchEnded                        // Seat's side won the match; Nobody's, if Config.MayDraw let it end level
	Offered                           // Duel: Seat must pick from Offer
	Found                             // Duel: Seat found Cell
	Relaid                            // the numbers were reshuffled, or Duel's field refilled
	Refilled                          // Rush: the claimed Cells came back, with their numbers shuffled; a call follows
	DoublingBegan                     // Rush: each tile is worth two points from now
	SuddenDeathBegan                  // Rush: time ran out with the leaders level
	VictoryLapBegan                   // Race: nobody can catch Seat's side in this round
	PowersLaid                        // the Cells were given powers; a call follows
	PowerUsed                         // Seat set off the Power on Cell; a bomb's Cells are Marked next
	Thawed                            // Seat is no longer frozen
	Peeked                            // LightsOut: Seat's tap on the dark Cell only moved its lamp. LittleMode: it was out of turn
	GoalPassed                        // Expedition: the side's Score has just reached the goal
)

// Event is something the rules decided. Its Kind says which fields are set.
type Event struct {
	Kind    EventKind
	At      Millis
	Seat    Seat
	Cell    Cell
	Score   int
	Streak  Streak
	Call    Call
	Offer   Offer
	Chain   Chain   // of a Marked tile in Rush
	Doubled bool    // a Marked tile counted twice
	Blasted bool    // a Marked tile was taken by the bomb on Chain.From
	Cells   CellSet // that were Refilled, given powers or taken by a bomb
	Power   Power
	Targets SeatSet       // whom ice froze, or a magnet drew from; it can be nobody
	Drawn   int           // the points that a magnet moved
	Scores  [MaxSeats]int // by seat, after a magnet

	// These are for a Marked tile of an Expedition.
	Worth    int     // its points, with any doubling
	TapWorth int     // on a tap's first tile, the Worth of all that the tap takes
	Paid     PerkSet // the perks that had a part in it
}

// Points is what the event added to its seat's score.
func (e Event) Points() int {
	switch {
	case e.Kind != Marked:
		return e.Drawn
	case e.Worth > 0:
		return e.Worth
	case e.Doubled:
		return 2
	default:
		return 1
	}
}
