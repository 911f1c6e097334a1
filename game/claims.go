package game

// A bid is a tap that counts, judged against the board as its millisecond began.
type bid struct {
	Command
	right  bool
	beaten bool

	// The rest is for a chain.
	corners bool
	reach   CellSet // the right cells that the tap is joined to
	taken   CellSet // those of them that it has won
	blasted CellSet // what its bombs take
	scored  int     // how many of its tiles have been Marked
	doubled bool

	// And these are for an Expedition.
	footprint, before footprint
	firstMark         int // among the millisecond's events
}

func (b *bid) wins() bool { return b.right && !b.beaten }

// claim applies simultaneous taps on a shared board.
func (m *Match) claim(commands []Command) {
	m.judge(commands)
	for _, b := range m.bids {
		switch {
		case !b.right:
			m.miss(b.Seat, b.Cell)
		case b.wins():
			m.board.claim(b.Cell, b.Seat)
			m.score(Event{Seat: b.Seat, Cell: b.Cell})
		}
	}
}

// judge turns taps into bids, seat by seat. All are judged before any takes effect,
// so the order in which devices were read decides nothing.
func (m *Match) judge(commands []Command) {
	m.bids = m.bids[:0]
	for seat := range m.Seats() {
		m.collectBids(seat, commands)
	}
	for i := range m.bids {
		m.settleCell(i)
	}
}

func (m *Match) collectBids(seat Seat, commands []Command) {
	if m.isLocked(seat) {
		return
	}
	untouched := m.board.open
	for _, tap := range commands {
		if tap.Seat != seat || tap.Verb != Tap || !untouched.Has(tap.Cell) {
			continue
		}
		untouched.remove(tap.Cell)
		right := m.IsRight(tap.Cell)
		if !right && m.now < m.board.forgivenUntil[tap.Cell] {
			continue
		}
		m.bids = append(m.bids, bid{Command: tap, right: right})
		if !right {
			return // the lockout starts here
		}
	}
}

// settleCell leaves one bid unbeaten among the first and the later ones for its cell.
func (m *Match) settleCell(first int) {
	holder := &m.bids[first]
	if !holder.wins() {
		return
	}
	tie := contest{holder: holder.Seat, level: 1}
	for i := first + 1; i < len(m.bids); i++ {
		rival := &m.bids[i]
		if rival.Cell != holder.Cell || rival.beaten {
			continue
		}
		if m.takesOver(&tie, rival.Seat) {
			holder, rival = rival, holder
		}
		rival.beaten = true
	}
}

// A contest is between seats that reached for the same thing in one millisecond.
type contest struct {
	holder Seat
	level  int // how many have entered with the holder's score; 0 before the first
}

// takesOver is the tie rule: the side that trails wins, and among level seats the coin decides.
func (m *Match) takesOver(c *contest, rival Seat) bool {
	lead := m.SideScore(c.holder) - m.SideScore(rival)
	switch {
	case c.level == 0 || lead > 0:
		c.level = 1
	case lead < 0:
		return false
	default:
		c.level++
		if m.coin.IntN(c.level) != 0 {
			return false
		}
	}
	c.holder = rival
	return true
}

// leftover is the call's cells that are still open.
func (m *Match) leftover() CellSet { return m.call.Cells.and(m.board.open) }
