package game

const (
	callLife    Millis = 10_000
	readingTime Millis = 900 // on top of a streak's life, when a new call comes
)

// calling is what the modes with calls share: one call after another, on one board.
type calling struct {
	*Match
	source callSource
}

func newCalling(m *Match) calling {
	return calling{Match: m, source: callSource{set: m.config.Calls, scale: scaleOf(m.config.Numbers), random: m.calls}}
}

func (c *calling) callTimesOut() Millis { return c.call.Since + callLife }

func (c *calling) twoThirdsOfCallGone() bool { return c.leftover().Len()*3 <= c.call.Cells.Len() }

// retireCall leaves the cells that nobody took right for a moment more, and returns them.
func (c *calling) retireCall() CellSet {
	leftover := c.leftover()
	for cell := range leftover.all {
		c.board.graceEnds[cell] = c.now + grace
	}
	return leftover
}

// makeCall also gives every live streak time to read it. Without that, most new calls would end a streak.
func (c *calling) makeCall(call Call) {
	if c.config.Rules >= version2 {
		for seat := range c.Seats() {
			if c.players[seat].Streak > 0 {
				c.renewStreak(seat, c.config.streakLife(seat)+readingTime)
			}
		}
	}
	c.announce(call, Nobody)
}
