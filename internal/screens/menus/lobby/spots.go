package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// A spot is something that can be pressed. The zero spot is Start.
type spot struct {
	kind  kind
	seat  game.Seat // of a spot on a card
	index int       // of an option, a kind of help or a letter
}

type kind int

const (
	startSpot kind = iota
	versusSpot
	aloneSpot
	backSpot
	howToSpot
	optionSpot

	// The rest are on cards.
	faceSpot
	playerSpot
	nameSpot
	helpSpot
	leaveSpot
	joinSpot
	addBotSpot
	levelSpot
	helpRowSpot
	letterSpot
	spaceSpot
	deleteSpot
	doneSpot
)

func (s spot) isOnCard() bool { return s.kind >= faceSpot }

// takesSideways reports a spot between two chevrons, whose value follows left and right.
func (s spot) takesSideways() bool {
	return s.kind == faceSpot || s.kind == playerSpot || s.kind == levelSpot || s.kind == helpRowSpot
}

type placed struct {
	spot
	rect draw.Rect
}

const (
	margin, gap   = 48, 16
	fullWidth     = draw.Width - 2*margin
	cardWidth     = (fullWidth - gap*(game.MaxSeats-1)) / game.MaxSeats
	letterColumns = 7
)

var (
	optionsArea = draw.Rect{X: margin, Y: 456, W: fullWidth, H: 122}
	statusLine  = draw.Rect{X: margin, Y: 582, W: fullWidth, H: 32}
	startButton = draw.Rect{X: 388, Y: 620, W: 504, H: 76}
)

func cardRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: margin + (cardWidth+gap)*float32(seat), Y: 92, W: cardWidth, H: 352}
}

// row is a line across a card.
func row(seat game.Seat, top, height float32) draw.Rect {
	card := cardRect(seat)
	return draw.Rect{X: card.X + 12, Y: card.Y + top, W: card.W - 24, H: height}
}

// cell is one of a row's equal parts.
func cell(row draw.Rect, index, count int, gap float32) draw.Rect {
	pitch := (row.W + gap) / float32(count)
	return draw.Rect{X: row.X + pitch*float32(index), Y: row.Y, W: pitch - gap, H: row.H}
}

func faceRow(seat game.Seat) draw.Rect   { return row(seat, 34, 120) }
func nameRow(seat game.Seat) draw.Rect   { return row(seat, 156, 42) }
func keysRow(seat game.Seat) draw.Rect   { return row(seat, 250, 36) }
func bottomRow(seat game.Seat) draw.Rect { return row(seat, 294, 46) }
func nameField(seat game.Seat) draw.Rect { return row(seat, 12, 48) }

// arrange lists the spots, in the order that a one-button player is offered them.
func (l *lobby) arrange() {
	l.spots = l.spots[:0]
	beside := func(x, width float32) draw.Rect { return draw.Rect{X: x, Y: startButton.Y + 8, W: width, H: 60} }
	l.place(spot{}, startButton)
	if l.allowsSolo() {
		l.place(spot{kind: versusSpot}, beside(908, 184))
		l.place(spot{kind: aloneSpot}, beside(1100, 132))
	} else {
		l.place(spot{kind: versusSpot}, beside(908, 324))
	}
	for seat := range game.Seat(game.MaxSeats) {
		l.arrangeCard(seat)
	}
	l.arrangeOptions()
	l.place(spot{kind: howToSpot}, beside(216, 160))
	l.place(spot{kind: backSpot}, beside(margin, 162))
}

func (l *lobby) place(s spot, r draw.Rect) { l.spots = append(l.spots, placed{s, r}) }

func (l *lobby) arrangeCard(seat game.Seat) {
	place := func(kind kind, index int, r draw.Rect) { l.place(spot{kind, seat, index}, r) }
	switch s := &l.seats[seat]; {
	case l.cards[seat].page == helpPage:
		for i := range words.Helps {
			place(helpRowSpot, i, row(seat, 46+44*float32(i), 40))
		}
		place(doneSpot, 0, bottomRow(seat))
	case l.cards[seat].page == namePage:
		for i := range words.PickerKeys {
			if turnsPage(i) || words.Letter(l.cards[seat].alphabet, i) != "" {
				place(letterSpot, i, cell(row(seat, 68+45*float32(i/letterColumns), 41), i%letterColumns, letterColumns, 4))
			}
		}
		place(spaceSpot, 0, cell(keysRow(seat), 0, 2, 4))
		place(deleteSpot, 0, cell(keysRow(seat), 1, 2, 4))
		place(doneSpot, 0, bottomRow(seat))
	case s.IsBot:
		place(levelSpot, 0, nameRow(seat))
		place(leaveSpot, 0, keysRow(seat))
	case s.IsPerson():
		place(faceSpot, 0, faceRow(seat))
		place(playerSpot, 0, nameRow(seat))
		for i, kind := range [...]kind{nameSpot, helpSpot, leaveSpot} {
			place(kind, 0, cell(keysRow(seat), i, 3, 6))
		}
		place(joinSpot, 0, bottomRow(seat))
	case l.hasUseFor(seat):
		place(joinSpot, 0, row(seat, 12, 270))
		place(addBotSpot, 0, bottomRow(seat))
	}
}

func (l *lobby) arrangeOptions() {
	const columns, rowGap = 3, 6
	shown := l.shownOptions()
	line := optionsArea
	line.H = (line.H - rowGap) / 2
	if len(shown) <= columns {
		line = line.Move(0, line.H/2)
	}
	for options := range slices.Chunk(shown, columns) {
		for i, option := range options {
			l.place(spot{kind: optionSpot, index: option}, cell(line, i, len(options), gap/2))
		}
		line.Y += line.H + rowGap
	}
}

// rectOf is empty for a spot that is no longer there.
func (l *lobby) rectOf(s spot) draw.Rect {
	for _, p := range l.spots {
		if p.spot == s {
			return p.rect
		}
	}
	return draw.Rect{}
}

func (l *lobby) spotAt(pointer draw.Vec) (_ placed, found bool) {
	for _, p := range l.spots {
		if p.rect.Contains(pointer) {
			return p, true
		}
	}
	return placed{}, false
}

// reaches keeps a device off the cards of others who are ready, and on a page that it has opened.
func (l *lobby) reaches(h *hand, s spot) bool {
	opened := l.pageOf(h.device)
	switch {
	case opened != game.Nobody:
		return s.isOnCard() && s.seat == opened
	case !s.isOnCard():
		return true
	case l.cards[s.seat].page != frontPage:
		return false
	case s.kind == joinSpot:
		return l.seats[s.seat].IsEmpty() && l.seatOf(h.device) == game.Nobody
	}
	return !l.seats[s.seat].pressed || l.seats[s.seat].Device == h.device
}

// neighbour is the nearest spot in a direction, or else the furthest the other way.
// Up from the options leads to the device's own card.
func (l *lobby) neighbour(h *hand, verb input.Verb) spot {
	right, down := verb.Step()
	from, own := l.rectOf(h.focus), l.seatOf(h.device)
	best, bestCost := h.focus, float32(1e9)
	for _, to := range l.spots {
		way := to.rect.Center().Sub(from.Center())
		ahead, aside := way.X*float32(right)+way.Y*float32(down), way.X*float32(down)+way.Y*float32(right)
		aside = max(aside, -aside)
		isOtherCard := to.isOnCard() && (h.focus.isOnCard() && to.seat != h.focus.seat || !h.focus.isOnCard() && own != game.Nobody && to.seat != own)
		cost := 100*ahead + aside
		if right != 0 {
			cost = ahead + 8*aside
		}
		switch {
		case ahead == 0, !l.reaches(h, to.spot), down != 0 && isOtherCard:
			continue
		case right != 0 && aside > 1 && !isOtherCard, right != 0 && to.isOnCard() != h.focus.isOnCard():
			continue
		case down != 0 && !to.isOnCard() && to.kind != optionSpot && to.kind != startSpot:
			continue // the way down ends on Start
		case !h.focus.isOnCard() && to.isOnCard() && l.seats[to.seat].IsPerson() && (to.kind == helpSpot || to.kind == leaveSpot):
			continue // the way up is the same in every seat
		case ahead < 0:
			cost += 1e6
		}
		if cost < bestCost {
			best, bestCost = to.spot, cost
		}
	}
	return best
}

// following is the next spot for a one-button player. Of other people's cards, they are offered only the way to clear one.
// Once someone else is ready, a press that comes late for Start must not begin a match without them.
func (l *lobby) following(h *hand) spot {
	at := slices.IndexFunc(l.spots, func(p placed) bool { return p.spot == h.focus })
	hasCompany := l.find(func(s *sitter) bool { return s.pressed && s.Device != h.device }) != game.Nobody
	for i := range l.spots {
		next := l.spots[(at+1+i)%len(l.spots)].spot
		isOthers := next.isOnCard() && l.seats[next.seat].IsPerson() && l.seats[next.seat].Device != h.device
		isQuickStart := next.kind == versusSpot || next.kind == aloneSpot
		if l.reaches(h, next) && (!isOthers || next.kind == leaveSpot) && (!isQuickStart || !hasCompany) {
			return next
		}
	}
	return h.focus
}
