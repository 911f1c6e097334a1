package standings

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const (
	floor     = 576
	seatWidth = 256
)

// A step of the podium is as wide as those who share it.
type step struct {
	draw.Rect
	seats    []game.Seat
	faceSize float32
}

// stepsOf lists the steps from the top. The second stands to the left of the first, and the rest to its right.
func stepsOf(party *Party) (steps []step) {
	const gap = 10
	heights, faces := [...]float32{220, 178, 142, 108}, [...]float32{140, 112, 104, 96}
	for place := range game.MaxSeats {
		var seats []game.Seat
		for seat := range party.Seats() {
			if party.Step(seat) == place {
				seats = append(seats, seat)
			}
		}
		if seats != nil {
			r := draw.Rect{Y: floor - heights[place], W: seatWidth*float32(len(seats)) - gap, H: heights[place]}
			steps = append(steps, step{r, seats, faces[place]})
		}
	}
	x := (draw.Width - seatWidth*float32(party.Seats()) + gap) / 2
	for _, place := range [...]int{1, 0, 2, 3} {
		if place < len(steps) {
			steps[place].X = x
			x += steps[place].W + gap
		}
	}
	return steps
}

// share is the part of the step under a seat.
func (s step) share(seat game.Seat) draw.Rect {
	return ui.Part(s.Rect, slices.Index(s.seats, seat), len(s.seats), 0)
}

func (s step) faceRect(seat game.Seat) draw.Rect {
	return draw.Centered(s.share(seat).At(0.5, 0), s.faceSize, s.faceSize).Move(0, -0.6*s.faceSize)
}

func (p *podium) drawStage() {
	c, top := p.UI, p.steps[0]
	if p.hidden == 0 {
		now := p.ceremony.Revelry()
		figures.Rays(c.List, top.At(0.5, -0.4), 0, p.ceremony.Rays(), c.Looks[top.seats[0]], c.Looks[top.seats[len(top.seats)-1]], now)
		for _, seat := range top.seats {
			figures.Spotlight(c.List, top.faceRect(seat).Center(), 250, 1, c.Looks[seat])
		}
	} else if p.act == rolling {
		figures.Spotlight(c.List, top.At(0.5, -0.3), 300, 1, figures.Look{Fire: c.Track})
	}
	c.Box(draw.Rect{X: -draw.Width, Y: floor, W: 3 * draw.Width, H: draw.Height}, 0, c.Ink)
	for place, s := range p.steps {
		c.Card(s.Rect, 16, c.Panel)
		if place < p.hidden {
			c.Label(s.Rect, words.Count(place+1), 0.5*s.H, c.Quiet, draw.AlignCenter)
		}
	}
	c.AddParticles(p.Effects.Particles())
	for place := len(p.steps) - 1; place >= p.hidden; place-- {
		c.Pose = p.ceremony.RisePose(place, p.steps[place].Rect)
		p.drawStep(place)
		for _, seat := range p.steps[place].seats {
			p.drawFace(seat)
		}
		c.Pose = draw.Pose{}
	}
}

// metals are the colours of the steps' plaques.
var metals = [game.MaxSeats]draw.Color{draw.Hex(0xFFD84D), draw.Hex(0xD9DEEA), draw.Hex(0xE8A56B), draw.Hex(0xB4AFDD)}

func (p *podium) drawStep(place int) {
	const labelsHeight = 92
	c, s := p.UI, p.steps[place]
	c.Card(s.Rect, 16, c.Panel)
	c.Outline(s.Rect, 16, 4, metals[place])
	c.Box(draw.Rect{X: s.X - 3, Y: s.Y - 2, W: s.W + 6, H: 14}, 7, metals[place])
	for _, seat := range s.seats {
		c.Label(ui.Strip(s.share(seat), s.Y+40, 34), p.party.name(seat), 28, c.Seats[seat].Bright, draw.AlignCenter)
	}
	c.Label(ui.Strip(s.Rect, s.Y+75, 28), words.Points(p.party.Points(s.seats[0])), 22, c.Tile, draw.AlignCenter)
	if radius := (s.H-labelsHeight)/2 - 8; radius > 12 {
		plaque := draw.Centered(s.At(0.5, 1), 2*radius, 2*radius).Move(0, -radius-10)
		c.Disc(plaque.Center(), radius, metals[place])
		c.Text(plaque.Center(), words.Count(place+1), draw.Style{Size: 1.25 * radius, Color: c.Ink})
	}
}

func (p *podium) drawFace(seat game.Seat) {
	c, place := &p.UI.Painter, p.party.Step(seat)
	r, face, lift := p.steps[place].faceRect(seat), c.FaceOf(seat, p.party.Players[seat]), p.ceremony.Lift(seat)
	switch {
	case place == 0, lift > 0:
		face.Cheer = 1
	case place == len(p.steps)-1:
		face.Sulk = 0.55
	default:
		face.Grin = 0.7
	}
	r.Y -= lift * r.H
	face.Crowned = place == 0
	p.stir.Enliven(p.Kit, face, r.Center()).Stand(c.List, r)
}
