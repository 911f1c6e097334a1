// Package eventlog writes what happens as JSON Lines, for stream overlays, bug
// reports and tests. Its names are a promise: add to them, and rename nothing.
package eventlog

import (
	"bytes"
	"encoding/json"
	"io"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// Log gathers one frame's lines. A nil Log is off, and costs nothing.
type Log struct {
	out     io.Writer
	pending bytes.Buffer
	failed  bool
}

// New returns a log that writes to out.
func New(out io.Writer) *Log { return &Log{out: out} }

// Flush writes the frame's lines in one piece. It reports only the first failure.
func (l *Log) Flush() error {
	if l == nil || l.pending.Len() == 0 {
		return nil
	}
	defer l.pending.Reset()
	if l.failed {
		return nil
	}
	_, err := l.out.Write(l.pending.Bytes())
	l.failed = err != nil
	return err
}

func write[Line anyLine](l *Log, line Line) {
	_ = json.NewEncoder(&l.pending).Encode(line) // plain structs always encode
}

// Screen logs a change of screen.
func (l *Log) Screen(name string) {
	if l != nil {
		write(l, screenLine{"screen", name})
	}
}

// Motion logs whether motion is reduced, and who said so.
func (l *Log) Motion(reduced bool, source string) {
	if l != nil {
		write(l, motionLine{"motion", reduced, source})
	}
}

// Board logs the numbers, and where each cell rests in the window.
func (l *Log) Board(race *game.Race, view draw.View, place func(game.Cell) draw.Rect) {
	if l == nil {
		return
	}
	line := boardLine{head: head{"board", race.Now()}, Columns: game.Columns}
	for cell := range game.Cell(game.Cells) {
		at := view.ToWindow(place(cell).Center())
		line.Cells = append(line.Cells, boardCell{cell, race.Number(cell), int(at.X + 0.5), int(at.Y + 0.5)})
	}
	write(l, line)
}

// Cursor logs where a seat's cursor is.
func (l *Log) Cursor(at game.Millis, seat game.Seat, cell game.Cell) {
	if l != nil {
		write(l, cellLine{head{"cursor", at}, seat + 1, cell})
	}
}

// Play logs the end of a countdown.
func (l *Log) Play(at game.Millis) {
	if l != nil {
		write(l, head{"play", at})
	}
}

// Event logs something that the rules decided.
func (l *Log) Event(event game.Event, race *game.Race) {
	if l == nil {
		return
	}
	seat := event.Seat + 1 // which makes Nobody 0
	bySeat := func(count func(game.Player) int) (all []int) {
		for s := range race.Seats() {
			all = append(all, count(race.Player(s)))
		}
		return all
	}
	switch event.Kind {
	case game.Called:
		line := callLine{head: head{"call", event.At}, Text: event.Call.Text}
		for cell := range game.Cell(game.Cells) {
			if event.Call.Cells.Has(cell) {
				line.Cells = append(line.Cells, cell)
			}
		}
		write(l, line)
	case game.Marked:
		write(l, markLine{cellLine{head{"mark", event.At}, seat, event.Cell}, event.Score, event.Streak, event.Streak.Tier()})
	case game.Missed:
		write(l, cellLine{head{"miss", event.At}, seat, event.Cell})
	case game.StreakLost:
		write(l, streakLine{head{"streak_lost", event.At}, seat, event.Streak})
	case game.RoundEnded:
		write(l, roundLine{head{"round_end", event.At}, seat, bySeat(func(p game.Player) int { return p.Score })})
	case game.Offered, game.Found, game.Relaid:
	case game.MatchEnded:
		write(l, matchLine{head{"match_end", event.At}, seat, bySeat(func(p game.Player) int { return p.RoundsWon })})
	}
}
