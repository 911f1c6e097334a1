package results

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
)

// A medal is one true thing that a player did well.
type medal struct {
	picture figures.Medal
	words.Medal
}

// feats are the figures that medals are given for.
type feats struct {
	comeback int // the most points that it was behind in a round that it won
	chain    int
	good     int // cells, tiles or finds
	goodTaps int // fewer than that where one tap takes a chain, or sets off a bomb
	misses   int
	streak   int
	burst    int  // the most marks within burstTime
	accuracy int  // percent
	together bool // so nobody's misses are spoken of
	led      game.Millis
	powers   [len(powerMedals)]int // the sum of each one's play.PowerUse.Effect
}

const burstTime game.Millis = 5000

// powerMedals has a row for each of game.Powers. A power can fall to anyone, so its medal outranks
// the others only for more than one usually does. Less still earns it, if little else is true.
var powerMedals = [...]struct {
	picture figures.Medal
	text    func(effect int) words.Medal
	feat    int
}{
	game.Bomb:   {figures.BombMedal, words.BigBang, 12},
	game.Ice:    {figures.IceMedal, words.IceCold, 4},
	game.Magnet: {figures.MagnetMedal, words.Pickpocket, 12},
}

// award gives each seat the best medal that is true of it. The winner chooses last, since
// winning is prize enough, and no two get the same one while another is true.
func award(all []feats, winner game.Seat) (medals [game.MaxSeats]medal) {
	var taken []figures.Medal
	for turn := range all {
		seat := (int(winner) + 1 + turn) % len(all)
		earned := earnedBy(all, game.Seat(seat))
		fresh := slices.IndexFunc(earned, func(m medal) bool { return !slices.Contains(taken, m.picture) })
		medals[seat] = earned[max(fresh, 0)]
		taken = append(taken, medals[seat].picture)
	}
	return medals
}

// earnedBy lists a seat's medals, best first. There is always at least one.
func earnedBy(all []feats, seat game.Seat) (earned []medal) {
	own := all[seat]
	isBest := func(figure func(feats) int, least int) bool {
		return figure(own) >= least && !slices.ContainsFunc(all, func(rival feats) bool { return figure(rival) > figure(own) })
	}
	add := func(isTrue bool, picture figures.Medal, text words.Medal) {
		if isTrue {
			earned = append(earned, medal{picture, text})
		}
	}
	add(isBest(func(f feats) int { return f.comeback }, 8), figures.ComebackMedal, words.BestComeback(own.comeback))
	// A player's powers go by how far each has outdone its feat.
	powers := slices.SortedStableFunc(slices.Values(game.Powers()), func(a, b game.Power) int {
		return own.powers[b]*powerMedals[a].feat - own.powers[a]*powerMedals[b].feat
	})
	for _, power := range powers {
		row := powerMedals[power]
		add(isBest(func(f feats) int { return f.powers[power] }, row.feat), row.picture, row.text(own.powers[power]))
	}
	add(isBest(func(f feats) int { return f.streak }, 30), figures.StreakMedal, words.LongestStreak(own.streak))
	add(isBest(func(f feats) int { return f.chain }, 3), figures.ChainMedal, words.LongestChain(own.chain))
	add(!own.together && own.misses == 0 && own.good > 0, figures.NoMissesMedal, words.NoMisses(own.goodTaps))
	add(isBest(func(f feats) int { return f.streak }, 3), figures.StreakMedal, words.LongestStreak(own.streak))
	add(isBest(func(f feats) int { return f.burst }, 3), figures.SpeedMedal, words.FastestBurst(own.burst, burstTime))
	add(!own.together && isBest(func(f feats) int { return f.accuracy }, 50), figures.SharpEyeMedal, words.SharpestEye(own.accuracy))
	add(isBest(func(f feats) int { return f.good }, 1), figures.MostTapsMedal, words.MostTaken(own.good))
	// These do not say that the player beat anyone.
	for _, power := range powers {
		add(own.powers[power] > 0, powerMedals[power].picture, powerMedals[power].text(own.powers[power]))
	}
	add(own.led >= 3000 && own.good > 0, figures.SpeedMedal, words.LedTheWay(own.led))
	add(own.chain >= 3, figures.ChainMedal, words.ChainMaker(own.chain))
	add(own.streak >= 3, figures.StreakMedal, words.OnARoll(own.streak))
	add(true, figures.HeartMedal, words.GoodSport())
	return earned
}

// featsOf reads a seat's figures from a finished match, in which it took so many cells.
func featsOf(m *play.Match, seat game.Seat, good int) feats {
	player, goodTaps := m.Rules.Player(seat), good-m.History.Chained(seat)
	f := feats{
		chain: player.LongestChain, good: good, goodTaps: goodTaps, misses: player.Misses, streak: int(player.BestStreak),
		accuracy: 100 * goodTaps / max(goodTaps+player.Misses, 1),
	}
	if m.Rules.Config().Sides == game.Together {
		f.together, f.streak = true, 0 // the streak is everyone's
	}
	for _, use := range m.PowersUsed {
		if use.Seat == seat {
			f.powers[use.Power] += use.Effect
		}
	}
	var marks []game.Millis
	behind := 0
	for i, moment := range m.History {
		if moment.IsDeal() {
			behind = 0
		}
		behind = max(behind, -moment.Lead(seat))
		if moment.Marker == seat {
			marks = append(marks, moment.At)
			first, _ := slices.BinarySearch(marks, moment.At-burstTime+1)
			f.burst = max(f.burst, len(marks)-first)
		}
		until, endsRound := m.Rules.Now(), true
		if i+1 < len(m.History) {
			until, endsRound = m.History[i+1].At, m.History[i+1].IsDeal()
		}
		leads := m.HasRivals() && m.Rules.AreAllies(seat, moment.Leader())
		if leads {
			f.led += until - moment.At
		}
		if leads && endsRound {
			f.comeback = max(f.comeback, behind)
		}
	}
	return f
}
