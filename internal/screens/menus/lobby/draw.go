package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const chevronWidth = 40

func (l *lobby) Draw() {
	p := l.UI
	l.drawHeading()
	for seat := range game.Seat(game.MaxSeats) {
		l.drawCard(seat)
	}
	p.AddParticles(l.Effects.Particles())
	for seat := range game.Seat(game.MaxSeats) {
		l.drawContents(seat)
	}
	for _, s := range l.spots {
		p.Pose = l.Feedback.TapPose(s.rect)
		if s.isOnCard() {
			l.drawCardSpot(s)
		} else {
			l.drawSharedSpot(s)
		}
	}
	p.Pose = draw.Pose{}
	l.drawStatus()
	l.drawFocuses()
}

// drawHeading says what the game is about, so that a newcomer needs no other page.
func (l *lobby) drawHeading() {
	p := l.UI
	name, lines := words.Party, [3]string(words.LobbyPartyLesson.Strings())
	if !l.prefs.Party {
		name, lines = words.Modes[l.prefs.Mode].Name, l.lesson(l.prefs.Mode).Lines(&p.Painter)
	}
	heading := draw.Rect{X: margin, Y: 20, W: min(p.Font.Width(name.String(), 52), cardWidth), H: 58}
	p.Label(heading, name.String(), 52, p.Tile, draw.AlignLeft)
	line := draw.Rect{X: margin + heading.W + 24, Y: 22, W: fullWidth - heading.W - 24, H: 28}
	firstTwo := words.Sentences(lines[0], lines[1])
	if p.Font.Width(firstTwo, p.TextSize(19)) <= line.W {
		p.Label(line, firstTwo, 19, p.Quiet, draw.AlignLeft)
		p.Label(line.Move(0, line.H), lines[2], 19, p.Quiet, draw.AlignLeft)
		return
	}
	for i, text := range lines {
		p.Label(line.Move(0, 25*float32(i)-14), text, 17, p.Quiet, draw.AlignLeft)
	}
}

func (l *lobby) drawStatus() {
	p := l.UI
	text, isProblem := l.status()
	color, tally := p.Quiet, l.tally()
	switch {
	case isProblem:
		color = p.Alert
	case l.waiting:
		color = p.Accent().Bright
	case tally != "" && l.note == "":
		text = words.Sentences(tally, text)
	}
	p.Label(statusLine, text, 20, color, draw.AlignCenter)
}

// tally is tonight's score, if these players have one.
func (l *lobby) tally() string {
	players, count := l.players(false)
	var names [game.MaxSeats]seating.Name
	for seat, p := range players {
		names[seat] = p.Playing(game.Seat(seat)).Name
	}
	wins := l.memory.Tonight.Standing(names[:count])
	if wins == [game.MaxSeats]int{} {
		return ""
	}
	return words.Standing(names[:count], wins[:])
}

func (l *lobby) drawSharedSpot(s placed) {
	p := l.UI
	switch s.kind {
	case startSpot:
		face, lip, text := p.Track, p.Panel, p.Tile
		if l.mayStart() {
			face, lip, text = p.Accent().Bright, p.Accent().Deep, p.Ink
		}
		p.Raised(s.rect, 22, face, lip)
		p.Label(ui.Face(s.rect).Grow(-12), words.Start.String(), 36, text, draw.AlignCenter)
	case backSpot:
		back := l.Devices.BackControl(l.Devices.Last)
		if l.firstPerson() != game.Nobody { // a pad's B now leaves or takes a seat
			back = input.KeyEscape
		}
		p.HintIn(s.rect.Grow(-6), back, words.Back.String())
	case optionSpot:
		text := draw.Rect{X: s.rect.X + chevronWidth, Y: s.rect.Y + 5, W: s.rect.W - 2*chevronWidth, H: 21}
		p.Card(s.rect, 16, p.Panel)
		p.Label(text, options[s.index].name.String(), 15, p.Quiet, draw.AlignLeft)
		p.Label(text.Move(0, 24), options[s.index].sample(&l.prefs.Settings), 20, p.Tile, draw.AlignLeft)
		l.drawChevrons(s.rect)
	default:
		label := [...]string{versusSpot: words.Bots[l.prefs.Bot].Versus.String(), aloneSpot: words.Alone.String(), howToSpot: words.HowToPlay.String()}[s.kind]
		p.Card(s.rect, 16, p.Panel)
		p.Label(s.rect.Grow(-12), label, 20, p.Tile, draw.AlignCenter)
	}
}

// mayStart reports whether Start is lit: whether its next press begins a match.
func (l *lobby) mayStart() bool {
	players, ready := l.players(true)
	if ready == 1 && l.waiting {
		return l.problem(l.withBot(players)) == ""
	}
	return ready > 1 && l.problem(players) == ""
}

func (l *lobby) drawChevrons(r draw.Rect) {
	p, inward := l.UI, draw.Vec{X: chevronWidth / 2}
	p.Chevron(r.At(0, 0.5).Add(inward), input.Left, 7, p.Quiet)
	p.Chevron(r.At(1, 0.5).Sub(inward), input.Right, 7, p.Quiet)
}

// drawFocuses rings each device's spot. Where several share one, each shows as its player's emblem.
func (l *lobby) drawFocuses() {
	p := l.UI
	for _, h := range l.hands {
		if h.moved && !l.isReady(h.device) {
			p.Outline(l.rectOf(h.focus).Grow(2), focusRadius(h.focus), 3, p.Tile)
		}
	}
	for _, drawsEmblems := range [...]bool{false, true} {
		for seat := range game.Seat(game.MaxSeats) {
			if !l.seats[seat].pressed {
				continue
			}
			focus := l.knownHand(l.seats[seat].Device).focus
			r := l.rectOf(focus)
			switch {
			case !drawsEmblems && focus.kind != startSpot:
				p.Outline(r.Grow(2), focusRadius(focus), 3.5, p.Seats[seat].Bright)
			case drawsEmblems && (!focus.isOnCard() || focus.seat != seat):
				at := r.At(1, 0).Add(draw.Vec{X: -18 - 27*float32(game.MaxSeats-1-seat), Y: 1})
				if focus.kind == startSpot {
					at = r.At(0, 0.47).Add(draw.Vec{X: 34 + 36*float32(seat)})
				} else if focus.isOnCard() {
					at = r.At(1, 0)
				}
				p.Disc(at, 15, p.Ink)
				p.Badge(seat, at, 12)
			}
		}
	}
}

func focusRadius(s spot) float32 {
	switch {
	case s.kind == startSpot:
		return 24
	case s.isOnCard():
		return keyRadius + 2
	}
	return 18
}
