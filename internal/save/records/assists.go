package records

import (
	"cmp"

	"numberhunt/game"
)

// Assists are those of someone who plays alone. Each mix of them has records of its own.
type Assists struct {
	Hop          game.Millis `json:"hop,omitempty"` // of a one-button player
	Hints        bool        `json:"hints,omitempty"`
	ShortLockout bool        `json:"short_lockout,omitempty"`
}

func assistsOf(config game.Config) Assists {
	if config.Seats != 1 {
		return Assists{}
	}
	help := config.Handicap(0)
	return Assists{Hop: config.Hop, Hints: help.Hints, ShortLockout: help.ShortLockout}
}

// Compare puts a course with no assists first.
func (a Assists) Compare(other Assists) int { return cmp.Compare(a.rank(), other.rank()) }

func (a Assists) rank() game.Millis {
	rank := 4 * a.Hop
	if a.Hints {
		rank += 2
	}
	if a.ShortLockout {
		rank++
	}
	return rank
}
