package bot_test

import (
	"slices"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
)

// TestBalanceWithDelay is what a network costs a phone: it prints the figures that docs/phones.md gives when run with -v.
func TestBalanceWithDelay(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			config := game.Config{Mode: mode, Rules: game.RulesVersion, Seats: 2, RoundsToWin: 2}.Settled()
			near, far := lateWins(config, 30), lateWins(config, 100)
			t.Logf("| %s | %.1f%% at 30 ms | %.1f%% at 100 ms |", mode, near, far)
			if near < 44 || near > fair.most {
				t.Errorf("a player 30 ms away wins %.1f%% of matches, outside 44 to %v", near, fair.most)
			}
		})
	}
}

// lateWins is the share of matches that a normal bot with a pointer wins against its equal, when its view and its taps are each late.
func lateWins(config game.Config, eachWay game.Millis) (wins float64) {
	for config.Seed = range game.Seed(matchesPerPairing) {
		l := lateMatch{real: game.New(config), seen: game.New(config), late: game.Seat(config.Seed % 2), lag: 2 * eachWay}
		for seat := range game.Seat(len(l.agents)) {
			l.agents[seat] = bot.WithPointer(bot.New(bot.Normal, seat, config.Seed))
		}
		for l.real.Phase() != game.MatchOver {
			l.playRound()
		}
		wins += percentIf(l.real.Player(l.late).RoundsWon == config.RoundsToWin) / matchesPerPairing
	}
	return wins
}

// A lateMatch has one seat that acts on a copy of the match, which runs a round trip behind.
type lateMatch struct {
	real, seen *game.Match
	late       game.Seat
	lag        game.Millis
	agents     [2]*bot.Bot
	unseen     []batch

	// The late seat's latest tap.
	tapped     bool // was its last turn
	tappedAt   game.Millis
	tappedCell game.Cell
	movedOn    bool // from that tap, without waiting for the answer
}

type batch struct {
	at       game.Millis
	commands []game.Command
}

func (l *lateMatch) playRound() {
	l.real.Deal()
	l.seen.Deal()
	began, config := l.real.Now(), l.real.Config()
	cursors := [...]game.Cell{config.Start(0), config.Start(1)}
	for l.real.Phase() == game.Playing {
		var due [2]game.Millis
		for seat, a := range l.agents {
			due[seat] = max(a.Due(), began)
		}
		due[l.late] += l.lag
		if l.tapped {
			due[l.late] = max(due[l.late], l.tappedAt+l.lag+1)
		}
		l.real.Apply(slices.Min(due[:]), nil)
		now := batch{at: l.real.Now()}
		for seat := range game.Seat(len(l.agents)) {
			if l.real.Phase() == game.Playing && due[seat] <= now.at {
				now.commands = append(now.commands, l.turn(seat, &cursors[seat])...)
			}
		}
		if len(now.commands) > 0 {
			l.real.Apply(now.at, now.commands)
			l.unseen = append(l.unseen, now)
		}
	}
	l.showUntil(l.real.Now())
}

// turn drops a tap whose number has been overtaken, as the game does for a phone.
func (l *lateMatch) turn(seat game.Seat, cursor *game.Cell) []game.Command {
	sight := l.real
	if seat == l.late {
		l.showUntil(l.real.Now() - l.lag)
		sight = l.seen
	}
	command, acts := l.agents[seat].Command(sight, *cursor)
	if seat == l.late {
		l.lookAhead()
		if l.tapped = acts && command.Verb == game.Tap; l.tapped {
			l.tappedAt, l.tappedCell, l.movedOn = l.real.Now(), command.Cell, true
		}
	}
	if !acts || command.Verb == game.Tap && sight.Number(command.Cell) != l.real.Number(command.Cell) {
		return nil
	}
	if command.Verb == game.Move {
		*cursor = command.Cell
	}
	return []game.Command{command}
}

// lookAhead starts the next search from the late seat's own tap, since the page takes more taps before the answer has come.
// A new call has to arrive before it can be read, except in Sprint, where whoever takes a number knows the next.
func (l *lateMatch) lookAhead() {
	if l.movedOn {
		knowsNextCall := l.seen.Config().Mode == game.SprintMode && l.seen.Owner(l.tappedCell) == l.late
		l.movedOn = !bot.Backdate(l.agents[l.late], l.seen, l.lag) && knowsNextCall
	}
}

func (l *lateMatch) showUntil(until game.Millis) {
	for len(l.unseen) > 0 && l.unseen[0].at <= until {
		l.seen.Apply(l.unseen[0].at, l.unseen[0].commands)
		l.unseen = l.unseen[1:]
	}
	l.seen.Apply(until, nil)
}
