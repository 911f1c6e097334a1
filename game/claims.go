package game

// A bid is a press that counts, judged against the board as its millisecond began.
type bid struct {
	Command
	right  bool
	beaten bool
}

// claim applies simultaneous taps on a shared board. All are judged before any takes effect,
// so the order in which devices were read decides nothing.
func (m *Match) claim(commands []Command) {
	m.bids = m.bids[:0]
	for seat := range m.Seats() {
		m.collectBids(seat, commands)
	}
	for i := range m.bids {
		m.settleContest(i)
	}
	for _, b := range m.bids {
		switch {
		case !b.right:
			m.miss(b.Seat, b.Cell)
		case !b.beaten:
			m.board.claim(b.Cell, b.Seat)
			m.score(b.Seat, b.Cell)
		}
	}
}

func (m *Match) collectBids(seat Seat, commands []Command) {
	if m.isLocked(seat) {
		return
	}
	untouched := m.board.open
	for _, press := range commands {
		if press.Seat != seat || press.Verb != Tap || !untouched.Has(press.Cell) {
			continue
		}
		untouched.remove(press.Cell)
		right := m.call.Cells.Has(press.Cell) || m.now < m.board.graceEnds[press.Cell]
		if !right && m.now < m.twist.forgivenUntil {
			continue
		}
		m.bids = append(m.bids, bid{Command: press, right: right})
		if !right {
			return // the lockout starts here
		}
	}
}

// settleContest gives a cell to the bidder who trails, and among level ones to the coin.
func (m *Match) settleContest(first int) {
	holder, level := &m.bids[first], 1
	if !holder.right || holder.beaten {
		return
	}
	for i := first + 1; i < len(m.bids); i++ {
		rival := &m.bids[i]
		if rival.Cell != holder.Cell || rival.beaten {
			continue
		}
		lead := m.players[holder.Seat].Score - m.players[rival.Seat].Score
		rivalTakesIt := lead > 0
		if lead > 0 {
			level = 1
		} else if lead == 0 {
			level++
			rivalTakesIt = m.coin.IntN(level) == 0
		}
		if rivalTakesIt {
			holder, rival = rival, holder
		}
		rival.beaten = true
	}
}
