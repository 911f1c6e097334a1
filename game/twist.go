package game

import (
	"slices"
	"strconv"
)

// Twist makes a round's numbers harder to find. None needs anything to move.
type Twist int

// The twists. Their values are a promise, so a new one goes last.
const (
	NoTwist    Twist = iota
	Tilted           // the numbers lie at any angle; only drawing changes
	LookAlikes       // three-digit numbers made of 3, 5, 6, 8 and 9
	Sums             // "40+7" in place of 47
	Reshuffle        // the open numbers change places at half time
	AnyTwist         // for a Config: the seed chooses
	LightsOut        // the board is dark, and each player carries a lamp
)

var twistRows = [...]struct {
	name  string
	suits func(Mode) bool // nil if no round can have it
	since Version
}{
	NoTwist:    {name: "off"},
	Tilted:     {name: "tilted", suits: anyMode},
	LookAlikes: {name: "lookalikes", suits: func(mode Mode) bool { return !mode.UsesCalls() }}, // calls need 1 to 99
	Sums:       {name: "sums", suits: anyMode},
	Reshuffle:  {name: "reshuffle", suits: anyMode},
	AnyTwist:   {name: "any"},
	LightsOut:  {name: "lights_out", suits: func(mode Mode) bool { return !mode.UsesMarks() }, since: version3},
}

func anyMode(Mode) bool { return true }

// Twists lists those that a round can have, so neither NoTwist nor AnyTwist.
func Twists() (all []Twist) {
	for twist, row := range twistRows {
		if row.suits != nil {
			all = append(all, Twist(twist))
		}
	}
	return all
}

// String is the twist's name in files.
func (t Twist) String() string { return twistRows[t].name }

// Suits reports whether a round of the mode can have the twist.
func (t Twist) Suits(mode Mode) bool {
	return t >= 0 && int(t) < len(twistRows) && twistRows[t].suits != nil && twistRows[t].suits(mode) && !mode.row().noContest
}

func (c *Config) allows(t Twist) bool { return t.Suits(c.Mode) && c.Rules >= twistRows[t].since }

// TwistOffer is the twists that a round's loser picks from.
type TwistOffer [3]Twist

type twistState struct {
	now, next  Twist
	chooser    Seat
	offer      TwistOffer
	reshuffled bool
}

// Twist is this round's.
func (m *Match) Twist() Twist { return m.twist.now }

// TwistChoice says who picks the next round's twist, and from which: whoever came last. It is
// Nobody in play, with twists off, and when every side was level, so that the seed picks.
func (m *Match) TwistChoice() (chooser Seat, offer TwistOffer) { return m.twist.chooser, m.twist.offer }

// ChooseTwist makes that pick, before Deal. One that was not offered is ignored.
func (m *Match) ChooseTwist(twist Twist) {
	if m.twist.chooser != Nobody && slices.Contains(m.twist.offer[:], twist) {
		m.twist.next = twist
	}
}

func (m *Match) offerTwists(winner Seat) {
	if m.config.Twist == NoTwist {
		return
	}
	suiting := slices.DeleteFunc(Twists(), func(t Twist) bool { return !m.config.allows(t) })
	m.twists.Shuffle(len(suiting), func(i, j int) { suiting[i], suiting[j] = suiting[j], suiting[i] })
	m.twist.offer, m.twist.next = TwistOffer(suiting), suiting[0]
	switch {
	case m.config.Rules >= version2 && m.round > 0:
		m.twist.chooser = m.lastPlaced()
	case winner != Nobody:
		m.twist.chooser = (winner + 1) % m.Seats()
	}
}

// reshuffleAtHalfTime takes how much of the round is gone, in points or in time, and reports whether it acted.
func (m *Match) reshuffleAtHalfTime(gone, whole int) bool {
	if m.twist.now != Reshuffle || m.twist.reshuffled || 2*gone < whole {
		return false
	}
	m.twist.reshuffled = true
	m.board.shuffle(m.board.open, m.twists, m.now)
	m.emit(Event{Kind: Relaid, Seat: Nobody})
	return true
}

// lookAlikes draws that many numbers, from as few digits as will do.
func (m *Match) lookAlikes(count int) (numbers []Number) {
	digits := []Number{6, 9, 8, 3, 5}
	base := 3
	for base*base*base < count {
		base++
	}
	for _, n := range m.twists.Perm(base * base * base)[:count] {
		numbers = append(numbers, 100*digits[n/base/base]+10*digits[n/base%base]+digits[n%base])
	}
	return numbers
}

// asSum adds one digit to a round number, so that a child can do it in their head.
func (m *Match) asSum(n Number) string {
	first := (n - 1) / 5 * 5
	switch {
	case first == 0:
		first = (n + 1) / 2
	case n%5 != 0 && first > 5 && m.twists.IntN(2) == 0:
		first -= 5
	}
	return strconv.Itoa(int(first)) + "+" + strconv.Itoa(int(n-first))
}
