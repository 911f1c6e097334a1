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
	Sides Sides // if they Suit the mode and the seats
	// Numbers is the highest number of a mode that UsesCalls: one of NumberChoices. Zero means the largest.
	Numbers Number
	// Hop is how long the cursor of a seat with Handicap.OneButton rests on each number. Zero means DefaultHop.
	Hop Millis
	// Powers puts bombs, ice and magnets on the board, and lets a hot player's chains cross corners. See Mode.HasPowers.
	Powers bool
	// MayDraw ends the match with no winner when a round ends level, as a game of a party does.
	MayDraw bool
	// Expedition counts in a mode that HasPowers, when there is only one side.
	Expedition Expedition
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
	// Hints point out a right number to a player who is stuck. No rule reads it.
	Hints bool
	// OneButton says that the seat's cursor hops by itself, in Move commands. Its streak lasts longer to match.
	OneButton bool
}

// The lengths of a Config.Hop.
const (
	ShortestHop Millis = 300
	DefaultHop  Millis = 700
	LongestHop  Millis = 2000
)

// streakHops is how many hops a one-button streak outlasts. With fewer, its player would never see a tier.
const streakHops = 5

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

// IsPlain reports whether the match has no twist, no handicap, no shared streak and no goal, and is not for Little hunters.
func (c Config) IsPlain() bool {
	for seat := range Seat(MaxSeats) {
		if c.Handicap(seat) != (Handicap{}) {
			return false
		}
	}
	return c.Twist == NoTwist && c.Sides != Together && !c.IsExpedition() && !c.Mode.row().noContest
}

// Settled is the config with its limits applied, and without what its mode
// and seats have no use for.
func (c Config) Settled() Config {
	if c.Mode == LittleMode {
		return c.settledForLittle()
	}
	mode := c.Mode.row()
	c.Rules = min(max(c.Rules, mode.since), RulesVersion)
	if c.Rules < version2 {
		c.Rules = 0
	}
	c.Seats = cmp.Or(mode.seats, max(c.Seats, 1))
	if !c.Sides.Suit(c.Mode, c.Seats) {
		c.Sides = EachAlone
	}
	if c.isOneSide() {
		c.RoundsToWin = 1
	}
	rivalsByVersion3 := c.Rules >= version3 && !c.isOneSide()
	c.Powers, c.MayDraw = c.Powers && mode.powers && rivalsByVersion3, c.MayDraw && rivalsByVersion3
	if c.Rules < version3 || !mode.powers || !c.isOneSide() || !c.IsExpedition() {
		c.Expedition = Expedition{}
	}
	c.settleHandicaps()
	if !mode.calls {
		c.Calls = Easy
	}
	if !mode.calls || scaleOf(c.Numbers).grid == raceGrid {
		c.Numbers = 0
	}
	c.Table.Side = c.Table.side()
	if !mode.table {
		c.Table = Table{}
	}
	if c.Twist != NoTwist && !c.allows(c.Twist) {
		c.Twist = AnyTwist
	}
	return c
}

func (c *Config) isOneSide() bool { return c.Seats == 1 || c.Sides == Together }

func (c *Config) settleHandicaps() {
	hop := min(max(cmp.Or(c.Hop, DefaultHop), ShortestHop), LongestHop)
	c.Hop = 0
	for seat := range Seat(MaxSeats) {
		help := c.handicapOf(seat)
		help.HeadStart = min(max(help.HeadStart, 0), LargestHeadStart)
		help.HoldToMark = help.HoldToMark && c.Mode.UsesMarks()
		if c.isOneSide() {
			help.HeadStart = 0
		}
		if int(seat) >= c.Seats {
			*help = Handicap{}
		}
		if help.OneButton {
			c.Hop = hop
		}
	}
}

func (t Table) side() int { return min(max(cmp.Or(t.Side, DefaultSide), SmallestSide), LargestSide) }

// Grid is the shape of the board.
func (c Config) Grid() Grid {
	switch {
	case c.Mode == LittleMode:
		return littleLevels[c.littleLevel()].grid
	case c.Mode.UsesTable():
		return Grid{c.Table.side(), c.Table.side()}
	case c.Mode.UsesCalls():
		return scaleOf(c.Numbers).grid
	default:
		return c.Mode.row().grid
	}
}

// Highest is the last of the numbers from 1 that the board holds, unless a twist replaces them.
func (c Config) Highest() Number { return Number(c.Grid().Cells()) }

// Start is where a seat's cursor begins each round. The places are mirror images of each other:
// in the middle row for one or two seats, and in an upper and a lower row for more.
func (c Config) Start(seat Seat) Cell {
	grid := c.Grid()
	column, row := grid.Columns*3/10, grid.Rows*3/10
	switch {
	case c.Seats == 3 && seat == 2:
		column = grid.Columns / 2
	case seat%2 == 1:
		column = grid.Columns - 1 - column
	}
	switch {
	case c.Seats <= 2:
		row = (grid.Rows - 1) / 2
	case seat >= 2:
		row = grid.Rows - 1 - row
	}
	return grid.at(column, row)
}

// TimeLimit is how long a round lasts, or 0 if it lasts until someone finishes.
func (c Config) TimeLimit() Millis {
	if c.IsExpedition() {
		return expeditionTime
	}
	return c.Mode.TimeLimit()
}

// Stake is how many points a board or a sheet has to give: its cells, or its squares.
func (c Config) Stake() int { return cmp.Or(c.Mode.row().stake, int(c.Grid().Cells())) }

// HeadStart is the points that the seat's handicap gives it in each round.
func (c Config) HeadStart(seat Seat) int {
	return (int(c.Handicap(seat).HeadStart)*c.Stake() + 99) / 100
}

// Lockout is how long a miss stops the seat, unless it is mashing. See Match.LockoutLeft.
func (c Config) Lockout(seat Seat) Millis {
	length := cmp.Or(c.Mode.row().lockout, Lockout)
	if c.Handicap(seat).ShortLockout {
		length /= 2
	}
	return length
}

// streakLife is how long a good tap keeps the seat's streak alive.
func (c *Config) streakLife(seat Seat) Millis {
	life := StreakLife
	if c.Hop > 0 && c.Handicap(seat).OneButton {
		life = max(life, streakHops*c.Hop)
	}
	if c.Expedition.Perks.Has(LongFuse) {
		life += longFuse
	}
	return life
}

// streakStep is what one tile adds to a streak.
func (c *Config) streakStep() Streak {
	if c.Mode == LittleMode {
		return littleStreakStep
	}
	if c.Expedition.Perks.Has(Kindling) {
		return 2
	}
	return 1
}
