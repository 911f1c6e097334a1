package records

import (
	"slices"

	"numberhunt/internal/seating"
)

// Names lists everyone who has a rivalry or a record, bots included, and some more than once. Later ones come first.
func (b *Book) Names() (names []seating.Name) {
	for _, feat := range b.feats() {
		names = append(names, feat.Holder)
	}
	for _, r := range b.Rivalries {
		names = append(names, r.Names[:]...)
	}
	slices.Reverse(names)
	return names
}

// pairID is the same for two people in either order.
func (r Rivalry) pairID() [pair]seating.ID {
	first, second := r.Names[0].ID(), r.Names[1].ID()
	return [pair]seating.ID{min(first, second), max(first, second)}
}

func (r Rivalry) isSamePair(other Rivalry) bool { return r.pairID() == other.pairID() }

// winsLike is the tally in the order of another rivalry of the same two people.
func (r Rivalry) winsLike(other Rivalry) Tally {
	if r.Names[0].ID() != other.Names[0].ID() {
		slices.Reverse(r.Wins[:])
	}
	return r.Wins
}

// joinSpellings leaves one rivalry for each pair. Earlier releases took Strauß and STRAUSS for two people.
func joinSpellings(list []Rivalry) (joined []Rivalry) {
	places := make(map[[pair]seating.ID]int, len(list))
	for _, r := range list {
		place, seen := places[r.pairID()]
		if !seen {
			places[r.pairID()], joined = len(joined), append(joined, r)
			continue
		}
		for side, wins := range r.winsLike(joined[place]) {
			joined[place].Wins[side] += wins
		}
	}
	return joined
}

// Career is what the records hold on one player.
type Career struct {
	Wins, Losses int // against each rival, so a match for four can add three
	Bests        int // the records that they hold
	HasPlayed    bool
}

// CareerOf adds up a player's rivalries and records.
func (b *Book) CareerOf(name seating.Name) (c Career) {
	for _, r := range b.Rivalries {
		for side, rival := range r.Names {
			if name.Is(rival) {
				c.Wins, c.Losses = c.Wins+r.Wins[side], c.Losses+r.Wins[1-side]
			}
		}
	}
	c.Bests = len(slices.DeleteFunc(b.feats(), func(f Feat) bool { return !name.Is(f.Holder) }))
	c.HasPlayed = c != Career{} || slices.ContainsFunc(b.Matches, func(m Match) bool {
		return slices.ContainsFunc(m.Players, func(p Player) bool { return name.Is(p.Name) })
	})
	return c
}
