package game

import "slices"

// LittleFinds is how many finds make a game of LittleMode.
const LittleFinds = 15

const (
	littleStreakStep Streak = 4 // so that the last three finds are at the TopTier
	ownTurn          Millis = 15_000
	awayTime         Millis = 1200 // for which a found tile shows its finder's emblem
)

// A littleLevel is one step from the first game that a child plays to the last.
type littleLevel struct {
	calls    CallSet
	grid     Grid
	wordings []wording
}

var littleLevels = [...]littleLevel{
	{Easy, Grid{5, 2}, eachNumberTo(10)},
	{Easy, Grid{5, 4}, eachNumberTo(20)},
	{Mixed, Grid{5, 4}, []wording{
		word(CallOver, 10), word(CallOver, 12), word(CallOver, 15), word(CallOver, 17),
		word(CallUnder, 4), word(CallUnder, 5), word(CallUnder, 7), word(CallUnder, 10),
	}},
}

func eachNumberTo(highest Number) (all []wording) {
	for n := Number(1); n <= highest; n++ {
		all = append(all, wording{Call{Text: "Find " + n.Text(), Kind: CallExactly, Operands: [2]Number{n}}, only(Cell(n))})
	}
	return all
}

// littleLevel is the first for options that are no level's.
func (c *Config) littleLevel() int {
	return max(slices.IndexFunc(littleLevels[:], func(l littleLevel) bool { return l.calls == c.Calls && Number(l.grid.Cells()) == c.Numbers }), 0)
}

// Harder is a game of LittleMode so many levels up, or down if they are negative, if there is one. The
// levels are 1 to 10, then Numbers of 20, and then Mixed calls such as "Over 15" among those.
func (c Config) Harder(levels int) (_ Config, found bool) {
	level := c.littleLevel() + levels
	if c.Mode != LittleMode || level < 0 || level >= len(littleLevels) {
		return c, false
	}
	c.Calls, c.Numbers = littleLevels[level].calls, Number(littleLevels[level].grid.Cells())
	return c, true
}

// settledForLittle keeps only the level and the players. One button is the only help that matters here.
func (c Config) settledForLittle() Config {
	c, _ = c.Harder(0)
	settled := Config{
		Seed: c.Seed, Seats: max(c.Seats, 1), RoundsToWin: 1, Mode: LittleMode, Calls: c.Calls, Numbers: c.Numbers,
		Rules: min(max(c.Rules, version3), RulesVersion), Hop: c.Hop,
	}
	if settled.Seats > 1 {
		settled.Sides = Together
	}
	for seat := range Seat(MaxSeats) {
		settled.SetHandicap(seat, Handicap{OneButton: c.Handicap(seat).OneButton})
	}
	settled.settleHandicaps()
	return settled
}

// little is for small children: they find numbers in turn, with no clock, no lockout and no way to lose.
type little struct {
	*Match
	deck   []wording // is called from the front, and shuffled when it runs out
	called int
	away   Cell // the latest find, until it comes back
}

func newLittle(m *Match) modeRules {
	return &little{Match: m, deck: slices.Clone(littleLevels[m.config.littleLevel()].wordings), away: NoCell}
}

// Finder is the seat whose turn it is in LittleMode. It is Nobody when anyone may find the call, as in every other mode.
func (m *Match) Finder() Seat {
	if m.config.Mode != LittleMode || m.phase != Playing || m.Seats() == 1 || m.now >= m.call.Since+ownTurn {
		return Nobody
	}
	return m.littleTurn()
}

func (m *Match) littleTurn() Seat { return Seat(m.SideScore(0)) % m.Seats() }

func (m *Match) isOutOfTurn(seat Seat) bool { return m.Finder() != Nobody && m.Finder() != seat }

func (l *little) deal() {}

func (l *little) begin() { l.callNext() }

func (l *little) deadline() Millis {
	if l.away == NoCell {
		return never
	}
	return l.call.Since + awayTime
}

// expire brings the found tile back to its place, where a child may remember it.
func (l *little) expire() {
	back := only(l.away)
	l.away = NoCell
	l.board.reopen(l.config.Grid())
	l.emit(Event{Kind: Refilled, Seat: Nobody, Cells: back})
}

// apply gives the first chance to the seat whose turn it is. A millisecond has at most one find.
func (l *little) apply(commands []Command) {
	for i := range l.Seats() {
		seat := (l.littleTurn() + i) % l.Seats()
		for _, tap := range commands {
			switch {
			case tap.Seat != seat || tap.Verb != Tap || !l.board.open.Has(tap.Cell):
			case l.isOutOfTurn(seat):
				l.emit(Event{Kind: Peeked, Seat: seat, Cell: tap.Cell})
			case !l.IsRight(tap.Cell):
				l.players[seat].Misses++
				l.emit(Event{Kind: Missed, Seat: seat, Cell: tap.Cell})
			default:
				l.find(seat, tap.Cell)
				return
			}
		}
	}
}

func (l *little) find(seat Seat, cell Cell) {
	if l.away != NoCell {
		l.expire()
	}
	l.board.claim(cell, seat)
	l.away = cell
	l.score(Event{Seat: seat, Cell: cell})
	for sharer := range l.Seats() {
		l.players[sharer].StreakEnds = never
	}
	if l.SideScore(seat) == LittleFinds {
		l.endRound()
		return
	}
	l.callNext()
}

// callNext passes over any call that the tile just found would fit, as that tile is away.
func (l *little) callNext() {
	for {
		if l.called%len(l.deck) == 0 {
			l.calls.Shuffle(len(l.deck), func(i, j int) { l.deck[i], l.deck[j] = l.deck[j], l.deck[i] })
		}
		next := &l.deck[l.called%len(l.deck)]
		l.called++
		if l.away == NoCell || !next.fits.Has(Cell(l.Number(l.away))) {
			l.announce(l.board.callOf(next), Nobody)
			return
		}
	}
}
