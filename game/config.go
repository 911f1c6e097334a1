package game

import "cmp"

// Mode is a way to play.
type Mode int

// The modes.
const (
	RaceMode   Mode = iota // claim the cells that fit a call
	DuelMode               // mark squares while the rival hunts for one number
	SprintMode             // take the numbers in order
)

// Modes lists every mode.
func Modes() []Mode { return []Mode{RaceMode, DuelMode, SprintMode} }

// String is the mode's name in flags and files.
func (m Mode) String() string { return [...]string{"race", "duel", "sprint"}[m] }

// Config sets up a match.
type Config struct {
	Seed        Seed
	Seats       int // one seat makes it a time trial of one round; Duel always has two
	RoundsToWin int
	Calls       CallSet // for Race
	Mode        Mode
	Table       Table // for Sprint
	// Twist is the first round's. Unless it is NoTwist, each round's loser picks the next.
	Twist     Twist
	Handicaps [2]Handicap // by seat
}

// Table is a Sprint board.
type Table struct {
	Side    int // 0 is DefaultSide
	Reverse bool
}

// The sizes of a Table.
const (
	SmallestSide = 3
	DefaultSide  = 5
	LargestSide  = 10
)

// Handicap helps one seat.
type Handicap struct {
	HeadStart    Percent // of the board, or of Duel's sheet
	ShortLockout bool
	// HoldToMark lets a held button send Mark over and over, at the usual cap.
	HoldToMark bool
}

// Percent is a share, from 0 to 100.
type Percent int

// LargestHeadStart is enough for a player who is a third as fast.
const LargestHeadStart Percent = 50

// IsPlain reports whether the match has no twist and no handicap.
func (c Config) IsPlain() bool { return c.Twist == NoTwist && c.Handicaps == [2]Handicap{} }

// Settled is the config with its limits applied, and without what its mode
// and seats have no use for.
func (c Config) Settled() Config {
	c.Seats = max(c.Seats, 1)
	if c.Mode == DuelMode {
		c.Seats = 2
	}
	if c.Seats == 1 {
		c.RoundsToWin, c.Handicaps[0].HeadStart, c.Handicaps[1] = 1, 0, Handicap{}
	}
	for seat := range c.Handicaps {
		h := &c.Handicaps[seat]
		h.HeadStart, h.HoldToMark = min(max(h.HeadStart, 0), LargestHeadStart), h.HoldToMark && c.Mode == DuelMode
	}
	if c.Mode != RaceMode {
		c.Calls = Easy
	}
	c.Table.Side = min(max(cmp.Or(c.Table.Side, DefaultSide), SmallestSide), LargestSide)
	if c.Mode != SprintMode {
		c.Table = Table{}
	}
	if c.Twist != NoTwist && !c.Twist.Suits(c.Mode) {
		c.Twist = AnyTwist
	}
	return c
}

// Grid is the shape of the board.
func (c Config) Grid() Grid {
	switch c.Mode {
	case DuelMode:
		return duelGrid
	case SprintMode:
		side := c.Settled().Table.Side
		return Grid{side, side}
	default:
		return raceGrid
	}
}

// Stake is how many points a round has to give: the board's cells, or a sheet's squares.
func (c Config) Stake() int {
	if c.Mode == DuelMode {
		return Squares
	}
	return int(c.Grid().Cells())
}

// HeadStart is the points that the seat's handicap gives it in each round.
func (c Config) HeadStart(seat Seat) int {
	return (int(c.handicap(seat).HeadStart)*c.Stake() + 99) / 100
}

// Lockout is how long a miss stops the seat.
func (c Config) Lockout(seat Seat) Millis {
	length := Lockout
	if c.Mode == DuelMode {
		length = guessLockout
	}
	if c.handicap(seat).ShortLockout {
		length /= 2
	}
	return length
}

func (c Config) handicap(seat Seat) Handicap {
	if int(seat) < len(c.Handicaps) {
		return c.Handicaps[seat]
	}
	return Handicap{}
}
