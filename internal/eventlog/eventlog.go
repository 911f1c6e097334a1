// Package eventlog writes what happens as JSON Lines, for stream overlays, bug
// reports and tests. Its names are a promise: add to them, and rename nothing.
package eventlog

import (
	"bytes"
	"encoding/json"
	"io"

	"numberhunt/game"
	"numberhunt/internal/tournament"
	"numberhunt/render/draw"
)

// Log gathers one frame's lines. A nil Log is off, and costs nothing.
type Log struct {
	out     io.Writer
	pending bytes.Buffer
}

// New returns a log that writes to out.
func New(out io.Writer) *Log { return &Log{out: out} }

// Flush writes the frame's lines in one piece.
func (l *Log) Flush() error {
	if l == nil || l.pending.Len() == 0 {
		return nil
	}
	defer l.pending.Reset()
	_, err := l.out.Write(l.pending.Bytes())
	return err
}

func write[Line anyLine](l *Log, line Line) {
	if l != nil {
		_ = json.NewEncoder(&l.pending).Encode(line) // plain structs always encode
	}
}

// Screen logs a change of screen.
func (l *Log) Screen(name string) { write(l, screenLine{"screen", name}) }

// Motion logs whether motion is reduced, and who said so.
func (l *Log) Motion(reduced bool, source string) { write(l, motionLine{"motion", reduced, source}) }

// Board logs the numbers, and where each cell rests in the window.
func (l *Log) Board(at game.Millis, match *game.Match, view draw.View, place func(game.Cell) draw.Rect) {
	if l == nil {
		return
	}
	grid := match.Config().Grid()
	line := boardLine{head: head{"board", at}, Columns: grid.Columns}
	for cell := range grid.Cells() {
		center := view.ToWindow(place(cell).Center())
		entry := boardCell{ID: cell, Number: match.Number(cell), X: int(center.X + 0.5), Y: int(center.Y + 0.5)}
		if label := match.Label(cell); label != entry.Number.Text() {
			entry.Label = label
		}
		if power := match.Power(cell); power != game.NoPower {
			entry.Power = power.String()
		}
		line.Cells = append(line.Cells, entry)
	}
	write(l, line)
}

// PartyGame logs the game that a party is about to start.
func (l *Log) PartyGame(party *tournament.Party) {
	write(l, partyGameLine{"party_game", party.Next().Kind(), party.IsDouble(party.Played())})
}

// PartyEnd logs the podium, after a party's last match.
func (l *Log) PartyEnd(party *tournament.Party) {
	line := partyLine{Type: "party_end"}
	for seat := range party.Seats() {
		line.Points = append(line.Points, party.Points(seat))
		if party.Step(seat) == 0 {
			line.Winners = append(line.Winners, seat+1)
		}
	}
	write(l, line)
}
