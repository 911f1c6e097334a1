package game

// Chain is a tile's part in all that one good tap took in Rush. In other modes it is zero.
type Chain struct {
	Place  int  // 0 for the tapped tile, and then outward from it
	Length int  // how many tiles the tap took
	From   Cell // the tile beside this one that the chain spread from; NoCell for the tapped one
}

// A spread lists cells in the order in which they were reached from the first.
type spread struct {
	cells, from [MostCells]Cell
	length      int
	reached     CellSet
}

// flood spreads from a cell through all that touch by a side, breadth first and without wrapping.
func (s *spread) flood(grid Grid, start Cell, through CellSet) CellSet {
	s.cells[0], s.from[0], s.length, s.reached = start, NoCell, 1, only(start)
	for i := 0; i < s.length; i++ {
		for _, next := range grid.sides(s.cells[i]) {
			if through.Has(next) && !s.reached.Has(next) {
				s.cells[s.length], s.from[s.length] = next, s.cells[i]
				s.length++
				s.reached.add(next)
			}
		}
	}
	return s.reached
}

// claimChains is claim for taps that also take the right cells that touch them. A chain runs
// only through the current call's cells, so not through those that the last call's grace keeps right.
func (m *Match) claimChains(commands []Command, doubled bool) {
	m.judge(commands)
	grid, right := m.config.Grid(), m.leftover()
	var tapped, reached CellSet
	for i := range m.bids {
		if b := &m.bids[i]; b.wins() {
			b.reach = m.spread.flood(grid, b.Cell, right)
			tapped.add(b.Cell)
			reached = reached.or(b.reach)
		}
	}
	for rest := reached.without(tapped); rest.Len() > 0; {
		group := m.spread.flood(grid, rest.nth(0), right)
		m.giveGroup(group)
		rest = rest.without(group)
	}
	for _, b := range m.bids {
		switch {
		case !b.right:
			m.miss(b.Seat, b.Cell)
		case b.wins():
			m.awardChain(b, tapped.without(only(b.Cell)), doubled)
		}
	}
}

// giveGroup lets the tie rule choose among the seats whose taps reach a group of right cells.
func (m *Match) giveGroup(group CellSet) {
	var holder *bid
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
	holder.groups = holder.groups.or(group)
}

// awardChain scores a bid's tile and its groups. The chain passes over the tiles that other taps keep.
func (m *Match) awardChain(b bid, kept CellSet, doubled bool) {
	s := &m.spread
	taken := s.flood(m.config.Grid(), b.Cell, b.groups).without(kept)
	chain := Chain{Length: taken.Len()}
	m.players[b.Seat].LongestChain = max(m.players[b.Seat].LongestChain, chain.Length)
	for i, cell := range s.cells[:s.length] {
		if taken.Has(cell) {
			chain.From = s.from[i]
			m.board.claim(cell, b.Seat)
			m.score(Event{Seat: b.Seat, Cell: cell, Chain: chain, Doubled: doubled})
			chain.Place++
		}
	}
}
