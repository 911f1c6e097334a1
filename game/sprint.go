package game

// sprint is a Schulte table: the numbers go in order, each to whoever is first.
type sprint struct {
	*Match
	wave []Command
}

func newSprint(m *Match) rules { return &sprint{Match: m, wave: make([]Command, 0, len(m.players))} }

func (s *sprint) deal() {}

func (s *sprint) open() { s.callNext() }

func (s *sprint) deadline() Millis { return never }

func (s *sprint) expire() {}

// apply takes each seat's first tap together, then each one's second, and so on.
// So two quick taps in one millisecond can take two numbers in a row.
func (s *sprint) apply(commands []Command) {
	for nth := 0; s.phase == Playing && s.gatherWave(commands, nth); nth++ {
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

func (s *sprint) gatherWave(commands []Command, nth int) (found bool) {
	s.wave = s.wave[:0]
	for seat := range s.Seats() {
		earlier := 0
		for _, command := range commands {
			if command.Seat != seat || command.Verb != Tap {
				continue
			}
			earlier++
			if earlier > nth {
				s.wave = append(s.wave, command)
				break
			}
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
