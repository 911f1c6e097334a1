package app

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/referee"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/store"
)

// A party is who plays a match.
type party struct {
	seats lineup.Lineup
	// lead is the seat in setup of whoever has the first seat here. Someone who
	// plays on their own takes their name and handicaps with them.
	lead game.Seat
}

func (p party) setupSeat(seat game.Seat) game.Seat { return (p.lead + seat) % game.Seat(len(p.seats)) }

// configFor is the match that the settings ask for, with no seed yet.
func (a *App) configFor(who party) game.Config {
	s := &a.settings
	config := game.Config{
		Mode: s.Mode, Seats: int(who.seats.Seats()), RoundsToWin: s.Rounds, Calls: s.Calls,
		Table: game.Table{Side: s.Side, Reverse: s.Order == store.Reverse}, Twist: s.Twist,
	}
	for seat, controller := range who.seats {
		if !controller.IsBot { // a child's head start is not for the bot that takes their seat
			config.Handicaps[seat] = s.Handicaps[who.setupSeat(game.Seat(seat))]
		}
	}
	return config.Settled()
}

// filled gives a Duel, which cannot be played alone, a bot for its empty seat.
func (a *App) filled(seats lineup.Lineup) lineup.Lineup {
	if a.settings.Mode == game.DuelMode && seats.Seats() == 1 {
		seats[1] = lineup.Bot(a.settings.Bot)
	}
	return seats
}

func (a *App) startMatch(who party, at time.Duration) {
	who.seats = a.filled(who.seats)
	config, day := a.configFor(who), records.Day("")
	config.Seed = a.nextSeed
	a.nextSeed++
	if today := a.desktop.Today(); config.Mode == game.SprintMode && a.settings.Order == store.Daily {
		config.Seed, day = records.DailySeed(today), records.DayOf(today)
	}
	m := newMatch(a, who, func(w referee.Watcher) *referee.Referee { return referee.New(config, w) })
	m.course = records.CourseOf(config, day)
	if config.Seats == 1 {
		_, _ = a.archive.Refresh() // for another copy's best run; a bad file was reported at the start
		book := a.archive.Book()
		m.best, _ = book.BestTime(m.course)
	}
	for seat := range m.rules.Seats() {
		c := &m.contestants[seat]
		if c.name = a.seatName(who, seat); m.seats[seat].IsBot {
			c.bot = bot.New(m.seats[seat].Level, seat, config.Seed)
			m.referee.Agents[seat] = c.bot
		}
	}
	m.seatDevices()
	a.show(m)
	m.deal(at)
	if m.emptySeat() != game.Nobody {
		m.pause(input.Action{At: at})
	}
}

func (m *match) seatDevices() { m.mapper.SetSeated(m.seats[0].Device, m.seats[1].Device) }

// holders are the devices of the seats with hold-to-mark.
func (m *match) holders() (devices []input.Device) {
	for seat, handicap := range m.rules.Config().Handicaps {
		if handicap.HoldToMark {
			devices = append(devices, m.seats[seat].Device)
		}
	}
	return devices
}

// An outcome is what a finished match left behind.
type outcome struct {
	replay *replay.Replay
	broken records.Broken
}

// keep saves a match the moment that it ends, so closing the window on the confetti loses nothing.
func (m *match) keep() {
	recording := m.referee.Replay()
	recording.Played = m.desktop.Today().Truncate(time.Second)
	result := records.Result{Paused: m.paused, Match: records.Match{
		Played: recording.Played, Course: m.course, Plain: m.rules.Config().IsPlain(), Time: m.rules.Now(),
	}}
	for seat := range m.rules.Seats() {
		name, player := m.contestants[seat].name, m.rules.Player(seat)
		recording.Players = append(recording.Players, replay.Player{Name: name, Controller: m.seats[seat].String()})
		result.Players = append(result.Players, records.Player{Name: name, IsBot: m.seats[seat].IsBot, Rounds: player.RoundsWon, BestStreak: player.BestStreak})
	}
	if m.rules.Seats() == 1 {
		result.Splits = slices.Collect(m.history.marks)
	}
	m.outcome.replay = &recording
	result, m.outcome.broken = m.archive.Add(result, &recording)
	m.tonight = m.tonight.Add(result)
}
