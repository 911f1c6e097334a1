package game

import "slices"

// Mode is a way to play. Each is one row of the table below and one file of rules.
type Mode int

// The modes. Their values are a promise, so a new one goes last.
const (
	RaceMode   Mode = iota // claim the cells that fit a call
	DuelMode               // mark squares while the rival hunts for one number
	SprintMode             // take the numbers in order
	RushMode               // take chains of the cells that fit a call, against the clock
	LittleMode             // Little hunters: children find numbers in turn, and nobody can lose
)

var modes = [...]modeRow{
	RaceMode:   {name: "race", start: newRace, calls: true},
	DuelMode:   {name: "duel", start: newDuel, grid: duelGrid, seats: duellists, marks: true, stake: Squares, lockout: guessLockout},
	SprintMode: {name: "sprint", start: newSprint, table: true, daily: true},
	RushMode:   {name: "rush", start: newRush, calls: true, daily: true, powers: true, timeLimit: rushTime, since: version2},
	LittleMode: {name: "little", start: newLittle, stake: LittleFinds, since: version3, noContest: true},
}

// A modeRow is all that the rest of the game knows about a mode. What it leaves out is the usual.
type modeRow struct {
	name    string
	start   func(*Match) modeRules
	grid    Grid   // unless it has calls or a table
	seats   int    // if it needs exactly so many
	stake   int    // if it is not a point for each cell
	lockout Millis // if it is not Lockout

	calls, table, marks, daily, powers bool
	noContest                          bool    // nobody can lose it, so it has no rivals, twists or records
	since                              Version // the first rules that have it
	timeLimit                          Millis
}

// row treats a value that is no mode as Race.
func (m Mode) row() *modeRow {
	if m < 0 || int(m) >= len(modes) {
		m = RaceMode
	}
	return &modes[m]
}

// Modes lists the modes in which players can compete, which are all but LittleMode.
func Modes() (all []Mode) {
	for mode, row := range modes {
		if !row.noContest {
			all = append(all, Mode(mode))
		}
	}
	return all
}

// ModeNamed finds the mode whose String is name.
func ModeNamed(name string) (_ Mode, found bool) {
	i := slices.IndexFunc(modes[:], func(row modeRow) bool { return row.name == name })
	return Mode(max(i, 0)), i >= 0
}

// String is the mode's name in flags and files.
func (m Mode) String() string { return m.row().name }

// Seats is how many players the mode takes.
func (m Mode) Seats() (fewest, most int) {
	if exactly := m.row().seats; exactly > 0 {
		return exactly, exactly
	}
	return 1, MaxSeats
}

// HasSides reports whether the mode can be played in pairs or together.
func (m Mode) HasSides() bool { return m.row().seats == 0 }

// UsesCalls reports whether the mode has calls such as "Over 75", drawn from Config.Calls, on a board of Config.Numbers.
func (m Mode) UsesCalls() bool { return m.row().calls }

// UsesTable reports whether Config.Table shapes the mode's board.
func (m Mode) UsesTable() bool { return m.row().table }

// UsesMarks reports whether players take turns to mark a sheet, which Handicap.HoldToMark helps with.
func (m Mode) UsesMarks() bool { return m.row().marks }

// HasDailyBoard reports whether the mode offers a board that is the same for everyone on one date.
func (m Mode) HasDailyBoard() bool { return m.row().daily }

// HasPowers reports whether Config.Powers counts in the mode. It also takes two sides or more.
func (m Mode) HasPowers() bool { return m.row().powers }

// TimeLimit is how long a round lasts, or 0 if it lasts until someone finishes.
// Alone, a mode with a limit is played for a high score, and any other for a short time.
func (m Mode) TimeLimit() Millis { return m.row().timeLimit }
