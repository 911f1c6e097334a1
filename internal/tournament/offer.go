package tournament

import (
	"cmp"
	"slices"

	"numberhunt/game"
)

// LargestOffer is how many games the chooser usually has to pick from.
const LargestOffer = 3

const (
	fewestKinds = 3 // in a party
	mostOfAKind = 2 // in an offer
)

// Game is one way to play a match.
type Game struct {
	Mode  game.Mode
	Twist game.Twist
}

// Kind is what players would call a different game, as the event log spells it.
type Kind string

// Kind is the game's mode, unless its twist changes what the players do.
func (g Game) Kind() Kind {
	if g.Twist == game.LightsOut {
		return Kind(g.Twist.String())
	}
	return Kind(g.Mode.String())
}

// playable lists the games that suit the players and the board.
func (p *Party) playable() (games []Game) {
	for _, mode := range game.Modes() {
		fewest, most := mode.Seats()
		// A pointer wins any race to one tile.
		if p.base.Seats < fewest || p.base.Seats > most || mode.UsesTable() && !p.Players.AimAlike(p.base) {
			continue
		}
		games = append(games, Game{Mode: mode})
		for _, twist := range game.Twists() {
			g := Game{mode, twist}
			tooSlow := twist == game.Sums && p.ConfigOf(g).Highest() == game.Cells
			if twist.Suits(mode) && !tooSlow {
				games = append(games, g)
			}
		}
	}
	return games
}

func countKind(games []Game, kind Kind) (count int) {
	for _, g := range games {
		if g.Kind() == kind {
			count++
		}
	}
	return count
}

// allows reports whether a kind may come next. The party has its third kind
// before its last game, so that the pick that matters most is a free one.
func (p *Party) allows(kind Kind) bool {
	kinds := map[Kind]bool{kind: true}
	for _, g := range p.played {
		kinds[g.Kind()] = true
	}
	picksBeforeLast := max(Games-2-p.Played(), 0)
	return kind != p.next.Kind() && len(kinds)+picksBeforeLast >= fewestKinds
}

// dealOffer favours the kinds that have been played least, and games that have not been played at all.
// It holds a kind twice only if there are too few, and has just two games if there is only one.
func (p *Party) dealOffer() (offer []Game) {
	deck := slices.DeleteFunc(p.playable(), func(g Game) bool { return !p.allows(g.Kind()) })
	p.shuffle(deck)
	staleness := func(g Game) int {
		if slices.Contains(p.played, g) {
			return Games
		}
		return countKind(p.played, g.Kind())
	}
	slices.SortStableFunc(deck, func(a, b Game) int { return cmp.Compare(staleness(a), staleness(b)) })
	for alike := range mostOfAKind {
		for _, g := range deck {
			if len(offer) < LargestOffer && countKind(offer, g.Kind()) == alike && !slices.Contains(offer, g) {
				offer = append(offer, g)
			}
		}
	}
	p.shuffle(offer)
	return offer
}

func (p *Party) shuffle(games []Game) {
	p.random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
}
