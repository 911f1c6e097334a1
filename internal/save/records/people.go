package records

import (
	"slices"

	"numberhunt/internal/seating"
)

// Names lists everyone who has a rivalry or a record, bots included, and some more than once. Later ones come first.
func (b *Book) Names() (names []seating.Name) {
	for _, t := range b.Times {
		names = append(names, t.Holder)
	}
	for _, s := range b.Scores {
		names = append(names, s.Holder)
	}
	for _, s := range b.Streaks {
		names = append(names, s.Holder)
	}
	for _, r := range b.Rivalries {
		names = append(names, r.Names[:]...)
	}
	slices.Reverse(names)
	return names
}

// Career is what the records hold on one player.
type Career struct {
	Wins, Losses int // against each rival, so a match for four can add three
	Bests        int // the records that they hold
	HasPlayed    bool
}

// CareerOf ignores letter case, as Wins does.
func (b *Book) CareerOf(name seating.Name) (c Career) {
	rivalries := 0
	for _, r := range b.Rivalries {
		for side, rival := range r.Names {
			if name.Is(rival) {
				c.Wins, c.Losses, rivalries = c.Wins+r.Wins[side], c.Losses+r.Wins[1-side], rivalries+1
			}
		}
	}
	c.Bests = len(slices.DeleteFunc(b.Names(), func(other seating.Name) bool { return !name.Is(other) })) - rivalries
	c.HasPlayed = c != Career{} || slices.ContainsFunc(b.Matches, func(m Match) bool {
		return slices.ContainsFunc(m.Players, func(p Player) bool { return name.Is(p.Name) })
	})
	return c
}
