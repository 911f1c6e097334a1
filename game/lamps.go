package game

const (
	lampReach      = 2
	smallLampReach = 1
	smallLampBoard = 25 // cells or fewer
	tiersPerReach  = 2
	// afterglow spares a tap that was under way when a lamp moved on, such as a one-button player's late press.
	afterglow Millis = 250
)

// Lamp is where a seat's lamp stands in LightsOut, and how many tiles it reaches in each of the eight directions.
// It follows the seat's moves and taps, and heat widens it.
func (m *Match) Lamp(seat Seat) (cell Cell, reach int) {
	reach = lampReach
	if m.config.Grid().Cells() <= smallLampBoard {
		reach = smallLampReach
	}
	return m.lamps[seat], reach + int(m.players[seat].Streak.Tier())/tiersPerReach
}

// Lit is the cells whose numbers may be shown: all of them, or in LightsOut those that anyone's lamp reaches.
func (m *Match) Lit() (lit CellSet) {
	grid := m.config.Grid()
	if m.twist.now != LightsOut {
		return grid.whole()
	}
	for seat := range m.Seats() {
		lit = lit.or(grid.around(m.Lamp(seat)))
	}
	return lit
}

// carryLamps moves the lamps, and returns the commands without the taps on dark tiles. Those are judged by the
// light as the millisecond began, since a finger's move and tap come together. A tile that has only just gone dark still counts.
func (m *Match) carryLamps(commands []Command) []Command {
	grid, lit := m.config.Grid(), m.Lit()
	m.sighted = m.sighted[:0]
	for seat := range m.Seats() {
		for _, c := range commands {
			if c.Seat != seat || c.Verb != Tap && c.Verb != Move || !grid.whole().Has(c.Cell) {
				continue
			}
			m.lamps[seat] = c.Cell
			if c.Verb == Tap && !lit.Has(c.Cell) && m.now >= m.board.glowsUntil[c.Cell] {
				m.emit(Event{Kind: Peeked, Seat: seat, Cell: c.Cell})
			} else {
				m.sighted = append(m.sighted, c)
			}
		}
	}
	for cell := range lit.without(m.Lit()).all {
		m.board.glowsUntil[cell] = m.now + afterglow
	}
	return m.sighted
}
