package game

import "cmp"

// Config sets up a match.
type Config struct {
	Seed        Seed
	Seats       int // one seat makes it a match of one round; see Mode.Seats
	RoundsToWin int
	Calls       CallSet // if the mode UsesCalls
	Mode        Mode
	Table       Table // if the mode UsesTable
	// Twist is the first round's. Unless it is NoTwist, each round's loser picks the next.
	Twist Twist
	// Handicaps are the first two seats'. Handicap and SetHandicap reach every seat's.
	Handicaps      [2]Handicap
	laterHandicaps [MaxSeats - 2]Handicap
	// Rules is the version to play by: RulesVersion for a new match. Zero means version 1.
	Rules Version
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

// Handicap is the help that a seat gets.
func (c Config) Handicap(seat Seat) Handicap {
	if h := c.handicapOf(seat); h != nil {
		return *h
	}
	return Handicap{}
}

// SetHandicap gives a seat help. A seat past MaxSeats gets none.
func (c *Config) SetHandicap(seat Seat, help Handicap) {
	if h := c.handicapOf(seat); h != nil {
		*h = help
	}
}

func (c *Config) handicapOf(seat Seat) *Handicap {
	switch later := int(seat) - len(c.Handicaps); {
	case seat < 0 || seat >= MaxSeats:
		return nil
	case later < 0:
		return &c.Handicaps[seat]
	default:
		return &c.laterHandicaps[later]
	}
}

// IsPlain reports whether the match has no twist and no handicap.
func (c Config) IsPlain() bool {
	for seat := range Seat(MaxSeats) {
		if c.Handicap(seat) != (Handicap{}) {
			return false
		}
	}
	return c.Twist == NoTwist
}

// Settled is the config with its limits applied, and without what its mode
// and seats have no use for.
func (c Config) Settled() Config {
	mode := c.Mode.row()
	c.Rules = min(max(c.Rules, mode.since), RulesVersion)
	if c.Rules < version2 {
		c.Rules = 0
	}
	c.Seats = cmp.Or(mode.seats, max(c.Seats, 1))
	if c.Seats == 1 {
		c.RoundsToWin, c.Handicaps[0].HeadStart = 1, 0
	}
	for seat := range Seat(MaxSeats) {
		help := c.Handicap(seat)
		help.HeadStart = min(max(help.HeadStart, 0), LargestHeadStart)
		help.HoldToMark = help.HoldToMark && mode.marks
		if int(seat) >= c.Seats {
			help = Handicap{}
		}
		c.SetHandicap(seat, help)
	}
	if !mode.calls {
		c.Calls = Easy
	}
	c.Table.Side = c.Table.side()
	if !mode.table {
		c.Table = Table{}
	}
	if c.Twist != NoTwist && !c.Twist.Suits(c.Mode) {
		c.Twist = AnyTwist
	}
	return c
}

func (t Table) side() int { return min(max(cmp.Or(t.Side, DefaultSide), SmallestSide), LargestSide) }

// Grid is the shape of the board.
func (c Config) Grid() Grid {
	if c.Mode.UsesTable() {
		return Grid{c.Table.side(), c.Table.side()}
	}
	return c.Mode.row().grid
}

// Stake is how many points a board or a sheet has to give: its cells, or its squares.
func (c Config) Stake() int {
	if c.Mode.UsesMarks() {
		return Squares
	}
	return int(c.Grid().Cells())
}

// HeadStart is the points that the seat's handicap gives it in each round.
func (c Config) HeadStart(seat Seat) int {
	return (int(c.Handicap(seat).HeadStart)*c.Stake() + 99) / 100
}

// Lockout is how long a miss stops the seat.
func (c Config) Lockout(seat Seat) Millis {
	length := cmp.Or(c.Mode.row().lockout, Lockout)
	if c.Handicap(seat).ShortLockout {
		length /= 2
	}
	return length
}
