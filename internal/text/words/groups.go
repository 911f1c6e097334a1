package words

// Lineup names the sides of a match, as in "Ann v Bo v Cy".
func Lineup(sides []string) string {
	return listed(sides, "{0} v {1}", "{0} v {1} v {2}", "{0} v {1} v {2} v {3}")
}

// Team names one to four players who are on one side.
func Team(names []string) string {
	return listed(names, "{0} and {1}", "{0}, {1} and {2}", "{0}, {1}, {2} and {3}")
}

// listed takes a template for two names, for three and for four.
func listed(names []string, templates ...Text) string {
	if len(names) == 1 {
		return names[0]
	}
	return fill(templates[len(names)-2], names...)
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
