package words

// Lineup names the sides of a match, as in "Ann v Bo v Cy".
func Lineup(sides []string) string {
	switch len(sides) {
	case 1:
		return sides[0]
	case 2:
		return Versus(sides[0], sides[1])
	case 3:
		return fill("{0} v {1} v {2}", sides[0], sides[1], sides[2])
	}
	return fill("{0} v {1} v {2} v {3}", sides[0], sides[1], sides[2], sides[3])
}

// Team names one to four players who are on one side.
func Team(names []string) string {
	switch len(names) {
	case 1:
		return names[0]
	case 2:
		return PairOf(names[0], names[1])
	case 3:
		return fill("{0}, {1} and {2}", names[0], names[1], names[2])
	}
	return fill("{0}, {1}, {2} and {3}", names[0], names[1], names[2], names[3])
}

// RoundsOfSides is the rounds that each side won.
func RoundsOfSides(rounds []int) string {
	score := Count(rounds[0])
	for _, won := range rounds[1:] {
		score = fill("{0}–{1}", score, Count(won))
	}
	return score
}

// PlayedTogether marks a match with one score for everyone.
func PlayedTogether(remark string) string { return fill("{0} · together", remark) }

// Standing is the matches that two to four players have won against each other tonight.
func Standing[Name interface{ Shown() string }](names []Name, wins []int) string {
	each := func(place int) string { return fill("standing|{0} ({1})", names[place].Shown(), Count(wins[place])) }
	switch len(names) {
	case 2:
		return fill("Won tonight: {0}, {1}.", each(0), each(1))
	case 3:
		return fill("Won tonight: {0}, {1}, {2}.", each(0), each(1), each(2))
	}
	return fill("Won tonight: {0}, {1}, {2}, {3}.", each(0), each(1), each(2), each(3))
}

// CarryOnWithout resumes a match with nobody in the seat of a lost pad.
func CarryOnWithout(name string) string { return fill("Carry on without {0}", name) }

// OrUseMouse offers the mouse in place of a lost pad.
const OrUseMouse Text = "Or click here to use the mouse"
