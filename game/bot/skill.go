package bot

import "numberhunt/game"

// Level is how well a bot plays.
type Level int

// The levels.
const (
	Easy Level = iota
	Normal
	Hard
)

// docs/balance.md has what these numbers lead to.
type skill struct {
	tempo   game.Percent // of a normal bot's times
	slips   game.Percent // of searches that end on a wrong cell
	markGap game.Millis  // between presses in Duel
}

var skills = [...]skill{
	Easy:   {tempo: 128, slips: 8, markGap: 230},
	Normal: {tempo: 100, slips: 5, markGap: 195},
	Hard:   {tempo: 78, slips: 3, markGap: 165},
}

// A normal bot's times.
const (
	stepTime game.Millis = 130 // for each cell that its cursor travels
	keyTime  game.Millis = 70  // for each direction key that it needs
	aimTime  game.Millis = 130 // between arriving and pressing
	pickTime game.Millis = 900
)

// powerDetour is how many steps a bot goes out of its way for a power whose number is right.
const powerDetour = 3

// sight is how long a mode's calls take to take in, and its cells to check.
type sight struct{ reading, glance game.Millis }

// sightIn goes by what the mode asks of the eye, so that a new mode needs no line here.
func sightIn(mode game.Mode) sight {
	switch {
	case mode.UsesCalls(): // a phrase to read, and many cells that fit it
		return sight{reading: 900, glance: 85}
	case mode == game.DuelMode:
		return duelSight
	default: // one number that a player can see coming
		return sight{reading: 350, glance: 110}
	}
}

// No tempo takes a bot past what a person can do.
const (
	quickestReading game.Millis = 300
	quickestMove    game.Millis = 75 // a held key's repeat
)

// twistCost is how much longer each cell takes to check.
var twistCost = [...]game.Percent{game.Tilted: 25, game.LookAlikes: 50, game.Sums: 100, game.Reshuffle: 0, game.LightsOut: 0}

// Like people, bots have good and bad matches and rounds. Over 99 cells luck
// evens out, and without form the slower player would never win.
const matchForm, roundForm = 20, 15 // the most that each moves the tempo, in percent

func (b *Bot) inForm(tempo game.Percent, swing int) game.Percent {
	return tempo * game.Percent(100-swing+b.random.IntN(2*swing+1)) / 100
}

func (b *Bot) warmUp(match *game.Match) {
	if b.round == 0 {
		b.skill.tempo = b.inForm(b.skill.tempo, matchForm)
	}
	b.round, b.tempo = match.Round(), b.inForm(b.skill.tempo, roundForm)
	b.target, b.busyUntil = game.NoCell, 0
}
