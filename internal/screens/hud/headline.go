package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// The headline stands between the call and the board, where everyone is looking. It borrows the ribbon's place.
var headlineRect = draw.Rect{X: 384, Y: 70, W: 512, H: 37}

const (
	// newRibbonTime is how long a ribbon has its place to itself.
	newRibbonTime game.Millis = 1400
	hintTime      game.Millis = 3200
)

// powerHints are the lines that explain each power as it first comes, one after another.
type powerHints struct {
	ends [len(words.Powers)]game.Millis // 0 for a power that has not come yet
	held game.Millis                    // when the headline that holds them up will end
}

func (h *powerHints) add(power game.Power, now game.Millis) {
	if h.ends[power] > 0 {
		return
	}
	from := max(now, h.held)
	for _, end := range h.ends {
		from = max(from, end)
	}
	h.ends[power] = from + hintTime
}

// hold gives back to the hints the time that a headline takes from them.
func (h *powerHints) hold(now, until game.Millis) {
	delay := max(until-max(now, h.held), 0)
	for power, end := range h.ends {
		if end > now {
			h.ends[power] += delay
		}
	}
	h.held = max(h.held, until)
}

// current is the power to explain now, and for how long it has been.
func (h *powerHints) current(now game.Millis) (power game.Power, age game.Millis) {
	for each, end := range h.ends {
		if now < end && now >= max(end-hintTime, h.held) {
			return game.Power(each), now - max(end-hintTime, h.held)
		}
	}
	return game.NoPower, 0
}

// drawHeadline reports whether there is one.
func (v *View) drawHeadline() bool {
	now := v.rules.Now()
	if v.Match.IsOver() || now-v.stakesRoseAt < newRibbonTime {
		return false
	}
	defer func() { v.UI.Pose = draw.Pose{} }()
	if v.look.drawNews() {
		return true
	}
	power, age := v.powerHints.current(now)
	if power != game.NoPower {
		v.UI.Pose = v.Effects.Powers.SignPose(headlineRect.At(0.5, 0), age)
		v.drawPowerHint(power)
	}
	return power != game.NoPower
}

func (b sharedBoard) drawNews() bool {
	d := b.headlinedDeed()
	if d != nil {
		b.UI.Pose = b.turnPose(headlineRect.At(0.5, 0), d.headline)
		b.drawDeed(d)
	}
	return d != nil
}

// sentence has whole names, unless they would make it shrink past reading.
func (v *View) sentence(d *deed) string {
	const smallest, room = 15, 340
	if whole := v.sentenceWith(d, v.name); v.UI.Font.Width(whole, smallest) <= room {
		return whole
	}
	return v.sentenceWith(d, func(seat game.Seat) string { return words.Shorten(v.name(seat), shortName) })
}

func (v *View) sentenceWith(d *deed, nameOf func(game.Seat) string) string {
	switch name := nameOf(d.seat); {
	case d.power == game.NoPower:
		return words.ReachedCorners(name)
	case d.power == game.Bomb:
		return words.Bombed(name, d.bombs, d.points)
	case d.fizzled():
		return words.Fizzled(name, d.power)
	case d.power == game.Ice:
		return words.Froze(name, d.victimsName(nameOf))
	default:
		return words.Stole(name, d.victimsName(nameOf), d.points)
	}
}

// drawDeed reads from left to right even without its words: who, with what, and to whom. It has the colour of who.
func (v *View) drawDeed(d *deed) {
	const pitch, faceSize = 38, 29
	p, text, victims := v.UI, v.sentence(d), float32(0)
	for seat := range v.rules.Seats() {
		if d.targets.Has(seat) {
			victims++
		}
	}
	plate, line := v.fitHeadline(text, 26, 2*pitch+6, pitch*victims+14)
	p.Box(plate.Grow(3), 15, p.Ink)
	p.Box(plate, 12, p.Seats[d.seat].Bright)
	p.Text(line.Center(), text, draw.Style{Size: 26, Color: p.Ink, Fit: line.W})

	who, with := plate.At(0, 0.5).Add(draw.Vec{X: 20}), plate.At(0, 0.5).Add(draw.Vec{X: 22 + pitch})
	face := p.FaceOf(d.seat, v.Match.Players[d.seat])
	if face.Cheer = 1; d.fizzled() {
		face.Cheer, face.Sulk = 0, 0.55
	}
	face.Draw(p.List, who, faceSize)
	if d.power == game.NoPower {
		figures.Corners(p.List, with, 14, p.Looks[d.seat])
	} else {
		figures.Power(d.power).Badge(p.List, with, 18)
	}
	for seat := range v.rules.Seats() {
		if d.targets.Has(seat) {
			face = p.FaceOf(seat, v.Match.Players[seat])
			face.Gasp, face.Gaze.X = 1, -1
			face.Draw(p.List, plate.At(1, 0.5).Sub(draw.Vec{X: pitch*victims - 14}), faceSize)
			victims--
		}
	}
}

// drawPowerHint is dark and rimmed with gold, as the power's tile is.
func (v *View) drawPowerHint(power game.Power) {
	p, text := v.UI, words.PowerHint(power)
	plate, line := v.fitHeadline(text, 21, 46, 14)
	p.Box(plate, 12, figures.Power(power).Colors().Deep)
	p.Outline(plate, 12, 2.5, gold)
	p.Text(line.Center(), text, draw.Style{Size: 21, Color: white, Fit: line.W})
	figures.Power(power).Badge(p.List, plate.At(0, 0.5).Add(draw.Vec{X: 21}), 18)
}

// fitHeadline is a plate as wide as its text needs, with that much room before the text and after it.
func (v *View) fitHeadline(text string, size, before, after float32) (plate, line draw.Rect) {
	plate = draw.Centered(headlineRect.Center(), min(v.UI.Font.Width(text, size)+before+after, headlineRect.W), headlineRect.H)
	return plate, draw.Rect{X: plate.X + before, Y: plate.Y, W: plate.W - before - after, H: plate.H}
}
