package seating

import (
	"slices"

	"numberhunt/game"
)

// Cause is why a match cannot be played as it is set up.
type Cause int

// The causes, in the order in which they are looked for.
const (
	Fine             Cause = iota
	NobodyPlays            // every seat is empty
	SharedDevice           // Seat and Other have one device
	Gap                    // Seat is empty, and Other, after it, is not
	TooFewPlayers          // for the mode, or for a party; Seat is the first empty one
	TooManyPlayers         // for the mode; Seat is the first spare one
	NoSidesInMode          // it is played one against one
	PairsNeedFour          // Seat is the first empty one
	TogetherNeedsTwo       // Seat is the first empty one
	PartyNeedsRivals       // its points are for beating another side, so it cannot be played together
)

// Problem is a Cause, and the seats that it is about. The zero Problem is Fine.
type Problem struct {
	Cause       Cause
	Seat, Other game.Seat
}

// Check says what, if anything, stops these players from taking these sides in a mode.
func Check(mode game.Mode, sides game.Sides, l Lineup) Problem {
	fewest, most := mode.Seats()
	seats := l.Seats()
	switch problem := l.check(); {
	case problem.Cause != Fine:
		return problem
	case int(seats) < fewest:
		return Problem{Cause: TooFewPlayers, Seat: seats}
	case int(seats) > most:
		return Problem{Cause: TooManyPlayers, Seat: game.Seat(most)}
	case sides.Suit(mode, int(seats)):
		return Problem{}
	case !mode.HasSides():
		return Problem{Cause: NoSidesInMode}
	case sides == game.Pairs:
		return Problem{Cause: PairsNeedFour, Seat: seats}
	default:
		return Problem{Cause: TogetherNeedsTwo, Seat: seats}
	}
}

// FewestInParty is how many players a party needs.
const FewestInParty = 2

// CheckParty is Check for a party, which draws only the modes that suit its players.
func CheckParty(sides game.Sides, l Lineup) Problem {
	switch problem := l.check(); {
	case problem.Cause != Fine:
		return problem
	case sides == game.Together:
		return Problem{Cause: PartyNeedsRivals}
	case l.Seats() < FewestInParty:
		return Problem{Cause: TooFewPlayers, Seat: l.Seats()}
	default:
		return Check(game.RaceMode, sides, l)
	}
}

func (l Lineup) check() Problem {
	if l == (Lineup{}) {
		return Problem{Cause: NobodyPlays}
	}
	for seat := range game.Seat(len(l)) {
		if first := l.SeatOf(l[seat].Device); first != game.Nobody && first != seat {
			return Problem{SharedDevice, first, seat}
		}
	}
	empty := game.Seat(slices.IndexFunc(l[:], Controller.IsEmpty))
	for seat := range game.Seat(len(l)) {
		if empty != game.Nobody && seat > empty && !l[seat].IsEmpty() {
			return Problem{Gap, empty, seat}
		}
	}
	return Problem{}
}
