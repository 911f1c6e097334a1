// Package play runs one match: its countdown, its pauses, the commands of people,
// bots or a replay, and its result. It draws nothing and plays no sound.
package play

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// Watcher is told what happens in a match, as it happens.
type Watcher interface {
	Decided(game.Event)
	Moved(at game.Millis, seat game.Seat, cursor game.Cell)
	// Dealt is a new board.
	Dealt()
	// Staged is the start of a stage, or the next beat of a countdown.
	Staged(Stage)
}

// Match runs the rules on the real clock. Everything in it happens at its own
// millisecond and not at a frame's, so the frame rate decides nothing.
type Match struct {
	Rules   *game.Match
	Players seating.Players
	History History
	// PowersUsed lists those that have gone off, in order.
	PowersUsed []PowerUse
	// OnIgnored, if it is set, is told of a person's press that led to no event, and will not.
	OnIgnored func(game.Seat)

	referee     *Referee
	watchers    []Watcher
	bots        [game.MaxSeats]*bot.Bot
	hoppers     [game.MaxSeats]*hopper
	lastMarked  [game.MaxSeats]game.Millis // or when the round was dealt
	repeating   [game.MaxSeats]bool        // the latest press was a Gesture.Repeat
	lead        Lead
	leadChanges int
	winner      game.Seat
	firsts      []game.Seat
	twists      twistChoice
	goals       func() Goals // nil unless the match is played together or is a SoloGame
	wasPaused   bool
	hasOpened   bool // in this round

	highlightedNumber game.Cell // in a Duel's offer. It is ahead of the rules within a millisecond

	stage      Stage
	stageEnds  time.Duration // for a countdown, its next beat
	beatsLeft  int
	clockStart time.Duration // the real time at which match time was 0, pauses aside
}

// New returns a match between people and bots. Add its watchers, and then call Deal.
func New(config game.Config, players seating.Players) *Match {
	m := newMatch(config)
	m.Players = players.Playing()
	for seat := range m.Rules.Seats() {
		switch {
		case players[seat].IsBot:
			m.bots[seat] = bot.New(players[seat].Level, seat, config.Seed)
			m.referee.Agents[seat] = m.bots[seat]
		case m.IsOneButton(seat):
			m.hoppers[seat] = newHopper(m.Rules.Config(), seat)
			m.referee.Agents[seat] = m.hoppers[seat]
		}
	}
	return m
}

// Rerun returns a match that takes every command from a verified replay.
func Rerun(script *replay.Replay) *Match {
	m := newMatch(script.Config)
	m.referee.script = script
	for seat, player := range script.Players {
		controller, _ := seating.ParseWithPhones(game.Seat(seat), player.Controller) // an unknown device shows as none
		m.Players[seat] = seating.Player{Name: seating.CleanName(player.Name), Face: seating.Face(player.Face), Controller: controller}
	}
	return m
}

func newMatch(config game.Config) *Match {
	m := &Match{History: make(History, 0, 2048), PowersUsed: make([]PowerUse, 0, 128), firsts: make([]game.Seat, 0, game.MaxSeats)}
	m.referee = NewReferee(config, witness{m})
	m.Rules = m.referee.Match
	if _, isSolo := SoloGame(m.Rules.Config()); isSolo || m.Rules.Config().Sides == game.Together && config.Mode != game.LittleMode && !config.IsExpedition() {
		m.goals = orderGoals(m.Rules)
	}
	return m
}

// Watch adds a watcher. Watchers are told in the order in which they were added.
func (m *Match) Watch(w Watcher) { m.watchers = append(m.watchers, w) }

// Plan is for a rematch. A lost pad's seat may have changed hands since the start.
func (m *Match) Plan() seating.Plan {
	return seating.Plan{Players: m.Players, Sides: m.Rules.Config().Sides}
}

// IsReplay reports whether the commands come from a recording.
func (m *Match) IsReplay() bool { return m.referee.script != nil }

// IsSolo reports whether one player is alone on the board.
func (m *Match) IsSolo() bool { return m.Rules.Seats() == 1 }

// HasRivals reports whether there is more than one side.
func (m *Match) HasRivals() bool { return m.Rules.Sides() > 1 }

// Winner is the first seat of the side that won the round that has just ended, or game.Nobody.
func (m *Match) Winner() game.Seat { return m.winner }

// HasWon reports whether a seat is on the Winner's side.
func (m *Match) HasWon(seat game.Seat) bool { return m.Rules.AreAllies(seat, m.winner) }

// WasPaused reports whether the match has been paused while play was open.
func (m *Match) WasPaused() bool { return m.wasPaused }

// Cursor is the cell that a seat points at, or game.NoCell.
func (m *Match) Cursor(seat game.Seat) game.Cell { return m.referee.Cursors[seat] }

// HasPointer reports whether a seat aims with the mouse or a phone, and so has no cursor of its own on the board.
func (m *Match) HasPointer(seat game.Seat) bool {
	return m.Players[seat].Device.Points() && !m.IsOneButton(seat)
}

// HoldToMarkDevices lists the devices of the seats with hold-to-mark.
func (m *Match) HoldToMarkDevices() (devices []input.Device) {
	for seat := range m.Rules.Seats() {
		if m.Rules.Config().Handicap(seat).HoldToMark {
			devices = append(devices, m.Players[seat].Device)
		}
	}
	return devices
}

// Replay is the recording so far, with who played.
func (m *Match) Replay() replay.Replay {
	recording := m.referee.Replay()
	for seat := range m.Rules.Seats() {
		p := m.Players[seat]
		recording.Players = append(recording.Players, replay.Player{Name: string(p.Name), Controller: p.String(), Face: uint8(p.Face)})
	}
	return recording
}

// witness keeps the referee's reports out of Match's own methods.
type witness struct{ *Match }

func (m witness) Decided(event game.Event) {
	switch event.Kind {
	case game.Marked:
		m.History.note(m.Rules, Moment{At: event.At, Marker: event.Seat, Chained: event.Chain.Place > 0, Streak: event.Streak})
		m.lastMarked[event.Seat] = event.At
		m.followLead()
	case game.PowerUsed:
		m.PowersUsed = append(m.PowersUsed, useOf(event))
	case game.Offered:
		m.highlightedNumber = m.Rules.Turn().Highlighted
	case game.RoundEnded:
		m.celebrate(event, afterRound)
	case game.MatchEnded:
		m.celebrate(event, afterMatch)
	default:
	}
	for _, h := range m.hoppers {
		if h != nil {
			h.follow(m.Rules, event)
		}
	}
	for _, w := range m.watchers {
		w.Decided(event)
	}
}

func (m witness) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	for _, w := range m.watchers {
		w.Moved(at, seat, cursor)
	}
}

func (m witness) Ignored(command game.Command) {
	if seat := command.Seat; m.OnIgnored != nil && !m.repeating[seat] && !m.Players[seat].IsBot {
		m.OnIgnored(seat)
	}
}
