package game

import "testing"

func TestEveryModeHasAWholeRow(t *testing.T) {
	for _, mode := range Modes() {
		if named, found := ModeNamed(mode.String()); !found || named != mode {
			t.Errorf("%q names mode %d, not %d", mode, named, mode)
		}
		fewest, most := mode.Seats()
		for seats := fewest; seats <= most; seats++ {
			m := New(Config{Mode: mode, Seats: seats, Twist: AnyTwist})
			cells := m.Config().Grid().Cells()
			if int(m.Seats()) != seats || cells < 1 || cells > MostCells || !m.Twist().Suits(mode) || len(m.Apply(0, nil)) == 0 {
				t.Errorf("%s for %d opens with %d seats, %d cells and twist %s", mode, seats, m.Seats(), cells, m.Twist())
			}
		}
	}
	if _, found := ModeNamed("chess"); found {
		t.Error("chess is a mode")
	}
}

func TestEachSeatKeepsItsOwnHandicap(t *testing.T) {
	c := Config{Seats: MaxSeats}
	for seat := Nobody; seat <= MaxSeats; seat++ {
		c.SetHandicap(seat, Handicap{HeadStart: Percent(seat) + 10})
	}
	for seat := Nobody; seat <= MaxSeats; seat++ {
		want := Percent(seat) + 10
		if seat == Nobody || seat == MaxSeats {
			want = 0
		}
		if got := c.Settled().Handicap(seat).HeadStart; got != want {
			t.Errorf("seat %d has a head start of %d, not %d", seat, got, want)
		}
	}
	if c.Handicaps[1].HeadStart != 11 || c.IsPlain() {
		t.Errorf("%+v", c)
	}
}
