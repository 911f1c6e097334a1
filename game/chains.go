package game

// Chain is a tile's part in all that one good tap took in Rush. In other modes it is zero.
type Chain struct {
	Place  int  // 0 for the tapped tile, and then outward from it
	Length int  // how many tiles the tap took
	From   Cell // the tile next to this one that the chain or the blast spread from; NoCell for the tapped one
}

// A spread lists cells in the order in which they were reached from the first.
type spread struct {
	cells, from [MostCells]Cell
	length      int
	reached     CellSet
}

// flood spreads from a cell through all that touch by a side, or also by a corner. It goes breadth first and does not wrap.
func (s *spread) flood(grid Grid, start Cell, through CellSet, corners bool) CellSet {
	directions := 4
	if corners {
		directions = 8
	}
	s.length, s.reached = 0, CellSet{}
	s.add(start, NoCell)
	for i := 0; i < s.length; i++ {
		touching := grid.touching(s.cells[i])
		for _, next := range touching[:directions] {
			if through.Has(next) && !s.reached.Has(next) {
				s.add(next, s.cells[i])
			}
		}
	}
	return s.reached
}

func (s *spread) add(cell, from Cell) {
	s.cells[s.length], s.from[s.length] = cell, from
	s.length++
	s.reached.add(cell)
}

// claimChains is claim for taps that also take the right cells that touch them. A chain runs
// only through the current call's cells, so not through those that the last call's grace keeps right.
// Every tap's tiles score before any power goes off, so that no seat gains by its place in the order.
func (m *Match) claimChains(commands []Command, doubled bool) {
	m.judge(commands)
	m.planBlasts(m.board.open.without(m.shareChains()))
	for i := range m.bids {
		switch b := &m.bids[i]; {
		case !b.right:
			m.miss(b.Seat, b.Cell)
		case b.wins():
			b.doubled = doubled
			m.awardChain(b)
		}
	}
	for _, tap := range m.armed {
		m.setOffPowers(tap)
	}
}

// shareChains settles which tiles each good tap takes, and returns them all. A tap always keeps its own tile.
func (m *Match) shareChains() (reached CellSet) {
	grid, right := m.config.Grid(), m.leftover()
	var tapped CellSet
	for i := range m.bids {
		if b := &m.bids[i]; b.wins() {
			b.corners = m.CrossesCorners(b.Seat)
			b.reach, b.taken = m.spread.flood(grid, b.Cell, right, b.corners), only(b.Cell)
			tapped.add(b.Cell)
			reached = reached.or(b.reach)
		}
	}
	for rest := reached.without(tapped); rest.Len() > 0; {
		group := m.spread.flood(grid, rest.nth(0), right, false)
		winner := m.winnerOf(group)
		winner.taken = winner.taken.or(group.without(tapped))
		rest = rest.without(group)
	}
	return reached
}

// winnerOf lets the tie rule choose among the seats whose taps reach a group of right cells.
func (m *Match) winnerOf(group CellSet) (holder *bid) {
	var tie contest
	last := Nobody // a seat's bids lie together, and it gets one chance however many it made
	for i := range m.bids {
		b := &m.bids[i]
		if b.Seat == last || b.reach.and(group).Len() == 0 {
			continue
		}
		if m.takesOver(&tie, b.Seat) {
			holder = b
		}
		last = b.Seat
	}
	return holder
}

// retrace lists all that a tap reached, in the chain's order. The chain passes over the tiles that other taps took.
func (m *Match) retrace(tap *bid) *spread {
	m.spread.flood(m.config.Grid(), tap.Cell, tap.reach, tap.corners)
	return &m.spread
}

func (m *Match) awardChain(tap *bid) {
	s := m.retrace(tap)
	for i, cell := range s.cells[:s.length] {
		if tap.taken.Has(cell) {
			m.takeTile(tap, cell, s.from[i])
		}
	}
}

// takeTile scores a tap's next tile.
func (m *Match) takeTile(tap *bid, cell, from Cell) {
	chain := Chain{Place: tap.scored, Length: tap.taken.Len() + tap.blasted.Len(), From: from}
	tap.scored++
	m.players[tap.Seat].LongestChain = max(m.players[tap.Seat].LongestChain, chain.Length)
	m.board.claim(cell, tap.Seat)
	mark := Event{Kind: Marked, Seat: tap.Seat, Cell: cell, Chain: chain, Doubled: tap.doubled, Blasted: tap.blasted.Has(cell)}
	if m.config.IsExpedition() {
		m.price(&mark, tap)
	}
	m.score(mark)
}
