package game

import "slices"

// sprint is a Schulte table: the numbers go in order, each to whoever is first.
type sprint struct {
	*Match
	wave   []Command
	unread [][]Command // by seat: the millisecond's commands after its last tap in a wave
}

func newSprint(m *Match) modeRules {
	return &sprint{Match: m, wave: make([]Command, 0, m.Seats()), unread: make([][]Command, m.Seats())}
}

func (s *sprint) deal() {}

func (s *sprint) begin() { s.callNext() }

func (s *sprint) deadline() Millis { return never }

func (s *sprint) expire() {}

// apply takes each seat's first tap together, then each one's second, and so on.
// So two quick taps in one millisecond can take two numbers in a row.
func (s *sprint) apply(commands []Command) {
	for seat := range s.unread {
		s.unread[seat] = commands
	}
	for s.phase == Playing && s.gatherWave() {
		s.claim(s.wave)
		switch open := s.board.open.Len(); {
		case open == 0:
			s.endRound()
		case s.leftover().Len() == 0:
			s.reshuffleAtHalfTime(s.config.Stake()-open, s.config.Stake())
			s.callNext()
		}
	}
}

func (s *sprint) gatherWave() (found bool) {
	s.wave = s.wave[:0]
	for seat, commands := range s.unread {
		next := slices.IndexFunc(commands, func(c Command) bool { return c.Seat == Seat(seat) && c.Verb == Tap })
		s.unread[seat] = nil
		if next >= 0 {
			s.wave, s.unread[seat] = append(s.wave, commands[next]), commands[next+1:]
		}
	}
	return len(s.wave) > 0
}

func (s *sprint) callNext() {
	next := NoCell
	for cell := range s.config.Grid().Cells() {
		if s.board.open.Has(cell) && (next == NoCell || s.Number(cell) < s.Number(next) != s.config.Table.Reverse) {
			next = cell
		}
	}
	s.announce(s.board.callFor(next), Nobody)
}
