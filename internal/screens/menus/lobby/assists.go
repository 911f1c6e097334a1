package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The assists, in the order of words.Assists.
const (
	headStartAssist = iota
	lockoutAssist
	hintsAssist
	oneButtonAssist
	holdAssist
)

var assistNames = [...]ui.Name{headStartAssist: "head-start", lockoutAssist: "lockout", hintsAssist: "hints", oneButtonAssist: "one-button", holdAssist: "hold"}

const headStartStep game.Percent = 10

// assistSwitch is nil for the head start, which is an amount.
func assistSwitch(help *game.Handicap, index int) *bool {
	return [...]*bool{lockoutAssist: &help.ShortLockout, hintsAssist: &help.Hints, oneButtonAssist: &help.OneButton, holdAssist: &help.HoldToMark}[index]
}

// helpOf includes what comes with the seat's device.
func (l *lobby) helpOf(seat game.Seat) game.Handicap { return l.seats[seat].HelpWith(l.prefs.Switch) }

// assistsLine names a player's one assist, or counts them. It is empty if they have none.
func assistsLine(help game.Handicap) (line string) {
	if help == (game.Handicap{OneButton: true}) {
		return words.CursorHops.String()
	}
	count := 0
	for i, assist := range words.Assists {
		if i == headStartAssist && help.HeadStart > 0 || i != headStartAssist && *assistSwitch(&help, i) {
			line, count = assist.Name.String(), count+1
		}
	}
	if count > 1 {
		return words.SeveralAssists(count)
	}
	return line
}

func (l *lobby) assistRow(seat game.Seat, index int) {
	p, r, help := l.UI, row(seat, 56+53*float32(index), 47), l.helpOf(seat)
	role, value, fill, text := ui.Toggle, words.Off.String(), p.Panel, p.Quiet
	switch {
	case index == headStartAssist && help.HeadStart > 0:
		role, value, fill, text = ui.Choice, words.Percent(int(help.HeadStart)), p.Seats[seat].Bright, p.Ink
	case index == headStartAssist:
		role, value = ui.Choice, words.NoHeadStart.String()
	case *assistSwitch(&help, index):
		value, fill, text = words.On.String(), p.Seats[seat].Bright, p.Ink
	}
	label := words.Assists[index].Name.String()
	t := l.declare(onCard(seat, assistNames[index]), role, r, label, value)
	t.Clicked = false // it has no chevrons, so a click anywhere is a plain press
	if step := l.stepOf(t, r); step != 0 {
		l.stepAssist(seat, index, step, r)
	}
	p.Card(r, keyRadius, p.Track)
	p.Label(draw.Rect{X: r.X + 12, Y: r.Y, W: r.W - 86, H: r.H}, label, 18, p.Tile, draw.AlignLeft)
	l.drawKey(draw.Rect{X: r.X + r.W - 70, Y: r.Y + 6, W: 64, H: r.H - 12}, value, 17, fill, text)
}

func (l *lobby) stepAssist(seat game.Seat, index, step int, r draw.Rect) {
	s := &l.seats[seat]
	s.wanted = "" // as for a face
	switch {
	case index == headStartAssist:
		notch := (s.Help.HeadStart + headStartStep/2) / headStartStep
		s.Help.HeadStart = headStartStep * ui.Cycle(notch, step, int(game.LargestHeadStart/headStartStep)+1)
	case index == oneButtonAssist && seating.Player{Controller: s.Controller}.HelpWith(l.prefs.Switch).OneButton: // it comes with the device
		l.refuse(r)
		return
	default:
		on := assistSwitch(&s.Help, index)
		*on = !*on
	}
	l.Feedback.Tap(r)
}

// explain puts a note on the assist that a hand has come to in the status line.
func (l *lobby) explain(h *hand) {
	l.note = ""
	if index := slices.Index(assistNames[:], h.focus.Name); index >= 0 {
		l.note = words.Assists[index].Note
	}
}
