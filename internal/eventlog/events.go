package eventlog

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/text/words"
)

// Event logs something that the rules decided.
func (l *Log) Event(event game.Event, match *game.Match) {
	if l == nil {
		return
	}
	at, seat := event.At, event.Seat+1 // which makes Nobody 0
	switch event.Kind {
	case game.Called:
		shown := words.Call
		if match.Config().Mode == game.LittleMode {
			shown = words.LittleCall
		}
		write(l, callLine{head{"call", at}, seat, event.Call.Text, shown(event.Call), listCells(event.Call.Cells)})
	case game.Marked:
		write(l, markLine{cellLine{head{"mark", at}, seat, event.Cell}, event.Score, event.Streak, event.Streak.Tier(), placeIn(event.Chain), event.Points()})
	case game.PowerUsed:
		write(l, powerLineOf(event, match))
	case game.Missed:
		write(l, cellLine{head{"miss", at}, seat, event.Cell})
	case game.StreakLost:
		write(l, streakLine{head{"streak_lost", at}, seat, event.Streak})
	case game.Offered:
		write(l, offerLine{head{"offer", at}, seat, event.Offer})
	case game.Found:
		write(l, cellLine{head{"found", at}, seat, event.Cell})
	case game.Relaid, game.Refilled, game.PowersLaid: // a Scribe logs the board
	case game.Thawed, game.Peeked, game.GoalPassed: // these have no line
	case game.DoublingBegan:
		write(l, head{"double_points", at})
	case game.SuddenDeathBegan:
		write(l, head{"sudden_death", at})
	case game.VictoryLapBegan:
		write(l, seatLine{head{"victory_lap", at}, seat})
	case game.RoundEnded:
		write(l, roundLine{head{"round_end", at}, seat, bySeat(match, func(p game.Player) int { return p.Score }), winners(event, match)})
	case game.MatchEnded:
		write(l, matchLine{head{"match_end", at}, seat, bySeat(match, func(p game.Player) int { return p.RoundsWon }), winners(event, match)})
	}
}

func powerLineOf(event game.Event, match *game.Match) powerLine {
	line := powerLine{cellLine: cellLine{head{"power", event.At}, event.Seat + 1, event.Cell}, Name: event.Power.String()}
	if event.Power != game.Bomb {
		line.Targets = listSeats(match, event.Targets.Has)
	}
	if event.Power == game.Magnet {
		line.Points, line.Scores = new(event.Drawn), slices.Clone(event.Scores[:match.Seats()])
	}
	return line
}

func listCells(cells game.CellSet) (list []game.Cell) {
	for cell := range game.Cell(game.MostCells) {
		if cells.Has(cell) {
			list = append(list, cell)
		}
	}
	return list
}

func placeIn(chain game.Chain) *int {
	if chain.Length == 0 {
		return nil
	}
	return &chain.Place
}

func bySeat(match *game.Match, count func(game.Player) int) (all []int) {
	for seat := range match.Seats() {
		all = append(all, count(match.Player(seat)))
	}
	return all
}

// winners is empty after a draw.
func winners(end game.Event, match *game.Match) []game.Seat {
	return listSeats(match, func(seat game.Seat) bool { return match.AreAllies(seat, end.Seat) })
}

// listSeats is never null.
func listSeats(match *game.Match, include func(game.Seat) bool) []game.Seat {
	all := []game.Seat{}
	for seat := range match.Seats() {
		if include(seat) {
			all = append(all, seat+1)
		}
	}
	return all
}
