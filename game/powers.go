package game

// Power is what a tile sets off when it is taken, in a match with Config.Powers.
type Power int

// The powers. Each is one row of the table below and one function.
const (
	NoPower Power = iota
	Bomb          // takes the open tiles around it
	Ice           // freezes the best-placed rival side
	Magnet        // draws points from the best-placed rival side
)

var powerRows = [...]struct {
	name    string
	chances int // of being laid
	goOff   func(m *Match, tap *bid, used Event)
}{
	NoPower: {name: "none"},
	Bomb:    {"bomb", 3, (*Match).blast},
	Ice:     {"ice", 3, (*Match).freeze},
	Magnet:  {"magnet", 4, (*Match).attract}, // it makes the most comebacks
}

const (
	powersOnLargeBoard = 3
	powersOnSmallBoard = 2
	magnetPull         = 5 // points, and a part of the rival's lead
	magnetLeadParts    = 3
)

// CornersTier is the tier from which a player's chains also cross corners, in a match with powers.
const CornersTier Tier = 2

// Powers lists every power.
func Powers() (all []Power) {
	for power := NoPower + 1; int(power) < len(powerRows); power++ {
		all = append(all, power)
	}
	return all
}

// String is the power's name in files.
func (p Power) String() string { return powerRows[p].name }

// Power is what waits on an open tile. It stays there until someone takes the tile, whatever its number becomes.
func (m *Match) Power(cell Cell) Power { return m.board.powers[cell] }

// CrossesCorners reports whether the seat's next chain would also spread to tiles that touch by a corner.
func (m *Match) CrossesCorners(seat Seat) bool {
	return m.hasPerk(Corners) || m.config.Powers && m.players[seat].Streak.Tier() >= CornersTier
}

// layPowers tops the board up. It has a stream of its own and never sees the call, so a power is no hint.
func (m *Match) layPowers() {
	b, wanted := &m.board, m.config.powersOnBoard()
	var laid CellSet
	for b.powered.Len() < wanted {
		plain := b.open.without(b.powered)
		cell := plain.nth(m.powers.IntN(plain.Len()))
		b.powers[cell] = m.drawPower()
		b.powered.add(cell)
		laid.add(cell)
	}
	if laid.Len() > 0 {
		m.emit(Event{Kind: PowersLaid, Seat: Nobody, Cells: laid})
	}
}

func (c *Config) powersOnBoard() int {
	switch {
	case !c.Powers:
		return c.Expedition.bombs()
	case c.Grid() == raceGrid:
		return powersOnLargeBoard
	default:
		return powersOnSmallBoard
	}
}

func (m *Match) drawPower() (drawn Power) {
	if m.config.IsExpedition() { // there is no rival to freeze or rob
		return Bomb
	}
	total := 0
	for power := NoPower + 1; int(power) < len(powerRows); power++ {
		total += powerRows[power].chances
		if m.powers.IntN(total) < powerRows[power].chances {
			drawn = power
		}
	}
	return drawn
}

// planBlasts puts the taps that took a power in the order of the tie rule, and gives each the free tiles
// that its bombs will take. That comes before any scoring, as a tap's first tile says how many will follow.
func (m *Match) planBlasts(free CellSet) {
	m.armed = m.armed[:0]
	for i := range m.bids {
		if b := &m.bids[i]; b.taken.and(m.board.powered).Len() > 0 {
			m.armed = append(m.armed, b)
		}
	}
	for place := range m.armed {
		tie := contest{holder: m.armed[place].Seat, level: 1}
		for rival := place + 1; rival < len(m.armed); rival++ {
			if m.armed[rival].Seat != tie.holder && m.takesOver(&tie, m.armed[rival].Seat) {
				m.armed[place], m.armed[rival] = m.armed[rival], m.armed[place]
			}
		}
		tap := m.armed[place]
		tap.blasted = m.blastFrom(tap.taken, free)
		free = free.without(tap.blasted)
	}
}

// blastFrom is the free tiles that the bombs among some cells take, with those of the bombs that they set off.
func (m *Match) blastFrom(cells, free CellSet) (blasted CellSet) {
	for cell := range cells.and(m.board.powered).all {
		if m.board.powers[cell] == Bomb {
			blasted = blasted.or(m.config.Grid().around(cell, 1).and(free))
		}
	}
	if blasted.Len() == 0 {
		return blasted
	}
	return blasted.or(m.blastFrom(blasted, free.without(blasted)))
}

// setOffPowers goes through a tap's tiles in the chain's order. A bomb adds its own tiles to the end.
func (m *Match) setOffPowers(tap *bid) {
	s := m.retrace(tap)
	for i := 0; i < s.length; i++ {
		cell := s.cells[i]
		if power := m.board.powers[cell]; power != NoPower && tap.taken.or(tap.blasted).Has(cell) {
			m.board.powers[cell] = NoPower
			m.board.powered.remove(cell)
			powerRows[power].goOff(m, tap, Event{Kind: PowerUsed, Seat: tap.Seat, Cell: cell, Power: power})
		}
	}
}

func (m *Match) blast(tap *bid, used Event) {
	used.Cells = m.config.Grid().around(used.Cell, 1).and(tap.blasted).and(m.board.open)
	m.emit(used)
	for cell := range used.Cells.all {
		m.spread.add(cell, used.Cell)
		m.takeTile(tap, cell, used.Cell)
	}
}

// attract takes from a pair's higher scorer first, and leaves nobody below 0.
func (m *Match) attract(_ *bid, used Event) {
	side := m.bestRival(used.Seat, func(Seat) bool { return true })
	lead := max(m.SideScore(side)-m.SideScore(used.Seat), 0)
	used.Drawn = min(magnetPull+lead/magnetLeadParts, m.SideScore(side))
	for owed := used.Drawn; owed > 0; {
		payer := m.topScorerOf(side)
		paid := min(owed, m.players[payer].Score)
		m.players[payer].Score -= paid
		owed -= paid
		used.Targets = used.Targets.with(payer)
	}
	m.players[used.Seat].Score += used.Drawn
	for seat, player := range m.players {
		used.Scores[seat] = player.Score
	}
	used.Score = used.Scores[used.Seat]
	m.emit(used)
}
